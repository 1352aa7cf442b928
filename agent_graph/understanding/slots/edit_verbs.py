"""Decides whether a clause edits the cart, and how."""

from agent_graph.situation import Situation
from agent_graph.understanding.slots.amounts import take_amounts
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.implied_edits import implied_verb
from agent_graph.understanding.slots.references import items_in
from agent_graph.understanding.slots.spans import is_placed, may_follow_its_object, points
from shop.text.spans import any_has

SMALLEST_BUDGET = 20  # with nothing else to go by, a larger number is no quantity


def verb_meant(clause: Clause, situation: Situation) -> str | None:
    on_cart = situation.subject == "cart"
    if not (clause.names_cart or is_placed(clause.spans)) and _is_about_the_search(clause, on_cart):
        return None
    if clause.verb in (None, "take", "want"):
        return implied_verb(clause, situation)
    if clause.verb_span.has("put") and clause.verb in ("put", "remove"):
        if clause.has("in", "in_cart"):  # "drop it in"
            return "add" if clause.names_cart or clause.content or points(clause.spans) else None
        if clause.verb == "put":
            return "add" if clause.names_cart else None
    is_on_a_line = on_cart or clause.names_cart or _names_a_line(clause)
    return _stated_verb(clause, is_on_a_line, situation.has_lines)


def _stated_verb(clause: Clause, is_on_a_line: bool, has_lines: bool) -> str | None:
    match clause.verb:
        case "add":
            is_meant = not _leaves_a_choice(clause)
        case "remove":  # "remove it" is about the cart even beside a list; "drop the leather" not
            is_described = any(span.concepts and not span.is_kind for span in clause.content)
            is_meant = is_on_a_line or clause.names_something or not is_described
        case "change":  # beside a list, "change it to grey" is an edit, and "make it grey" a search
            is_exact = clause.has("double") or (clause.has("pronoun") and clause.has("into"))
            is_meant = is_on_a_line or (has_lines and is_exact)
        case "keep":
            is_meant = clause.has("only")
        case "clear":  # not "clear skin"
            is_meant = clause.names_cart or not clause.content
        case "cancel" | "forget":
            has_object = clause.names_something or clause.has("all") or clause.names_cart
            return "remove" if is_on_a_line and has_object else None
        case verb:
            is_meant = verb == "restore"
    return clause.verb if is_meant else None


def _leaves_a_choice(clause: Clause) -> bool:
    """With "add some popcorn", there is popcorn to be shown first."""
    is_open = clause.has("some") and not points(clause.spans) and len(items_in(clause.objects)) == 1
    return is_open or clause.has("shopping_list")


def _is_about_the_search(clause: Clause, on_cart: bool) -> bool:
    facets = {span.roles.get("facet") for span in clause.objects}
    if clause.has("criteria") or facets & {"price", "brand", "rating"}:  # "drop the budget"
        return True
    may_be_money = clause.has("currency") or not (on_cart or clause.has_name or clause.has("into"))
    if may_be_money and any(c.facet == "price" for c in take_amounts(clause.spans, "")[0]):
        return True  # "make it under 50"
    if (
        on_cart
        or clause.names_something
        or clause.has("counter")
        or any(s.unit for s in clause.spans)
    ):
        return False
    return clause.has("to") and any(
        (s.number or 0) > SMALLEST_BUDGET for s in clause.spans
    )  # 加到三百


def _names_a_line(clause: Clause) -> bool:
    spans = clause.objects
    if is_placed(spans):
        return True
    pivot = next((i for i, span in enumerate(clause.spans) if span.has("into")), None)
    if clause.verb == "change" and not Clause(clause.spans[:pivot]).names_something:
        return any_has(spans, "quantity", "counter")  # "switch to pants" is a search
    is_owned = any_has(spans, "the", "my", "object_first") or may_follow_its_object(
        clause.verb_span
    )
    return any(span.parts or (is_owned and (span.is_kind or span.is_name)) for span in spans)
