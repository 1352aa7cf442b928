"""Tells two wants apart: "a red dress and black shoes" is two, and "red hats and scarves" one."""

from collections.abc import Sequence

from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.nouns import Place, heads_of, places_in
from agent_graph.understanding.slots.spans import Span
from shop.text.spans import any_has, at

MOST_WANTS = 4
LONGEST_TO_SPLIT = 100  # spans; each joining word that is tried reads them all again


def split_wants(spans: Sequence[Span]) -> list[Sequence[Span]]:
    """The words of each want. The word that joins two belongs to neither."""
    if len(spans) > LONGEST_TO_SPLIT:
        return [spans]
    wants: list[Sequence[Span]] = []
    start, excluded = 0, ruled_out(spans)
    for index in (index for index in range(len(spans)) if _may_join(spans, index)):
        left, right = spans[start:index], spans[index + 1 :]
        if len(wants) < MOST_WANTS - 1 and _are_apart(left, right, excluded):
            wants.append(left)
            start = index + 1
    return [*wants, spans[start:]]


def _may_join(spans: Sequence[Span], index: int) -> bool:
    span, before = spans[index], at(spans, index - 1)
    return span.has("and", "then") or (span.has("also", "more") and before.shape == "mark")


def _are_apart(left: Sequence[Span], right: Sequence[Span], excluded: set[Span]) -> bool:
    first, second = _goods_in(left, excluded), _goods_in(right, excluded)
    if not (first and second) or first.span.key == second.span.key or second.before.has("the"):
        return False
    if first.span.label and not second.span.label and any(s.label == "story" for s in right):
        return False  # "a watch for my dad, who is 70 and hates gadgets"
    is_only_asked_later = any_has(right, "want", "find") and not any_has(right, "also")
    if first.span.label == "story" or (is_only_asked_later and not first.is_asked_for):
        return False  # "I have a jacket and I need a skirt"
    if (last := next(span for span in reversed(left) if span.shape != "mark")) is first.span:
        return second.span is not right[0]  # two bare nouns share their conditions
    return not last.is_kind  # "a bag for a laptop and a camera"


def _goods_in(spans: Sequence[Span], excluded: set[Span]) -> Place | None:
    """The goods that are asked for, if the first phrase or a verb of wanting has them."""
    places = list(places_in(spans, excluded))
    heads = (head for head in heads_of(places, spans) if head.span.is_good)
    return next((h for h in heads if h.is_asked_for or h.phrase == places[0].phrase), None)
