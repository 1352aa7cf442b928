"""The checkout node's handling of charges, coupons and addresses."""

from agent_graph.acts import Amend, CheckOut
from agent_graph.events import Clarification
from agent_graph.questions import WhatAddress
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
        await _set_coupon(step, act.coupon, is_quoted_next=act.checks_out)
    if act.lacks == "coupon":
        step.say("how_to_use_coupon")
    if act.lacks == "address" or act.is_unsure:
        ask_for_address(step, checks_out=act.checks_out, candidate=act.address)
    elif act.address is not None:
        await _set_address(step, act)
    if act.checks_out and not step.question:
        step.queue_next(CheckOut())


async def _set_coupon(step: Step, code: str, *, is_quoted_next: bool) -> None:
    try:
        terms = await step.shop.checkout.update_terms(step.actor.at("coupon"), coupon=code)
    except InvalidError as refusal:
        step.say_text(step.voice.refusal(refusal))
        return
    if not code:
        step.say("coupon_removed")
    elif terms.hand_off_to:
        step.say("coupon_passed_on", coupon=terms.coupon, store=terms.hand_off_to)
    elif terms.coupon:
        step.say("coupon_applied", coupon=terms.coupon)
        if terms.charges and not is_quoted_next:
            step.say("to_pay", total=terms.total)
            step.say_text(step.voice.prose(_charges(step, terms)))
    explain_unused_coupon(step, terms)


def explain_unused_coupon(step: Step, terms: Terms) -> None:
    if unused := terms.unused_coupon:
        step.say(unused.reason, coupon=unused.code, minimum=unused.minimum)


async def _set_address(step: Step, act: Amend) -> None:
    """The address stays out of the reply and the summary, since a model may be shown those."""
    try:
        await step.shop.checkout.update_terms(step.actor.at("address"), address=act.address)
    except InvalidError as refusal:
        step.say_text(step.voice.refusal(refusal))
        ask_for_address(step, checks_out=act.checks_out)
        return
    if not act.checks_out:
        step.say("address_saved" if act.address else "address_removed")


def ask_for_address(step: Step, *, checks_out: bool, candidate: str | None = None) -> None:
    say = step.voice.say
    prompt = Clarification(question=say("what_address"), options=[])
    if candidate:
        prompt.question = say("is_it_the_address", address=candidate)
        prompt.options = [say("option_yes"), say("option_no")]
    step.question = WhatAddress(prompt=prompt, checks_out=checks_out, candidate=candidate)
