"""Reads what a cart edit is about: which product or line, how many, and in place of what."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import takewhile
from typing import Literal, NamedTuple

from agent_graph.acts import CartEdit, Reference
from agent_graph.roles import Role
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.references import Item, items_in
from agent_graph.understanding.slots.spans import Span, is_placed, may_follow_its_object, points
from shop.text.spans import any_has

Change = Literal["add", "remove", "change", "clear", "undo"]
_Verb = Literal["add", "remove", "change", "clear", "undo", "keep"]

_STATED: dict[Role | None, _Verb] = {
    "add": "add",
    "remove": "remove",
    "cancel": "remove",
    "forget": "remove",
    "change": "change",
    "clear": "clear",
    "restore": "undo",
}
# Other verbs for each change: "swap it for the blue one" may well say "add the blue one instead".
_ALSO: dict[Change, tuple[_Verb, ...]] = {
    "add": ("undo", "change"),
    "remove": ("clear", "keep", "change"),
    "change": ("add", "remove", "keep"),
    "clear": ("remove",),
    "undo": ("add", "remove"),
}


class EditSlots(NamedTuple):
    edits: list[CartEdit]
    clauses: list[Clause]  # that they were read from
    later: list[Clause]  # those that follow them
    is_stated: bool  # whether a verb names the change, as "add" does and "I'll have" does not


def read_edits(clauses: Sequence[Clause], change: Change) -> EditSlots:
    """`change` is what the classifier read. A clause with a verb of its own goes by that."""
    verbs = [(clause, verb) for clause in clauses if (verb := _stated_verb(clause))]
    verbs = [(clause, verb) for clause, verb in verbs if clause.mood == "command"] or verbs
    is_stated = any(verb in (change, *_ALSO[change]) for _, verb in verbs)
    others = [clause for clause in clauses if not _stated_verb(clause)]
    implied = [clause for clause in others if clause.mood == "command" and _is_an_order(clause)]
    if not is_stated:
        verbs, implied = [], implied or sorted(others, key=_vagueness)[:1]
    verbs += [(clause, _implied_verb(clause, change)) for clause in implied]
    verbs.sort(key=lambda pair: clauses.index(pair[0]))
    edits = [
        edit
        for clause, verb in verbs
        for edit in _READERS[verb](clause, _objects_of(clause, clauses))
    ]
    own = [clause for clause, _ in verbs]
    later = list(takewhile(lambda clause: clause not in own, reversed(clauses)))[::-1]
    return EditSlots(reduce(followed_by, edits[1:], edits[:1]), own, later, is_stated)


def _stated_verb(clause: Clause) -> _Verb | None:
    if clause.verb_span.has("put") and clause.has("in", "in_cart") and clause.verb != "restore":
        return "add"  # "drop it in"
    if clause.verb == "put" and clause.names_cart:
        return "add"
    return "keep" if clause.verb == "keep" and clause.has("only") else _STATED.get(clause.verb)


def _is_an_order(clause: Clause) -> bool:
    """As "I'll take the second" and "two Earl Grey" are, with no verb that names a change."""
    is_counted = any(i.is_counted and i.reference.identifies for i in items_in(clause.objects))
    is_picked = clause.verb in ("take", "want") and (is_placed(clause.spans) or clause.has_name)
    return is_picked or (is_counted and (clause.has_name or clause.verb in ("take", "want")))


def _objects_of(clause: Clause, clauses: Sequence[Clause]) -> list[Span]:
    """Chinese leaves out an object that the clause before has named: 巧克力不要了，拿掉."""
    own, before = _objects(clause), clauses[: clauses.index(clause)][-1:]
    is_left_out = may_follow_its_object(clause.verb_span) and not (points(own) or clause.content)
    named = [span for earlier in before if not _stated_verb(earlier) for span in _objects(earlier)]
    return [*named, *own] if is_left_out else own


def _vagueness(clause: Clause) -> tuple[bool, ...]:
    """Least for the clause that says most exactly what is meant."""
    has_detail = not all(item.is_blank for item in items_in(clause.objects))
    return not is_placed(clause.spans), not has_detail, not points(clause.spans), not clause.verb


def _implied_verb(clause: Clause, change: Change) -> _Verb:
    """Quantities are relative in "one less" and "two more"."""
    if change not in ("change", "remove"):
        return change
    if clause.has("only", "keep"):
        return "keep" if any(i.reference.identifies for i in items_in(clause.objects)) else "change"
    if clause.has("fewer"):
        return "remove"
    return "add" if change == "change" and clause.has("more", "another") else change


def _objects(clause: Clause) -> list[Span]:
    """In "I don't want it any more", the denial is the verb."""
    is_unwanted = clause.verb in (None, "want", "take") and clause.mood == "negated"
    is_unwanted |= clause.has("anymore", "gone", "not_after")
    return [s for s in clause.objects if not (is_unwanted and s.has("not", "dont", "not_after"))]


def followed_by(edits: list[CartEdit], edit: CartEdit) -> list[CartEdit]:
    """Appends the edit of a later clause, which may only repeat or complete the last one."""
    *earlier, last = edits
    if edit.is_bare and edit.verb == last.verb:  # "I'll take the second, add it"
        return edits
    if edit.verb == last.verb == "add" and _says_more_of(last, edit):
        return [*earlier, edit.model_copy(update={"quantity": edit.quantity or last.quantity})]
    if edit.verb == "restore" and last.verb == "add" and last.is_bare:  # "I want it, put it back"
        return [*earlier, edit]
    new = edit.replacement
    if last.verb == "remove" and new and new.identifies and not edit.item.identifies:
        # "Remove the earrings, and make it the first scarf" leaves nothing to replace.
        return [*edits, CartEdit(verb="add", item=new, quantity=edit.quantity)]
    return [*edits, edit]


def _says_more_of(first: CartEdit, second: CartEdit) -> bool:
    """As "add it in blue" does of "yes, that one", or a second telling of the same."""
    is_only_pointed = not (first.item.identifies or first.item.choices or (first.quantity or 0) > 1)
    told = ("position", "product_ids", "words", "choices")
    is_same = all(getattr(first.item, name) == getattr(second.item, name) for name in told)
    is_same &= first.item.identifies and second.quantity in (None, first.quantity)
    return (is_only_pointed and second.item.is_pronoun) or (is_same and second.item.definite)


def _split_at(spans: Sequence[Span], role: Role) -> tuple[list[Span], list[Span]] | None:
    for index, span in enumerate(spans):
        if span.has(role):
            return list(spans[:index]), list(spans[index + 1 :])
    return None


def _first(spans: Sequence[Span]) -> Item:
    return next(iter(items_in(spans)), Item(Reference(), spans))


def _add(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    if sides := _split_at(spans, "instead_of"):
        return [_replace(_first(sides[1]), _first(sides[0]))]
    items = items_in(spans) or [_first([])]
    for reference in (item.reference for item in items):
        reference.is_pronoun |= clause.verb_span.has("it")  # 就它了 is verb and object in one
        if clause.verb not in ("add", "put") and not clause.has("cart", "in_cart"):
            reference.among = "named" if reference.among == "any" else reference.among
        elif reference.among == "cart":  # "put it in my cart" says where to, not where from
            reference.among = "any"
    if any_has(spans, "instead") and len(items) == 1:
        return [_replace(_first([]), items[0])]
    return [
        CartEdit(verb="add", item=i.reference, quantity=i.quantity, may_be_size=i.may_be_size)
        for i in items
        if i.quantity != 0
    ]


def _remove(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    if (sides := _split_at(spans, "except")) and any_has(spans, "all"):
        return _keep_only(clause, [span for span in sides[1] if not span.has("all")])
    items = items_in(spans) or [_first([])]
    if items[0].is_blank and any_has(spans, "cart") and not points(spans):
        return _clear(clause, spans)  # "delete my cart"
    fewest = 1 if any_has(spans, "a", "fewer") and not any_has(spans, "the") else None
    return [
        CartEdit(
            verb="remove",
            item=item.reference,
            quantity=item.quantity or fewest,
            if_held=clause.verb == "forget",
        )
        for item in items
        if item.quantity != 0
    ]


def _clear(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    if sides := _split_at(spans, "except"):
        return _keep_only(clause, sides[1])
    return [CartEdit(verb="remove", item=Reference(how_many="all", among="cart"))]


def _keep_only(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    items = [item for item in items_in(spans) if item.reference.among != "others"]
    if len(items) == 1 and items[0].quantity is not None:
        return [CartEdit(verb="change", item=items[0].reference, quantity=items[0].quantity)]
    return [CartEdit(verb="keep_only", item=item.reference) for item in items]


def _restore(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    item = _first(spans)
    is_undo = (clause.verb_span.has("undo") or clause.verb != "restore") and not (
        item.reference.words or clause.has("remove", "back")
    )
    return [
        CartEdit(verb="undo" if is_undo else "restore", item=item.reference, quantity=item.quantity)
    ]


def _change(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    if clause.has("double"):
        return [CartEdit(verb="double", item=_first(spans).reference)]
    if sides := _split_at(spans, "instead_of"):
        return [_replace(_first(sides[1]), _first(sides[0]))]
    if (sides := _split_at(spans, "by")) and not any_has(spans, "into"):
        item, step = map(_first, sides)
        verb = "remove" if clause.verb_span.has("fewer") else "add"
        return [CartEdit(verb=verb, item=item.reference, quantity=step.quantity)]
    if any_has(clause.spans, "into") and clause.verb == "change":
        return [edit for part in _parts(clause) if (edit := _across_pivot(part, clause.verb_span))]
    # No "to": in "make the first one 3" or "make that XL", what is new comes last.
    edits = []
    for item in items_in(spans):
        is_recounted = clause.has("only") or (
            clause.verb == "change" and not any_has(spans[:1], "it")
        )
        if item.reference.identifies and not is_recounted:
            edits.append(_replace(_first([]), item))
        elif item.quantity is not None or item.reference.choices:
            new = Item(
                Reference(choices=item.reference.choices), spans, item.quantity, item.may_be_size
            )
            item.reference.choices = []
            edits.append(_replace(item, new))
    return edits


def _parts(clause: Clause) -> list[list[Span]]:
    """There are two changes in "change the tea to 2 and the mug to blue"."""
    parts: list[list[Span]] = [[]]
    for index, span in enumerate(clause.spans):
        is_break = span.text == "," or span.has("and")
        if is_break and any_has(parts[-1], "into") and any_has(clause.spans[index:], "into"):
            parts.append([])
        else:
            parts[-1].append(span)
    return parts


def _across_pivot(spans: Sequence[Span], verb: Span) -> CartEdit | None:
    pivot = next(index for index, span in enumerate(spans) if span.has("into"))
    before = [span for span in spans[:pivot] if span is not verb]
    new = _first(spans[pivot + 1 :])
    return None if new.is_blank else _replace(_first(before), new)


def _replace(old: Item, new: Item) -> CartEdit:
    is_another = new.reference.identifies or new.reference.choices
    return CartEdit(
        verb="change",
        item=old.reference,
        quantity=new.quantity,
        may_be_size=new.may_be_size and not any_has(old.spans, "quantity"),
        replacement=new.reference if is_another else None,
    )


_READERS: dict[_Verb, Callable[[Clause, Sequence[Span]], list[CartEdit]]] = {
    "add": _add,
    "remove": _remove,
    "change": _change,
    "clear": _clear,
    "undo": _restore,
    "keep": _keep_only,
}
