"""Reads which products are meant, and how many: "two of the first and the black one in M"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, cast

from agent_graph.reading.acts import Choice, Reference
from agent_graph.reading.choices import option_at, take_sizes
from agent_graph.reading.clauses import points
from agent_graph.reading.spans import NOTHING, Span, any_has, at, value_of
from shop.search.criteria import Criterion
from shop.search.engine import Sort

LONGEST_LIST = 20


@dataclass
class Item:
    reference: Reference
    quantity: int | None
    spans: Sequence[Span]

    @property
    def is_blank(self) -> bool:
        return not (
            self.reference.identifies or self.reference.choices or self.quantity is not None
        )


def items_in(spans: Sequence[Span], *, numbers_are_positions: bool = False) -> list[Item]:
    """One item for each product that is named. Those after "not" or before "no, wait" are left out."""
    groups = _groups(spans)
    bare = [group for group in groups if _is_bare_number(group)]
    numbers_are_positions |= len(bare) > 1
    items: list[Item] = []
    for group in groups:
        if all(span.has("retract", "no", "filler") for span in group):
            if any_has(group, "retract", "no"):
                items = []
            continue
        is_comment = items and any_has(group, "is", "praise") and any_has(group, "it", "them")
        if is_comment or _starts_with(group, "not"):
            continue
        for item in _items(group, numbers_are_positions):
            if not (items and _completes(items[-1], item)) and not (items and item.is_blank):
                items.append(item)
    return items


def _starts_with(spans: Sequence[Span], role: str) -> bool:
    return next((span for span in spans if not span.has("filler")), NOTHING).has(role)


def _groups(spans: Sequence[Span]) -> list[list[Span]]:
    groups: list[list[Span]] = [[]]
    for span in spans:
        starts_another = span.has("position_before", "number_sign") or _is_ordinal_word(span)
        has_position = any_has(groups[-1], "position", "position_before", "number_sign")
        if span.text == "," or span.has("and", "or", "but", "then", "versus", "stop"):
            groups.append([])
        elif (starts_another and has_position and not groups[-1][-1].has("to", "from_the_end")) or (
            span.has("not") and points(groups[-1])
        ):
            groups.append([span])
        else:
            groups[-1].append(span)
    return [group for group in groups if group]


def _is_ordinal_word(span: Span) -> bool:
    return span.has("position") and span.roles["position"] != "-1"


def _is_bare_number(group: Sequence[Span]) -> bool:
    said = [s for s in group if s.is_content or s.number is not None or s.has("counter", "the")]
    return len(said) == 1 and said[0].shape == "number" and not points(group)


def _completes(earlier: Item, item: Item) -> bool:
    """ "The hoodie, size M, two of them" is one item, so the later parts are merged into it."""
    reference, known = item.reference, {choice.name for choice in earlier.reference.choices}
    is_other = any_has(item.spans, "the", "a", "one") and bool(reference.choices)
    if reference.identifies and not any_has(item.spans, "them", "each"):
        return False
    if is_other or known & {choice.name for choice in reference.choices}:
        if not any_has(item.spans, "the"):  # "two hoodies in M and one in L"
            inherited = [c for c in earlier.reference.choices if c.name not in _names(reference)]
            choices = [*inherited, *reference.choices]
            item.reference = earlier.reference.model_copy(update={"choices": choices})
        return False
    earlier.reference.choices += reference.choices
    earlier.quantity = item.quantity if item.quantity is not None else earlier.quantity
    return True


def _names(reference: Reference) -> set[str]:
    return {choice.name for choice in reference.choices}


def _items(group: Sequence[Span], numbers_are_positions: bool) -> Iterator[Item]:
    positions, rest = _take_positions(group, numbers_are_positions)
    sizes, rest = take_sizes(rest)
    measures, rest = _take_measures(rest)
    quantity, rest = _take_quantity(rest, after_position=bool(positions))
    rest = _before_aside(rest)
    reference = Reference(
        product_ids=[name.owner for span in rest if span.parts for name in span.named("title")],
        words=[_word(span) for span in rest if _describes(span)],
        choices=[*sizes, *measures, *filter(None, map(option_at, rest))],
        extreme=cast(Sort | None, value_of(rest, "sort") or value_of(rest, "comparative")),
        how_many=_how_many(rest),
        definite=not any_has(rest, "a") and (quantity is None or any_has(rest, "the", "it")),
    )
    for title in (span for span in rest if span.parts):
        reference.words += [_word(part) for part in title.parts if part.shape != "mark"]
    if any_has(rest, "it", "them"):
        reference.words = [word for word in reference.words if word.strength == "required"]
    if any_has(rest, "other"):
        reference.among = "others"
    elif any_has(rest, "compared"):
        reference.among = "compared"
    elif any_has(rest, "in_cart") or (any_has(rest, "line") and any_has(rest, "cart")):
        reference.among = "cart"
    if not positions:
        yield Item(reference, quantity, group)
    for position in positions:
        placed = reference.model_copy(update={"position": position, "how_many": "one"}, deep=True)
        yield Item(placed, quantity, group)


def _how_many(spans: Sequence[Span]) -> Literal["one", "both", "them", "all"]:
    if any_has(spans, "both"):
        return "both"
    if any_has(spans, "all"):
        return "all"
    return "them" if any_has(spans, "them", "each") else "one"


def _before_aside(spans: Sequence[Span]) -> list[Span]:
    """ "The watch for my hiking trip" is not looked for under "hiking"."""
    named = False
    for index, span in enumerate(spans):
        if named and span.has("for"):
            return [*spans[:index], *(later for later in spans[index:] if not later.is_content)]
        named |= span.is_content or span.has("it", "one") or span is NOTHING
    return list(spans)


def _describes(span: Span) -> bool:
    is_stray = span.shape == "han" and len(span.text) == 1 and not span.concepts
    is_model_number = span.shape == "number" and not span.has("position")
    return is_model_number or (span.is_content and not (span.parts or option_at(span) or is_stray))


def _word(span: Span) -> Criterion:
    is_known = span.concepts or span.names or span.shape == "number"
    return Criterion(
        facet="kind" if span.is_kind else "feature",
        values=[span.text, *span.translations],
        strength="required" if is_known else "preferred",
        label=span.text,
    )


def _whole(span: Span) -> int | None:
    return int(span.number) if span.number is not None and span.number % 1 == 0 else None


def _take_positions(spans: Sequence[Span], numbers_too: bool) -> tuple[list[int], list[Span]]:
    rest, positions = list(spans), []
    for index, span in enumerate(spans):
        before, after, number = at(spans, index - 1), at(spans, index + 1), _whole(span)
        if rest[index] is NOTHING:
            continue
        if span.has("position", "leading"):
            position = int(span.roles.get("position") or span.roles["leading"])
            count = _whole(after) or 0
            if 1 < count <= LONGEST_LIST and abs(position) == 1:  # "the first two"
                positions += sorted(position * place for place in range(1, count + 1))
                rest[index + 1] = NOTHING
            elif span.has("position"):
                positions.append(position)
            else:
                continue
        elif number is not None and _is_position(before, span, after, numbers_too):
            positions.append(number)
        else:
            continue
        rest[index] = NOTHING
    if any_has(spans, "from_the_end"):
        positions = [-position for position in positions if position > 0]
    return positions, rest


def _is_position(before: Span, span: Span, after: Span, numbers_too: bool) -> bool:
    if before.has("position_before", "number_sign", "line") or after.has("ordinal_ending"):
        return True
    is_low = (span.number or 0) <= 10
    is_bare = numbers_too and not (span.has("one") or after.has("counter") or after.unit)
    return is_low and (after.has("position_after") or (is_bare and not before.is_content))


def _take_measures(spans: Sequence[Span]) -> tuple[list[Choice], list[Span]]:
    """ "The 256 GB one" picks a variant by a value of any option."""
    rest, choices = list(spans), []
    for index, span in enumerate(spans):
        if span.shape == "number" and (unit := at(spans, index + 1)).unit:
            choices.append(Choice(name="", values=[f"{span.text} {unit.text}"]))
            rest[index : index + 2] = NOTHING, NOTHING
    return choices, rest


def _take_quantity(spans: Sequence[Span], after_position: bool) -> tuple[int | None, list[Span]]:
    rest = list(spans)
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        quantity = int(span.roles["count"]) if span.has("count") else _whole(span)
        if quantity is None:
            continue
        is_marked = after.has("counter", "of", "more", "times") or before.has("times")
        # The "one" of "the black one" counts nothing, nor does the 700 of "Hush 700".
        is_named = any(s.is_content or s.has("the", "it", "sort", "other") for s in spans[:index])
        is_pronoun = span.has("one") and (is_named or (after_position and index > 0))
        is_model = before.is_content and not before.parts and not before.is_kind and quantity > 5
        if span.has("count") or (is_marked and not is_pronoun) or not (is_pronoun or is_model):
            rest[index] = NOTHING
            return quantity * int(after.roles.get("counter") or 1), rest
    return None, rest
