"""Builds cart edits and checkouts."""

from typing import cast

from agent_graph.acts import Amend, CartEdit, Chat, CheckOut, Consult, EditCart, ViewCart
from agent_graph.understanding.classifier.features import PRODUCT, with_names_masked
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.keyless.plans import edit_plan
from agent_graph.understanding.keyless.request import Acts, Builders, Request
from agent_graph.understanding.keyless.searches import find, refine
from agent_graph.understanding.slots.edits import Change, EditSlots, read_edits
from agent_graph.understanding.slots.references import items_in
from agent_graph.understanding.slots.spans import is_placed
from agent_graph.understanding.slots.terms import looks_like_a_code
from agent_graph.understanding.write_gate import judge_edit, judge_purchase
from shop.text.spans import any_has

CHANGES: tuple[Intent, ...] = ("add", "remove", "change", "clear", "undo")
SURE_PICK = 0.9  # from this probability, "I'll take ..." picks a product that was never shown


def edit(request: Request, intent: Intent) -> Acts:
    # While the plan is on show, "drop the tent" is about the plan unless it names the cart.
    if plan_edits := edit_plan(request, intent):
        return plan_edits
    slots = read_edits(request.clauses, cast(Change, intent))
    is_named = any(edit.item.identifies for edit in slots.edits)
    if intent == "change" and not (is_named or request.situation.has_lines):
        return refine(request, intent)  # with nothing in the cart, "make it black" is a search
    if not slots.edits or all(span.is_content for span in request.spans):
        return None  # a bare name asks to see the product
    # With nothing shown yet, "a blue mug, please" describes a wish and picks no product.
    is_picked = slots.is_stated or PRODUCT in with_names_masked(request.spans)
    is_picked |= any_has(request.spans, "cart", "in_cart") or _counts_a_name(request, slots)
    is_picked |= request.probability("add") >= SURE_PICK and slots.clauses[-1].verb == "take"
    if not (request.has_context or (is_named and is_picked)):
        return find(request, intent) if is_named and intent == "add" else None
    probability = request.probability(*CHANGES if slots.is_stated else [intent])
    off_topic, situation = request.probability("off_topic"), request.situation
    verdict = judge_edit(probability, off_topic, slots, situation, is_alone=request.is_alone)
    if verdict == "drop":
        return hold(request, intent)
    return [EditCart(edits=slots.edits, asks_first=verdict == "ask")]


def _counts_a_name(request: Request, slots: EditSlots) -> bool:
    is_counted = any(edit.quantity and not edit.may_be_size for edit in slots.edits)
    is_terse = len(request.clauses) == 1 and not any_has(request.spans, "a", "want", "find")
    return is_counted and is_terse and request.clauses[0].has_name


def hold(request: Request, intent: Intent) -> Acts:
    is_about_ordering = request.situation.is_quoted or any_has(request.spans, "checkout")
    return [Chat(remark="not_ordering" if is_about_ordering else "unchanged")]


def check_out(request: Request, intent: Intent) -> Acts:
    """It only asks for a quote, which the shopper must still approve."""
    asking = [clause for clause in request.clauses if clause.verb == "checkout"]
    if not asking and any(clause.verb in ("remove", "clear") for clause in request.clauses):
        return None
    is_hedged = any_has(request.spans, "if", "maybe", "reported", "past")
    moods = ("negated", "hypothetical") if is_hedged else ("negated",)
    if asking and all(clause.mood in moods for clause in asking):
        return [Chat(remark="not_ordering")]
    if asking and all(clause.mood == "question" and not clause.has("can") for clause in asking):
        return [Chat(remark="how_to_order")]
    commands = [clause for clause in request.clauses if clause.mood == "command"]
    spans = [span for clause in commands if is_placed(clause.spans) for span in clause.spans]
    items = [item for item in items_in(spans) if item.reference.position]
    if items and request.situation.subject != "cart":  # 下单第二个 (order the second) adds it first
        edits = [CartEdit(verb="add", item=i.reference, quantity=i.quantity) for i in items]
        verdict = judge_purchase(request.probability("check_out", "add"), spans)
        return [EditCart(edits=edits, asks_first=verdict == "ask"), CheckOut()]
    return [CheckOut()]


def terms(request: Request, intent: Intent) -> Acts:
    """A coupon or an address that `terms.py` could not read from its patterns."""
    checks_out = request.situation.is_quoted
    if intent == "address":
        form = Amend(lacks="address", checks_out=checks_out)
        # With nothing in the cart it may be about a placed order, which the documents may cover.
        is_shopping = checks_out or request.situation.has_lines
        return [form if is_shopping else Consult(question=request.text, otherwise=[form])]
    match list(filter(looks_like_a_code, request.text.split())):
        case [code] if code.isascii() and code.isalnum():
            return [Amend(coupon=code, checks_out=checks_out)]
    return [Amend(lacks="coupon", checks_out=checks_out)]


BUILDERS: Builders = {
    **dict.fromkeys(CHANGES, edit),
    "view_cart": lambda *_: [ViewCart()],
    "hold": hold,
    "check_out": check_out,
    "coupon": terms,
    "address": terms,
}
