"""Reads cart edits. Anything short of a plain command writes nothing."""

from collections.abc import Sequence

from agent_graph.acts import CartEdit, Chat, EditCart, ReadAct, Reference
from agent_graph.roles import Role
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.edit_verbs import verb_meant
from agent_graph.understanding.slots.references import Item, items_in
from agent_graph.understanding.slots.spans import Span, points
from shop.text.spans import any_has


def cart_edit(clause: Clause, situation: Situation) -> list[ReadAct] | None:
    verb = verb_meant(clause, situation)
    if verb is None or (clause.mood == "question" and clause.verb in (None, "take", "want")):
        return None
    spans = clause.objects
    is_command = verb == "unwant" or (
        clause.mood == "command" and not _is_retracted(spans[len(clause.before_verb) :])
    )
    edits = _EDIT_READERS[verb](clause, spans) if is_command else []
    return [EditCart(edits=edits)] if edits else [Chat(remark="unchanged")]


def followed_by(edits: list[CartEdit], edit: CartEdit) -> list[CartEdit]:
    """Appends the edit of a later clause, which may only repeat or complete the last one."""
    *earlier, last = edits
    if edit.is_bare and edit.verb == last.verb:  # "I'll take the second, add it"
        return edits
    if edit.verb == "restore" and last.verb == "add" and last.is_bare:  # "I want it, put it back"
        return [*earlier, edit]
    new = edit.replacement
    if last.verb == "remove" and new and new.identifies and not edit.item.identifies:
        # "Remove the earrings, and make it the first scarf" leaves nothing to replace.
        return [*edits, CartEdit(verb="add", item=new, quantity=edit.quantity)]
    return [*edits, edit]


def _is_retracted(spans: Sequence[Span]) -> bool:
    said = [span for span in spans if span.shape != "mark" and not span.has("filler", "remark")]
    return any_has(said[-1:], "retract", "no", "not") or any_has(said[:1], "nothing")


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
        CartEdit(verb="remove", item=item.reference, quantity=item.quantity or fewest)
        for item in items
        if item.quantity != 0
    ]


def _unwant(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    return _remove(clause, [span for span in spans if not span.has("not", "dont", "not_after")])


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
    is_undo = clause.verb_span.has("undo") and not (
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


_EDIT_READERS = {
    "add": _add,
    "remove": _remove,
    "unwant": _unwant,
    "clear": _clear,
    "keep": _keep_only,
    "restore": _restore,
    "change": _change,
}
