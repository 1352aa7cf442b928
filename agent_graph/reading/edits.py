"""Reads cart edits. Anything short of a plain command writes nothing."""

from collections.abc import Sequence

from agent_graph.reading.acts import CartEdit, Chat, EditCart, ReadAct, Reference
from agent_graph.reading.amounts import take_amounts
from agent_graph.reading.clauses import EDIT_VERBS, Clause, points
from agent_graph.reading.references import Item, items_in
from agent_graph.reading.situation import Situation
from agent_graph.reading.spans import Span, any_has


def cart_edit(clause: Clause, situation: Situation) -> list[ReadAct] | None:
    spans = [span for span in clause.spans if span is not clause.verb_span]
    verb = _verb_meant(clause, spans, situation)
    if verb is None:
        return None
    if clause.mood == "question" and verb != clause.verb:
        return None
    # "I don't want it any more" is the one negation that commands.
    is_command = verb == "unwant" or (clause.mood == "command" and not _is_retracted(spans))
    edits = _EDIT_READERS[verb](clause, spans) if is_command else []
    if not edits:
        return [Chat(remark="unchanged")]
    return [EditCart(edits=edits)]


def _is_retracted(spans: Sequence[Span]) -> bool:
    said = [span for span in spans if span.shape != "mark" and not span.has("filler", "remark")]
    return any_has(said[-1:], "retract", "no", "not") or any_has(said[:1], "nothing")


def _verb_meant(clause: Clause, spans: Sequence[Span], situation: Situation) -> str | None:
    """The edit that a clause asks for, if any: weak verbs and no verb need support."""
    verb, on_cart = clause.verb, situation.subject == "cart"
    is_about_cart = any_has(spans, "cart", "in_cart")
    budgets = [c for c in take_amounts(spans, "")[0] if c.facet == "price"]
    is_about_search = budgets or any_has(spans, "criteria") or _names_a_filter(spans)
    if is_about_search and not (is_about_cart or any_has(spans, "position")):
        return None
    match verb:
        case "change" if not (on_cart or is_about_cart or _names_a_line(spans)):
            return None
        case "put" | "take" | "remove" if any_has(spans, "in_cart") and clause.verb_span.has("put"):
            return "add"
        case "put" if is_about_cart or (any_has(spans, "in") and points(spans)):
            return "add"
        case "keep" if not any_has([clause.verb_span, *spans], "only"):
            return None
        case "clear" if any(span.is_content for span in spans) and not is_about_cart:
            return None
        case _ if verb in EDIT_VERBS and verb != "put":
            return verb
        case None | "take" | "want":
            return _implied_verb(clause, spans, situation)
    return None


def _names_a_filter(spans: Sequence[Span]) -> bool:
    return any(span.roles.get("facet") in ("price", "brand", "rating") for span in spans)


def _names_a_line(spans: Sequence[Span]) -> bool:
    has_name = any(span.parts for span in spans) or any_has(spans, "position", "position_before")
    is_definite = any_has(spans, "the", "my", "object_first") and any(s.is_kind for s in spans)
    return has_name or is_definite or any_has(spans, "quantity")


def _implied_verb(clause: Clause, spans: Sequence[Span], situation: Situation) -> str | None:
    on_cart = situation.subject == "cart"
    items = items_in(spans)
    references = [item.reference for item in items]
    is_specific = any(
        ref.position or (ref.product_ids and (clause.verb == "take" or on_cart) and _is_name(item))
        for item, ref in zip(items, references, strict=True)
    )
    if clause.mood == "negated" or any_has(spans, "not", "not_after"):
        is_final = clause.has("anymore") and clause.mood in ("negated", "command")
        return "unwant" if is_final and (on_cart or is_specific) else None
    if on_cart and (follow_up := _follow_up(clause, items, is_specific)):
        return follow_up
    if clause.verb is None or (situation.subject == "nothing" and not is_specific):
        return None
    if is_specific or any(_is_shown(item, committed=clause.verb == "take") for item in items[:1]):
        return "add"
    return None


def _is_name(item: Item) -> bool:
    """ "A leather jacket" is a kind of thing, even if one product is called just that."""
    return not any_has(item.spans, "a") or item.quantity is not None


def _is_shown(item: Item, committed: bool) -> bool:
    """ "I'll take the black one" picks from the list; "I want it in black" describes a wish."""
    reference = item.reference
    is_pointed_at = any_has(item.spans, "it", "them", "both", "all", "other")
    is_picked = any_has(item.spans, "the", "it") and reference.definite
    if committed:
        return (
            (is_pointed_at and not reference.words)
            or is_picked
            or (item.quantity is not None and not reference.words)
        )
    return is_pointed_at and not (reference.words or reference.choices or reference.extreme)


def _follow_up(clause: Clause, items: Sequence[Item], is_specific: bool) -> str | None:
    """Right after an edit: "and one in medium too", "two more", "actually, L", "one less"."""
    is_same_product = bool(items) and not any(item.reference.identifies for item in items)
    has_detail = any(not item.is_blank for item in items)
    if clause.has("fewer") and is_same_product:
        return "remove"
    if clause.has("instead", "only") and (is_specific or (is_same_product and has_detail)):
        return "change"
    is_addition = clause.has("also", "more", "another") or clause.opener.has("and")
    is_counted = has_detail or clause.has("another")
    if is_addition and (is_specific or (is_same_product and is_counted)):
        return "add"
    return "change" if clause.has("actually") and is_same_product and has_detail else None


def _split_at(spans: Sequence[Span], role: str) -> tuple[list[Span], list[Span]] | None:
    for index, span in enumerate(spans):
        if span.has(role):
            return list(spans[:index]), list(spans[index + 1 :])
    return None


def _first(spans: Sequence[Span]) -> Item:
    return next(iter(items_in(spans)), Item(Reference(), None, spans))


def _add(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    if sides := _split_at(spans, "instead_of"):
        new, old = map(_first, sides)
        return [_replace(old, new)]
    if any_has(spans, "instead"):
        return [_replace(Item(Reference(), None, []), _first(spans))]
    items = items_in(spans)
    if any_has(spans, "each") and (count := next((i.quantity for i in items if i.quantity), None)):
        for item in items:
            item.quantity = count
    for reference in (item.reference for item in items):
        # Only "add" reaches into the whole catalogue for a product that is not named in full.
        if (
            clause.verb not in ("add", "put")
            and not reference.product_ids
            and reference.among == "any"
        ):
            reference.among = "shown"
        elif reference.among == "cart":  # "put it in my cart" says where to, not where from
            reference.among = "any"
    return [
        CartEdit(verb="add", item=item.reference, quantity=item.quantity)
        for item in items or [_first([])]
        if item.quantity != 0
    ]


def _remove(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    if (sides := _split_at(spans, "except")) and any_has(spans, "all"):
        return _keep_only(clause, [span for span in sides[1] if not span.has("all")])
    return [
        CartEdit(verb="remove", item=item.reference, quantity=item.quantity)
        for item in items_in(spans) or [_first([])]
    ]


def _unwant(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    return _remove(clause, [span for span in spans if not span.has("not", "dont", "not_after")])


def _clear(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    if sides := _split_at(spans, "except"):
        return _keep_only(clause, sides[1])
    return [CartEdit(verb="remove", item=Reference(how_many="all", among="cart"))]


def _keep_only(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    items = items_in(spans)
    if len(items) == 1 and items[0].quantity is not None:
        return [CartEdit(verb="change", item=items[0].reference, quantity=items[0].quantity)]
    return [CartEdit(verb="keep_only", item=item.reference) for item in items]


def _restore(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    verb = "undo" if clause.verb_span.has("undo") else "restore"
    return [CartEdit(verb=verb, item=_first(spans).reference)]


def _change(clause: Clause, spans: Sequence[Span]) -> list[CartEdit]:
    if sides := _split_at(spans, "instead_of"):
        return [_replace(_first(sides[1]), _first(sides[0]))]
    if sides := _split_at(spans, "by"):
        item, step = map(_first, sides)
        is_down = clause.verb_span.has("fewer")
        verb = "remove" if is_down else "add"
        return [CartEdit(verb=verb, item=item.reference, quantity=step.quantity)]
    pivots = [i for i, span in enumerate(clause.spans) if span.has("into")]
    if pivots:
        before = [span for span in clause.spans[: pivots[0]] if span is not clause.verb_span]
        old = (_split_at(before, "from") or [before])[0] if not any_has(before, "cart") else before
        return [_replace(_first(old), _first(clause.spans[pivots[0] + 1 :]))]
    # No "to": in "make the first one 3" or "make that XL", what is new comes last.
    item = _first(spans)
    is_other_product = item.reference.identifies and (
        clause.verb != "change" or any_has(spans[:1], "it")
    )
    if is_other_product:
        return [_replace(_first([]), item)]
    old_reference = item.reference.model_copy(update={"choices": [], "definite": True})
    new = Item(Reference(choices=item.reference.choices), item.quantity, spans)
    return [] if new.is_blank else [_replace(Item(old_reference, None, []), new)]


def _replace(old: Item, new: Item) -> CartEdit:
    is_bare_number = not any_has([*old.spans, *new.spans], "counter", "quantity", "of", "only")
    return CartEdit(
        verb="change",
        item=old.reference,
        quantity=new.quantity,
        may_be_size=is_bare_number and any(span.shape == "number" for span in new.spans),
        replacement=new.reference if new.reference.identifies or new.reference.choices else None,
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
