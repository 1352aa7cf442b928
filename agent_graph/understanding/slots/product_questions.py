"""Reads which product a question is about, and what it asks."""

from collections.abc import Sequence
from itertools import chain
from typing import cast

from agent_graph.acts import Ask, Reference, Topic
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.code_searches import variant_options
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.references import references_in
from agent_graph.understanding.slots.spans import (
    COMMA,
    LAST_PLACE,
    PLACE_ROLES,
    Span,
    is_placed,
    names_a_property,
    points,
    text_of,
)
from shop.search.criteria import Criterion
from shop.text.spans import any_has, at


def read_question(
    text: str, said: Sequence[Span], situation: Situation, *, of_each: bool = False
) -> Ask:
    # The verb leaves a gap, or "does it keep tea hot?" would be about tea.
    spans = [
        COMMA if s is c.verb_span else s for c in split_clauses(said) for s in (*c.spans, COMMA)
    ]
    subject, rest = _subject_and_rest(spans)
    before_them = [said[:index][-2:] for index, span in enumerate(said) if span.has("them")]
    of_each |= any(any_has(words, "which_one", "any", "some") for words in before_them)
    if of_each or (situation.subject == "product" and not _is_another_product(subject, situation)):
        subject, rest = [], spans
    about = criteria_in(rest, situation.vocabulary)
    names = [span.roles.get("measured") or span.text for span in rest if _is_asked_about(span)]
    about += [Criterion(facet="feature", values=[name], label=name) for name in names]
    topics = [cast(Topic, span.roles["topic"]) for span in spans if span.has("topic")]
    if topics and not about and {"price", "stock"}.issuperset(topics):
        about = variant_options(subject, [])
    products = [Reference(how_many="all")] if of_each else references_in(subject)
    if any(reference.identifies for reference in products) and subject:
        text = text_of(Span("it") if s is subject[0] else s for s in said if s not in subject[1:])
    return Ask(products=products, topics=topics, about=about, question=text, of_each=of_each)


def _is_another_product(subject: Sequence[Span], situation: Situation) -> bool:
    """With one product at hand, the phone of "will this case fit a phone?" is not the subject."""
    is_singled_out = any_has(subject, "sort", "comparative") and any_has(subject, "one")
    if is_placed(subject) or is_singled_out or any(span.parts for span in subject):
        return True
    if points(subject):  # on its own page, "this stand" is the product, whatever its title says
        return not situation.is_viewing
    names = [span for span in subject if span.is_name and span.is_capitalised]
    return any(not (situation.is_viewing and span.named("brand")) for span in names)


def _is_asked_about(span: Span) -> bool:
    is_unknown = span.is_content and not span.is_relevant and not span.is_everyday
    return is_unknown or names_a_property(span)


def _subject_and_rest(spans: Sequence[Span]) -> tuple[list[Span], list[Span]]:
    """Splits "is the black one waterproof" after the words that point at the product."""
    start = _pointer_in(spans)
    if start is None:
        start = next((i for i in range(len(spans)) if _may_be_the_subject(spans, i)), len(spans))
        while (before := at(spans, start - 1)).is_content or before.has("sort", "comparative"):
            start -= 1
        ends = (i + 1 for i in range(start, len(spans)) if _ends_phrase(spans, i))
        end = next(ends, start + 1)
    else:
        end = start + 1
        while _extends_pointer(spans[end - 1], at(spans, end), at(spans, end + 1)):
            end += 1
        while at(spans, start - 1).number is not None or at(spans, start - 1).is_name:
            start -= 1
    return list(spans[start:end]), [*spans[:start], *spans[end:]]


def _may_be_the_subject(spans: Sequence[Span], index: int) -> bool:
    """The dishwasher of "can either go in the dishwasher?" is not."""
    span, lead = spans[index], spans[max(index - 2, 0) : index]
    is_a_place = any_has(lead[:1], "in") and any_has(lead[1:], "the", "a", "my")
    return span.is_name or span.has("one") or (span.is_kind and not is_a_place)


def _is_a_bare_place(spans: Sequence[Span], index: int) -> bool:
    """As in "4 is waterproof" and "so 2 and 3 have no latex?"."""
    span, before, after = (at(spans, index + side) for side in (0, -1, 1))
    is_first = before.shape == "mark" or before.has("filler") or index == 1
    is_paired = after.has("and") and at(spans, index + 2).shape == "number"
    is_small = span.shape == "number" and span.number in range(1, LAST_PLACE + 1)
    return is_small and is_first and not before.has("my") and (after.has("is") or is_paired)


def _pointer_in(spans: Sequence[Span]) -> int | None:
    """A name or a place beats a pronoun, unless that comes first in the same sentence."""
    pronouns = [i for i, span in enumerate(spans) if span.has("it", "them", "both")]
    names = (i for i, s in enumerate(spans) if s.parts or s.has(*PLACE_ROLES))
    named = next(chain(names, (i for i in range(len(spans)) if _is_a_bare_place(spans, i))), None)
    if named is None:
        return next(iter(pronouns), None)
    beside = (i for i in pronouns if i < named and not any_has(spans[i:named], "stop"))
    return next(beside, named)


def _ends_phrase(spans: Sequence[Span], index: int) -> bool:
    return spans[index].has("one") or (spans[index].is_kind and not at(spans, index + 1).is_kind)


def _extends_pointer(last: Span, span: Span, following: Span) -> bool:
    if span.has("and", "or"):
        is_listed = last.shape == following.shape == "number"
        return is_listed or following.has("the", "position", "position_before")
    is_figure = span.number is not None and not following.unit
    is_its_kind = span.is_kind and not last.has("one")
    return is_figure or is_its_kind or span.has("counter", "position", "position_before", "the")
