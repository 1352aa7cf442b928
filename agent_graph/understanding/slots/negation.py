"""Finds what a message rules out: "not red or blue", "alcohol-free", 对坚果过敏."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from agent_graph.roles import Roles
from agent_graph.understanding.slots.spans import LONGEST_PHRASE, Span, may_be_a_noun
from shop.text.dictionaries import is_english_word
from shop.text.spans import NOTHING, at

_BRIDGES: Roles = (
    "filler",
    "a",
    "the",
    "any",
    "anything",
    "with",
    "in",
    "want",
    "like",
    "is",
    "to",
    "of",
    "by",
    "one",
    "take",
    "which",
    "too",
    "find",
    "for",
    "it",
    "more",
    "can",
    "wear",
    "all",
)
LOOK_BACK = 14  # spans
SLANG = 4  # letters; a word this short that no dictionary has is likelier "lol" than an ingredient


def ruled_out(spans: Sequence[Span]) -> set[Span]:
    """With those that were marked as negated, for a reaction or a diet."""
    scopes = (span for index in range(len(spans)) for span in ruled_out_by(spans, index))
    return {*scopes, *(span for span in spans if span.is_negated)}


def ruled_out_by(spans: Sequence[Span], index: int) -> list[Span]:
    span = spans[index]
    if span.has("free_of") and not at(spans, index + 1).has("remark"):  # "free shipping"
        return list(_list_before(spans, index - 1, materials_only=True))
    looks_back = span.has("not_after", "allergic")
    looks_ahead = span.has("not", "dislike", "allergic_to")
    scope = list(_scope(spans, index + 1)) if looks_ahead else []
    return scope or list(_list_before(spans, _last_item_before(spans, index)) if looks_back else [])


def unknown_exclusions(spans: Sequence[Span]) -> Iterator[Sequence[Span]]:
    """Each negation of something that no listing speaks of, with its words: "no phthalates"."""
    for index, span in enumerate(spans):
        if not span.has("not", "dislike", "free_of") or ruled_out_by(spans, index):
            continue
        if not span.has("free_of"):
            start = index + 1 + len(list(takewhile(_is_a_bridge, _after(spans, index))))
            item = list(takewhile(_may_be_in_an_item, _after(spans, start - 1)))
            if any(map(_may_name_something, item)) or (len(item) > 1 and item[-1].has("facet")):
                yield spans[index : start + len(item)]
        elif _may_name_something(at(spans, index - 1)) and not at(spans, index + 1).has("remark"):
            yield spans[index - 1 : index + 1]


def _after(spans: Sequence[Span], index: int) -> Sequence[Span]:
    return spans[index + 1 : index + LONGEST_PHRASE]


def _may_name_something(span: Span) -> bool:
    is_jargon = span.shape == "word" and len(span.text) > SLANG and not is_english_word(span.text)
    return span.is_content and (is_jargon or may_be_a_noun(span))


def _is_a_bridge(span: Span) -> bool:
    return span.has(*_BRIDGES) and not span.has("to")  # "not to overspend" names no thing


def _may_be_in_an_item(span: Span) -> bool:
    return span.is_content or span.roles.get("facet") == "brand"


def _is_item(span: Span) -> bool:
    return span.is_relevant or span.has("size") or (span.in_prose and not span.is_everyday)


def _family(span: Span) -> str:
    concept = span.concept("color", "material", "good")
    return concept.role if concept else "brand" if span.named("brand") else "material"


def _scope(spans: Sequence[Span], start: int) -> Iterator[Span]:
    """One item, or a list of them."""
    item, index = _item(spans, start)
    yield from item
    first = at(item, 0)
    while item:
        link = at(spans, index)
        if not (link.has("or", "and") or link.text == ","):
            return
        index += link.text == "," and at(spans, index + 1).has("or", "and")
        item, index = _item(spans, index + 1)
        # "Not black and waterproof" wants it waterproof, and "not blue, red" wants it red.
        is_alike = _family(at(item, 0)) == _family(first) and not at(item, 0).concept(
            "feature", "quality"
        )
        goes_on = at(spans, index).has("or", "and") or at(spans, index).text == ","
        if not (link.has("or") or (is_alike and (link.has("and") or goes_on))):
            return
        yield from item


def _item(spans: Sequence[Span], index: int) -> tuple[list[Span], int]:
    furthest = index + LONGEST_PHRASE
    while not _is_item(span := at(spans, index)) and (span.has(*_BRIDGES) or span.is_content):
        # 除了羽绒服，还有什么外套 asks for the coats.
        if span.has("asks_anywhere") or index > furthest:
            return [], index
        index += 1
    item: list[Span] = []
    # In "no leather jackets", only the leather is ruled out.
    while _is_item(span := at(spans, index)) and not (item and span.is_kind):
        item.append(span)
        index += 1
    if any(word.concept("color", "material") for word in item):  # "no black leather", "no real fur"
        item = [word for word in item if word.concepts or word.names] or item
    return item, index + (at(spans, index).has("one", "of_modifier", "facet") and bool(item))


def _last_item_before(spans: Sequence[Span], index: int) -> int:
    """In "wool makes me itch, so none of that", the refusal reaches back to the wool."""
    earlier = [i for i in range(max(index - LOOK_BACK, 0), index) if _is_item(spans[i])]
    sure = [i for i in earlier if spans[i].concept("material", "color") or spans[i].names]
    sure = [i for i in sure if not spans[i].is_kind and not spans[i].concept("audience")]
    is_adjacent = earlier and all(
        s.has("of_modifier", "filler", "all") for s in spans[earlier[-1] + 1 : index]
    )
    return earlier[-1] if is_adjacent else sure[-1] if sure else -1


def _list_before(spans: Sequence[Span], index: int, materials_only: bool = False) -> Iterator[Span]:
    while (span := at(spans, index)) is not NOTHING and _is_item(span):
        yield span
        # "Nut and dairy free" is free of both.
        is_listed = at(spans, index - 1).has("and", "or")
        index -= 2 + at(spans, index - 2).has("of_modifier")
        is_alike = _family(at(spans, index)) == _family(span)
        if not (is_listed and is_alike) or (
            materials_only and not at(spans, index).concept("material")
        ):
            return
