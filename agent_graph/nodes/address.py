"""The form for the delivery address. Replies leave the address out, since a model may see them."""

from agent_graph.acts import Amend
from agent_graph.events import Clarification, FormField
from agent_graph.questions import WhatAddress
from agent_graph.step import Step
from shop.checkout.address_fields import CONTACT, Delivery
from shop.checkout.terms import LONGEST_ADDRESS, SHORTEST_ADDRESS
from shop.infra.errors import InvalidError

_AUTOCOMPLETE = {"name": "name", "contact": "tel", "address": "street-address"}


async def amend_address(step: Step, act: Amend) -> None:
    form = act.form or Delivery.of(act.address or "")
    if act.lacks and not act.form:
        await _open_form(step, act)
    elif act.lacks or act.is_unsure:
        _ask(step, act, form)
    elif errors := _errors(step, form) if act.form else {}:
        _ask(step, act, form, errors)
    else:
        await _save(step, act, form)


async def _open_form(step: Step, act: Amend) -> None:
    terms = await step.shop.checkout.current_terms(step.actor.shopper_id)
    stored = Delivery.of(terms.address or "")
    if terms.hand_off_to:
        step.say("address_at_store", store=terms.hand_off_to)
    elif not (terms.address or step.shop.settings.require_address):
        step.say("address_not_taken")
    elif act.address and (act.is_unsure or not terms.address):
        draft = Delivery.of(stored.replaced_by(act.address))
        _ask(step, act.model_copy(update={"is_unsure": True}), draft)
    else:
        _ask(step, act, stored)


def _errors(step: Step, form: Delivery) -> dict[str, str]:
    is_address = len(form.address) >= SHORTEST_ADDRESS and any(map(str.isalpha, form.address))
    is_valid = {
        "name": any(map(str.isalpha, form.name)),
        "contact": not form.contact or CONTACT.fullmatch(form.contact),
        "address": is_address and len(form.line) <= LONGEST_ADDRESS,
    }
    wrong = (name for name, valid in is_valid.items() if not valid)
    return {name: step.say(f"{name}_invalid", limit=LONGEST_ADDRESS) for name in wrong}


async def _save(step: Step, act: Amend, form: Delivery) -> None:
    line = form.line if act.form else act.address
    try:
        await step.shop.checkout.update_terms(step.actor.at("address"), address=line)
    except InvalidError as refusal:
        _ask(step, act, form, {"address": step.say_text(step.voice.refusal(refusal))})
        return
    if not act.checks_out:
        step.say("address_saved" if line else "address_removed")


def _ask(step: Step, act: Amend, form: Delivery, errors: dict[str, str] | None = None) -> None:
    say = step.voice.say
    fields = [
        FormField(
            name=name,
            label=say(f"field_{name}"),
            value=value,
            required=name != "contact",
            autocomplete=_AUTOCOMPLETE[name],
            error=(errors or {}).get(name),
        )
        for name, value in form
    ]
    is_again = form.address or (act.lacks and act.form)
    question = say("correct_address" if is_again else "what_address")
    prompt = Clarification(question=question, options=[], fields=fields)
    candidate = form.line if act.is_unsure and form.address else None
    if candidate:
        prompt.question = say("is_it_the_address", address=candidate)
        prompt.options = [say("option_yes"), say("option_no")]
    step.question = WhatAddress(prompt=prompt, checks_out=act.checks_out, candidate=candidate)
