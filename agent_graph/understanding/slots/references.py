"""Reads which products are meant, and how many: "two of the first and the black one in M"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, cast

from agent_graph.acts import Choice, Reference
from agent_graph.understanding.slots.choices import option_at, take_sizes
from agent_graph.understanding.slots.constraints import for_people
from agent_graph.understanding.slots.counting import quantity_of_each, take_positions, take_quantity
from agent_graph.understanding.slots.spans import (
    PLACE_ROLES,
    Span,
    is_placed,
    may_be_a_noun,
    points,
    value_of,
)
from shop.search.conditions import option_name
from shop.search.criteria import Criterion
from shop.search.engine import Sort
from shop.text.glossary import glossary
from shop.text.spans import NOTHING, any_has, at


@dataclass
class Item:
    reference: Reference
    spans: Sequence[Span] = ()
    quantity: int | None = None
    may_be_size: bool = False  # an unmarked number, as in "the track pant 32"

    @property
    def is_counted(self) -> bool:
        return self.quantity is not None and not self.may_be_size

    @property
    def is_blank(self) -> bool:
        reference = self.reference
        return not (reference.identifies or reference.choices or self.quantity is not None)


def items_in(spans: Sequence[Span], *, numbers_are_positions: bool = False) -> list[Item]:
    """One item for each product. Those after "not", or before "no, wait", are left out."""
    groups = _groups(spans)
    numbers_are_positions |= sum(map(_is_bare_number, groups)) > 1
    items: list[Item] = []
    corrects, is_named = False, any(span.parts for span in spans)
    for group in groups:
        joint = at(spans, spans.index(group[0]) - 1)
        after_comma = joint.text == ","
        said = [span for span in group if not span.has("filler")]
        is_no = len(said) == 1 and any_has(said, "no")
        corrects |= is_no or any_has(said[:2], "retract")
        is_aside = (items or is_named) and _is_comment(group)
        if is_no or any_has(said[:1], "not") or is_aside:
            continue
        for item in _items(group, numbers_are_positions):
            if corrects and items and not item.is_blank:
                items[-1], corrects = _corrected(items[-1], item), False
            elif items and _is_begun_by(items[-1], item, joint):
                items[-1] = item
            elif items and after_comma and _is_said_again(items[-1], item, spans):
                items[-1].reference.choices += item.reference.choices
            elif not (items and (item.is_blank or _completes(items[-1], item, after_comma))):
                items.append(item)
    if any_has(spans, "each") and (count := quantity_of_each(spans)):
        for item in items:
            item.quantity = count
    return items


def references_in(spans: Sequence[Span]) -> list[Reference]:
    items = items_in(spans, numbers_are_positions=True)
    return [
        i.reference
        for i in items
        if i.reference.identifies or i.reference.choices or points(i.spans)
    ]


def _corrected(old: Item, new: Item) -> Item:
    """In "four boxes, no, two", the number changes and the product stays."""
    if not new.reference.identifies:
        kept = [
            choice for choice in old.reference.choices if choice.name not in _options(new.reference)
        ]
        choices = [*kept, *new.reference.choices]
        new.reference = old.reference.model_copy(update={"choices": choices})
    new.quantity = old.quantity if new.quantity is None else new.quantity
    return new


def _is_said_again(first: Item, item: Item, spans: Sequence[Span]) -> bool:
    """As in "the first one, the insulated one", which has no "and" to make it a list."""
    new = item.reference
    is_placed_twice = new.position or (new.product_ids and first.reference.product_ids)
    is_known = first.reference.position or first.reference.product_ids
    describes = any_has(item.spans, "the") and any_has(item.spans, "one") and not is_placed_twice
    return bool(is_known and describes) and not any_has(spans, "and", "or")


def _is_begun_by(start: Item, item: Item, joint: Span) -> bool:
    """Whether `item` names what `start` only counted or pointed at, and so takes its details."""
    if start.reference.identifies:
        return False
    if item.reference.identifies and joint.has("and") and any_has(start.spans, "it", "them"):
        return False  # "it and the second"
    if not (item.reference.identifies or (start.is_blank and not item.is_blank)):
        return False
    if not start.is_blank and (points(start.spans) or any_has(start.spans, "the")):
        return False  # "two of those and the first"
    item.quantity = start.quantity if item.quantity is None else item.quantity
    item.reference.choices += start.reference.choices
    return True


def _groups(spans: Sequence[Span]) -> list[list[Span]]:
    groups: list[list[Span]] = [[]]
    for span in spans:
        if span.text == "," or span.has("and", "or", "but", "then", "versus", "stop", "pause"):
            groups.append([])
        elif groups[-1] and _starts_another(groups[-1], span):
            groups.append([span])
        else:
            groups[-1].append(span)
    return [group for group in groups if group]


def _starts_another(group: Sequence[Span], span: Span) -> bool:
    """Lists need no commas: 第一个第三个."""
    if span.has("not"):
        return points(group)
    if span.parts:
        return any(earlier.parts for earlier in group)
    is_ordinal = span.has("position_before", "number_sign") or span.roles.get("position", "-") > "0"
    return (
        is_ordinal
        and any_has(group, *PLACE_ROLES)
        and not group[-1].has("to", "position_before", "line")
    )


def _is_comment(group: Sequence[Span]) -> bool:
    """As in "add the first, it looks warm" or "add the first, my old tent leaks"."""
    is_sentence = any_has(group, "is", "praise", "my", "owns", "for") and not any_has(group, "cart")
    has_detail = any(span.parts or span.has("size") or option_at(span) for span in group)
    is_counted = any(span.number is not None or span.has("a") for span in group[:2])
    is_counted &= not at(group, 1).has("is")
    return is_sentence and not (is_placed(group) or has_detail or is_counted or group[0].has("the"))


def _is_bare_number(group: Sequence[Span]) -> bool:
    said = [s for s in group if s.is_content or s.number is not None or s.has("counter", "the")]
    return (
        len(said) == 1
        and said[0].number is not None
        and not said[0].has("one")
        and not points(group)
        and not any_has(group, "retract")
    )


def _completes(earlier: Item, item: Item, after_comma: bool) -> bool:
    """Merges "size M" and "two of them" into the item before. Returns whether it did."""
    reference = item.reference
    named, known = _options(reference), _options(earlier.reference)
    is_measured = any(choice.values[0][0].isdigit() for choice in reference.choices)
    is_pack = after_comma and is_measured and len(reference.words) == 1  # "the 1 kg bag"
    if (
        reference.position
        or reference.product_ids
        or reference.extreme
        or (_has_name(reference) and not is_pack)
    ):
        return False
    is_counted_again = item.quantity is not None and earlier.quantity is not None
    is_picked_out = any_has(item.spans, "the") and any_has(item.spans, "one")
    if is_picked_out and not after_comma:  # "the first and the black one"
        return False
    if named & known:  # "two hoodies in M and one in L"
        inherited = [choice for choice in earlier.reference.choices if choice.name not in named]
        choices = [*inherited, *reference.choices]
        item.reference = earlier.reference.model_copy(update={"choices": choices})
        return False
    earlier.reference.choices += reference.choices
    if item.quantity is not None and not (is_counted_again and item.may_be_size):
        earlier.quantity, earlier.may_be_size = item.quantity, item.may_be_size
    return True


def _has_name(reference: Reference) -> bool:
    return any(word.strength != "hint" for word in reference.words)


def _options(reference: Reference) -> set[str]:
    return {choice.name for choice in reference.choices}


def _items(group: Sequence[Span], numbers_are_positions: bool) -> Iterator[Item]:
    positions, rest = take_positions(group, numbers_are_positions)
    sizes, rest = take_sizes(rest)
    measures, rest = take_measures(rest)
    count, rest = take_quantity(rest, is_placed=bool(positions))
    how_many = _how_many(rest, count.quantity)
    rest = _before_aside(rest)
    reference = Reference(
        product_ids=[name.owner for span in rest if span.parts for name in span.named("title")],
        words=list(_words(rest)),
        choices=[*sizes, *measures, *filter(None, map(option_at, rest))],
        extreme=cast(Sort | None, value_of(rest, "sort", "comparative", "sort_hint")),
        how_many=how_many,
        among=_among(rest),
        definite=_is_definite(group),
        is_pronoun=any_has(group, "it"),
    )
    _pin_variant(reference, rest)
    is_size_of_group = how_many in ("both", "all") and not any_has(group, "each", "of")
    quantity = (
        None if is_size_of_group and not positions and not reference.words else count.quantity
    )
    if not positions:
        yield Item(reference, group, quantity, count.may_be_size)
    for position in positions:
        placed = reference.model_copy(update={"position": position, "how_many": "one"}, deep=True)

        yield Item(placed, group, quantity, count.may_be_size)


def _pin_variant(reference: Reference, spans: Sequence[Span]) -> None:
    """A variant's code gives its options, but for those that the shopper names instead."""
    match [owner for span in spans if span.code for owner in span.code.owners]:
        case [owner]:
            reference.variant_id = None if reference.choices else owner.variant_id
            named = set(map(option_name, _options(reference)))
            reference.choices += [
                Choice(name=name, values=[value])
                for name, value in owner.options.items()
                if option_name(name) not in named
            ]


def _is_definite(spans: Sequence[Span]) -> bool:
    """Judged by the words before its name, so that "the tee in a small" is definite."""
    name_at = next((i for i, span in enumerate(spans) if span.is_relevant), len(spans))
    is_counted = any(
        span.has("a", "another", "count") or span.number is not None for span in spans[:name_at]
    )
    return any_has(spans[:name_at], "the") or any_has(spans, "it", "them") or not is_counted


def _how_many(spans: Sequence[Span], count: int | None) -> Literal["one", "both", "them", "all"]:
    if any_has(spans, "both"):
        return "both"
    if any_has(spans, "all", "each"):
        return "both" if count == 2 and not any_has(spans, "each") else "all"
    return "them" if any_has(spans, "them") else "one"


def _among(spans: Sequence[Span]) -> Literal["any", "cart", "compared", "others"]:
    if any_has(spans, "other"):
        return "others"
    if any_has(spans, "compared"):
        return "compared"
    is_line = any_has(spans, "line") and any_has(spans, "cart")
    return "cart" if is_line or any_has(spans, "in_cart") else "any"


def _before_aside(spans: Sequence[Span]) -> list[Span]:
    """The watch of "the watch for my hiking trip" is not looked for under "hiking"."""
    named = False
    for index, span in enumerate(spans):
        if named and span.has("for") and span.has("opens_an_aside"):
            later = (s for s in spans[index:] if not s.is_content or option_at(s))
            return [*spans[:index], *later]
        named |= span.is_content or span.has("it", "one") or span is NOTHING
    return list(spans)


def _words(spans: Sequence[Span]) -> Iterator[Criterion]:
    """A word that the shop does not know counts only where it can be part of a name."""
    is_pointed = points(spans) or NOTHING in spans or any(s.is_relevant for s in spans)
    for index, span in enumerate(spans):
        if span.has("people") and (count := int(at(spans, index - 1).number or 0)):
            yield for_people(count, span.text)
        elif span.parts:
            yield from (_word(part) for part in span.parts if part.shape != "mark")
        elif span.is_relevant or (
            span.shape == "number" and not at(spans, index + 1).has("people")
        ):
            is_property = span.concept("property") or span.named("attribute")
            if not option_at(span) and (span.is_kind or span.is_name or not is_property):
                yield _word(span)
        elif span.is_content and len(span.text) > 1:
            is_modifier = span.shape == "word" and at(spans, index + 1).is_relevant
            is_object = not is_pointed and (at(spans, index - 1).has("the", "a") or len(spans) < 4)
            if is_modifier or (is_object and may_be_a_noun(span)):
                yield _word(span)


def _word(span: Span) -> Criterion:
    # Any Chinese word is likely to share its characters with some title.
    is_vague = span.shape == "han" and span.is_relevant and not (span.concepts or span.names)
    return Criterion(
        facet="kind" if span.is_kind else "feature",
        values=[span.text, *span.translations],
        strength="hint" if is_vague else "required" if span.concepts else "preferred",
        label=span.text,
    )


def take_measures(spans: Sequence[Span]) -> tuple[list[Choice], list[Span]]:
    """In "the 256 GB one", the figure may be the value of any option."""
    rest, choices = list(spans), []
    for index, span in enumerate(spans):
        if span.number is not None and not span.has("one") and (unit := at(spans, index + 1).unit):
            wordings = [at(spans, index + 1).text, *glossary().unit_words(unit)]
            values = [f"{span.number.normalize():f} {word}" for word in wordings]
            choices.append(Choice(name="", values=values))
            rest[index : index + 2] = NOTHING, NOTHING
        elif (
            span.number is not None
            and at(spans, index - 1).has("of")
            and at(spans, index - 2).has("pack")
        ):
            choices.append(Choice(name="", values=[f"{span.number:f}"]))
            rest[index] = NOTHING
        elif span.number is not None and at(spans, index + 1).has("pack"):
            choices.append(Choice(name="", values=[f"{span.number:f}"]))
            rest[index : index + 2] = NOTHING, NOTHING
    return choices, rest
