"""Tells positions, quantities and model numbers apart: the third, three of them, the Hush 700."""

from collections.abc import Sequence
from typing import NamedTuple

from agent_graph.understanding.slots.spans import LAST_PLACE, Span
from shop.text.spans import NOTHING, any_has, at

LONGEST_LIST = 20


class Count(NamedTuple):
    quantity: int | None = None
    may_be_size: bool = False


def _whole(span: Span) -> int | None:
    return int(span.number) if span.number is not None and span.number % 1 == 0 else None


def take_positions(spans: Sequence[Span], bare_too: bool) -> tuple[list[int], list[Span]]:
    """The positions found, and the spans with a blank in place of each."""
    rest, positions = list(spans), []
    for index, span in enumerate(spans):
        before, after, number = at(spans, index - 1), at(spans, index + 1), _whole(span)
        position = int(span.roles.get("position") or span.roles.get("leading") or 0)
        count = _whole(after) or 0
        if rest[index] is NOTHING:
            continue
        if span.has("leading") and 1 < count <= LONGEST_LIST:  # "the first two"
            positions += sorted(position * place for place in range(1, count + 1))
            rest[index : index + 2] = NOTHING, NOTHING
        elif span.has("position"):
            positions.append(position)
            rest[index] = NOTHING
        elif number is not None and _is_position(before, span, after, bare_too):
            positions.append(number)
            rest[index] = NOTHING
    if any_has(spans, "from_the_end"):
        positions = [-position for position in positions if position > 0]
    return positions, rest


def _is_position(before: Span, span: Span, after: Span, bare_too: bool) -> bool:
    if before.has("position_before", "number_sign", "line") or after.has("ordinal_ending"):
        return True
    is_bare = bare_too and not (span.has("one") or after.has("counter") or after.unit)
    follows_a_word = before.is_content or (before.shape == "han" and before.number is not None)
    is_marked = after.has("position_after") or (is_bare and not follows_a_word)
    return is_marked and (span.number or 0) <= LAST_PLACE and not before.has("all")


def quantity_of_each(spans: Sequence[Span]) -> int | None:
    """The number nearest to "each", as in "all three, two each"."""
    each = next(index for index, span in enumerate(spans) if span.has("each"))
    rest = take_positions(spans, bare_too=False)[1]
    nearest_first = (at(rest, each + side * step) for step in (1, 2, 3) for side in (1, -1))
    numbers = (span for span in nearest_first if _whole(span))
    return next((_whole(s) for s in numbers if s.shape != "han" or rest.index(s) > each), None)


def take_quantity(spans: Sequence[Span], is_placed: bool) -> tuple[Count, list[Span]]:
    """A marked quantity ("2 pairs", "x2") beats a bare number."""
    names = (index for index, span in enumerate(spans) if _begins_a_name(span, is_placed))
    name_at = next(names, len(spans))
    counts = [
        (index, *found)
        for index in range(len(spans))
        if (found := _count_at(spans, index, follows_a_name=index > name_at))
    ]
    if not counts:
        return Count(), list(spans)
    index, count, width = min(counts, key=lambda found: found[1].may_be_size)
    return count, [*spans[:index], *[NOTHING] * width, *spans[index + width :]]


def _begins_a_name(span: Span, is_placed: bool) -> bool:
    is_pointer = span.has("the", "it", "sort", "comparative", "other")
    return is_pointer or span.is_relevant or (is_placed and span is NOTHING)


def _count_at(spans: Sequence[Span], index: int, follows_a_name: bool) -> tuple[Count, int] | None:
    span, before, after = spans[index], at(spans, index - 1), at(spans, index + 1)
    is_container = after.is_content and at(spans, index + 2).has("of")  # "three bags of"
    quantity = int(span.roles["count"]) if span.has("count") else _whole(span)
    if span.has("a") and is_container:
        quantity = 1
    if quantity is None or after.has("people"):
        return None
    is_marked = after.has("counter", "of", "more", "fewer", "times") or before.has("times", "only")
    if span.has("one") and follows_a_name and not before.has("it", "only", "to", "a"):
        return None  # "the black one" counts nothing
    if is_marked or is_container or span.has("count") or span.shape != "number":
        return Count(quantity * int(after.roles.get("counter") or 1)), 1 + is_container
    if after.has("is"):
        return None  # "68 is my waist"
    if before.is_relevant and not before.parts and not before.is_kind and not before.concepts:
        return None  # the 700 of "Hush 700"
    return Count(quantity, may_be_size=follows_a_name or not after.is_content), 1
