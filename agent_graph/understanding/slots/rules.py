"""The rules, in order. Each gives acts for the clauses that it knows, and None for the others."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast

from agent_graph.acts import CancelOrder, Chat, CheckOut, ListOrders, Remark, ViewCart
from agent_graph.roles import Roles
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.edit_verbs import verb_meant
from agent_graph.understanding.slots.edits import cart_edit
from agent_graph.understanding.slots.plan_edits import plan_edit
from agent_graph.understanding.slots.preferences import memory
from agent_graph.understanding.slots.product_talk import (
    Acts,
    comparison,
    decision,
    opinion,
    product_question,
    references_in,
)
from agent_graph.understanding.slots.spans import is_placed
from agent_graph.understanding.slots.verbs import EDIT_VERBS
from shop.text.spans import any_has, at

# Words that give a clause no request of its own.
_IDLE: Roles = (
    "remark",
    "yes",
    "no",
    "filler",
    "retract",
    "asks",
    "asks_anywhere",
    "is",
    "it",
    "praise",
    "a",
    "the",
    "for",
    "can",
    "my",
    "to",
    "of",
    "in",
    "too",
    "of_modifier",
    "maybe",
    "now",
    "please",
    "actually",
    "not",
    "dont",
    "with",
    "if",
    "all",
    "also",
    "by",
    "which",
)


def orders(clause: Clause, situation: Situation) -> Acts:
    is_undone = clause.verb in ("cancel", "restore", "remove") or clause.has("anymore")
    is_meant = (clause.has("orders") and not clause.has("cart")) or (
        clause.verb == "cancel" and situation.subject == "order" and not clause.has("cart", "facet")
    )
    if is_undone and is_meant and not (clause.verb == "remove" and clause.names_something):
        if (
            clause.mood == "command"
            or clause.has("anymore")
            or (clause.mood == "question" and clause.has("can") and not clause.has("how"))
        ):
            return [CancelOrder(products=references_in(clause.objects)[:1])]
        return [Chat(remark="how_to_cancel" if clause.mood == "question" else "unchanged")]
    is_looked_up = (
        clause.verb in (None, "find", "about", "want", "take") and not clause.names_something
    )
    return [ListOrders()] if clause.has("orders") and is_looked_up else None


def checkout(clause: Clause, situation: Situation) -> Acts:
    if clause.verb != "checkout" and not _buys_the_cart(clause, situation):
        return None
    after_verb = at(clause.spans, clause.spans.index(clause.verb_span) + 1)
    has_object = after_verb.is_relevant or after_verb.has(
        "the", "a", "it", "them", "position", "your"
    )
    is_looking = has_object and clause.names_something and not clause.has("cart", "orders")
    if clause.verb_span.has("also_means_look") and is_looking:  # "check out your watches"
        clause.verb = "find"
        return None
    if clause.verb_span.has("facet") and any(span.number for span in clause.spans):
        return None  # "I can pay 50"
    if clause.mood in ("negated", "hypothetical") or any_has(
        clause.objects, "retract", "not_after"
    ):
        return [Chat(remark="not_ordering")]
    if clause.has("how") or (clause.mood == "question" and not clause.has("can")):
        return [Chat(remark="how_to_order")]
    if clause.verb_span.has("buy") and clause.names_something and situation.subject != "cart":
        # 下单第二个 (order the second) adds it first.
        return [*(cart_edit(replace(clause, verb="take"), situation) or []), CheckOut()]
    return [CheckOut()]


def _buys_the_cart(clause: Clause, situation: Situation) -> bool:
    """The "it" of "buy it" is the cart once that is filled, and else the product at hand."""
    if not clause.verb_span.has("buy") or clause.names_something or clause.content:
        return False
    is_vague = any(span.number is not None or span.is_content for span in clause.objects)
    if is_vague or clause.has("anything", "any", "a", "other", "size", "which_one"):
        return clause.has("cart", "in_cart")
    is_plain = clause.mood == "command" and not clause.has("now", "cart", "in_cart")
    return situation.subject == "cart" or not is_plain


def cart_view(clause: Clause, situation: Situation) -> Acts:
    asks_total = clause.has("total") and not clause.content and not clause.has("facet", "bound")
    if not (clause.has("cart", "in_cart") or asks_total) or clause.has("how"):
        return None
    is_edit = clause.verb in EDIT_VERBS or verb_meant(clause, situation)
    return (
        [ViewCart()]
        if not is_edit or (clause.mood == "question" and not is_placed(clause.spans))
        else None
    )


def small_talk(clause: Clause, situation: Situation) -> Acts:
    remarks = [cast(Remark, span.roles["remark"]) for span in clause.spans if span.has("remark")]
    has_kind = any(span.is_kind for span in clause.spans)
    is_request = clause.verb == "find" or clause.mood != "question"
    is_described = clause.has("bound", "between", "currency") or (
        clause.verb == "find" and bool(clause.content)
    )
    wants_goods = is_request and (has_kind or is_described)
    for remark in ("person", "policy", "haggling", "recap"):
        if remark in remarks and not wants_goods:
            return [Chat(remark=remark)]
    is_idle = all(span.shape == "mark" or span.has(*_IDLE) for span in clause.spans)
    if situation.subject != "nothing" and clause.has("it") and clause.has("topic", "measured"):
        return None  # "how heavy is it?"
    if not is_idle or clause.has("sort_hint", "more", "other", "anything", "dont_mind"):
        return None
    if clause.has("not", "dont") and clause.has("it") and situation.subject != "nothing":
        return None  # "not that one"
    if remarks or clause.has("yes"):
        return [Chat(remark=remarks[0] if remarks else "nothing_pending")]
    return [Chat(remark="unchanged" if clause.has("no", "retract") else "unclear")]


RULES: Sequence[Callable[[Clause, Situation], Acts]] = (
    memory,
    plan_edit,
    orders,
    checkout,
    comparison,
    decision,
    cart_view,
    cart_edit,
    opinion,
    small_talk,
    product_question,
)
