"""What a message asks products to be compared on."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span, text_of
from agent_graph.understanding.slots.tagger import spans_of
from shop.catalog.products import Product
from shop.recommend.comparison import Row
from shop.recommend.scales import Scale, scale_of_row, scales_asked
from shop.recommend.wishes import Wish
from shop.search.passages import says
from shop.search.vocabulary import Vocabulary
from shop.text.comparatives import GOOD, comparatives_in
from shop.text.glossary import glossary
from shop.text.spans import any_has, at


class Aspects(NamedTuple):
    scales: list[Scale]
    wishes: list[Wish]
    asks_which: bool  # as against asking for a table, or for the difference
    is_pointed: bool  # its wishes are the question, and not only a story beside it


def aspects_of(
    message: str, products: Sequence[Product], rows: Mapping[str, Row], vocabulary: Vocabulary
) -> Aspects:
    spans = [span for span in spans_of(message, vocabulary) if not span.parts]
    titles = " | ".join(title for p in products for title in (p.title, *p.titles.values()))
    spans = [s for i, s in enumerate(spans) if not _is_part_of_a_name(spans, i, titles)]
    text, asks_which = text_of(spans), any_has(spans, "which_one")
    scales = scales_asked(text)
    named = [key for key in rows if _names_row(text, key, scales)]
    scales += [scale_of_row(key, text) for key in named]
    if not asks_which and [scale.name for scale in scales] == ["price"]:
        scales = []  # "why is it dearer?" and "the two cheapest" ask about everything else
    degrees = comparatives_in(text)
    qualities = [
        word for word in degrees if word != GOOD and not _is_on_a_scale(word, degrees, scales)
    ]
    wishes = [Wish(word, _wordings(word, vocabulary)) for word in qualities]
    wishes += [wish for wish in _wishes(spans, named, vocabulary) if wish.text not in qualities]
    return Aspects(scales, wishes, asks_which, asks_which or bool(degrees))


def _is_part_of_a_name(spans: Sequence[Span], index: int, titles: str) -> bool:
    """The "running" of "the running shoes", but not that of "better for running"."""
    before, span, after = (at(spans, index + side) for side in (-1, 0, 1))

    def is_in_a_title(word: Span) -> bool:
        return word.is_content and says(titles, [word.text])

    is_joined = before.has("the") or after.has("one") or any(map(is_in_a_title, (before, after)))
    is_a_name = span.is_name or (span.is_kind and not span.concept("property")) or is_joined
    governing = at(spans, index - 2) if before.has("a", "my") else before
    is_asked_about = governing.has("for", "praise") or span.named("attribute")
    return is_in_a_title(span) and is_a_name and not is_asked_about


def _names_row(text: str, key: str, scales: Sequence[Scale]) -> bool:
    is_taken = any(key in scale.rows for scale in scales) or key in ("size", "in stock", "type")
    return not is_taken and says(text, glossary().wordings(key, "property"))


def _is_on_a_scale(word: str, degrees: Sequence[str], scales: Sequence[Scale]) -> bool:
    """With one of each, as in "which battery lasts longer?", they are the same question."""
    forms = f"{word}er {word}r {word[:-1]}ier {word}{word[-1]}er more {word} 更{word}"
    return bool(scales) and (len(degrees) == 1 or bool(scales_asked(forms)))


def _wordings(word: str, vocabulary: Vocabulary) -> list[str]:
    known = glossary().wordings(word, covered=True)
    return known if len(known) > 1 else [word, *vocabulary.translations(word)]


def _wishes(spans: Sequence[Span], rows: Sequence[str], vocabulary: Vocabulary) -> Iterator[Wish]:
    """Words that the shop knows are wishes of their own, and the rest of the story is one more."""
    unwanted, others = ruled_out(spans), list[Span]()
    for span in spans:
        if not span.is_content or span in unwanted or span.is_stray or span.key in rows:
            continue
        if scales_asked(span.text) or comparatives_in(span.text) or span.concept("color"):
            continue
        if span.concept("quality", "feature", "material") or (
            span.named("value") and not span.is_everyday
        ):
            wordings = _span_wordings(span)
            owners = (name.owner for word in wordings for name in vocabulary.named(word, "value"))
            yield Wish(span.text, wordings, attribute=next(owners, ""))
        else:
            others.append(span)
    if others:
        wordings = [word for span in others for word in _span_wordings(span)]
        yield Wish(text_of(others), wordings, is_loose=True)


def _span_wordings(span: Span) -> list[str]:
    return [*glossary().wordings(span.text, covered=True), *span.translations]
