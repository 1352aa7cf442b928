"""The checkout node's handling of charges and coupons."""

from agent_graph.acts import Amend, CheckOut
from agent_graph.events import Clarification, FormField
from agent_graph.nodes.address import amend_address
from agent_graph.questions import WhatCoupon
from agent_graph.step import Step
from shop.checkout.checkout import Quote
from shop.checkout.terms import Terms
from shop.infra.errors import InvalidError


def confirmation_question(step: Step, quote: Quote) -> str:
    say, bill = step.voice.say, {"total": quote.total, "lines": quote.lines}
    if quote.hand_off_to:
        return say("confirm_hand_off", store=quote.hand_off_to, **bill)
    if not (quote.charges or quote.address):
        return say("confirm_order", **bill)
    where = [say("delivered_to", address=quote.address)] if quote.address else []
    total = say("comes_to", **bill)
    return step.voice.prose([total, *_charges(step, quote), *where, say("shall_i_order")])


def _charges(step: Step, terms: Terms) -> list[str]:
    if not (charges := terms.charges):
        return []
    say = step.voice.say
    parts = [say("part_goods", amount=charges.subtotal)]
    if charges.discount:
        parts.append(say("part_discount", amount=charges.discount, coupon=terms.coupon))
    if delivery := charges.delivery:
        parts.append(say("part_delivery" if delivery.amount else "part_free", amount=delivery))
    if tax := charges.tax:
        parts.append(say("part_tax_included" if tax.included else "part_tax", amount=tax.amount))
    return [say("made_up_of", parts=say("clause_gap").join(parts))]


async def amend(step: Step, act: Amend) -> None:
    """A refused coupon does not cost the shopper the address that came with it."""
    if act.coupon is not None:
        await _set_coupon(step, act, act.coupon)
    if act.lacks == "coupon":
        _ask_for_coupon(step, act)
    elif act.lacks or act.form or act.address is not None:
        await amend_address(step, act)
    if act.checks_out and not step.question:
        step.queue_next(CheckOut())


def _ask_for_coupon(step: Step, act: Amend, error: str | None = None) -> None:
    say = step.voice.say
    code = FormField(name="coupon", label=say("field_coupon"), value=act.coupon or "", error=error)
    prompt = Clarification(question=say("what_coupon"), options=[], fields=[code])
    step.question = WhatCoupon(prompt=prompt, checks_out=act.checks_out)


async def _set_coupon(step: Step, act: Amend, code: str) -> None:
    try:
        terms = await step.shop.checkout.update_terms(step.actor.at("coupon"), coupon=code)
    except InvalidError as refusal:
        reason = step.say_text(step.voice.refusal(refusal))
        if act.was_asked:
            _ask_for_coupon(step, act, reason)
        return
    if not code:
        step.say("coupon_removed")
    elif terms.hand_off_to:
        step.say("coupon_passed_on", coupon=terms.coupon, store=terms.hand_off_to)
    elif terms.coupon:
        step.say("coupon_applied", coupon=terms.coupon)
        if terms.charges and not act.checks_out:
            step.say("to_pay", total=terms.total)
            step.say_text(step.voice.prose(_charges(step, terms)))
    explain_unused_coupon(step, terms)


def explain_unused_coupon(step: Step, terms: Terms) -> None:
    if unused := terms.unused_coupon:
        step.say(unused.reason, coupon=unused.code, minimum=unused.minimum)
