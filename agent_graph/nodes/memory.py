"""Keeps what outlasts a thread: preferences, and opinions of products."""

from babel import Locale

from agent_graph.acts import Rate, Reference, Remember
from agent_graph.nodes.proposals import question_about
from agent_graph.nodes.references.products import chosen_products
from agent_graph.replies.voice import Voice
from agent_graph.step import Step, StopAct, handles_act
from shop.search.passages import says
from shop.text.glossary import glossary
from tools.preferences import Preference, allergies_in, update_preferences


@handles_act
async def memory(step: Step, act: Remember | Rate) -> None:
    await step.shop.idempotency.check_fence(step.actor)  # the shopper may have been erased
    await (_rate(step, act) if isinstance(act, Rate) else _remember(step, act))


async def _rate(step: Step, act: Rate) -> None:
    act.products = act.products or [Reference()]
    products = [product for ref in act.products for product in await chosen_products(step, ref)]
    for product in products:
        await step.shop.feedback.record(step.actor.shopper_id, product.id, act.signal)
    step.memory.focus, step.memory.subject = [product.id for product in products], "product"
    warner = await step.warner()
    step.warn(warning for product in products for warning in warner.warnings(product))
    step.say("liked" if all(map(warner.allows, products)) else "noted", title=products)


async def _remember(step: Step, act: Remember) -> None:
    if act.asks_first:
        confirmed = act.model_copy(update={"asks_first": False})
        raise StopAct(await question_about(confirmed, step.voice, step.shop))
    named = [wording for value in act.forget_values for wording in glossary().wordings(value)]
    dropped = [
        preference
        for preference in await step.preferences()
        if preference.kind in act.forget and (not named or says(preference.value, named))
    ]
    step.context.prefetch.may_have_preferences = True
    kept: list[Preference] = await step.use(
        update_preferences, remember=act.preferences, forget=[p.key for p in dropped]
    )
    topic, allergies = step.memory.topic, [preference.value for preference in dropped]
    topic.criteria = [c for c in topic.criteria if not (c.excluded and c.label in allergies)]
    step.memory.language = next((p.value for p in kept if p.kind == "language"), None)
    step.voice = Voice(step.memory.language or step.voice.language, step.shop.vocabulary.last_read)
    step.say(
        "remembers" if kept else "remembers_nothing", what=[_worded(step.voice, p) for p in kept]
    )
    if allergies_in(act.preferences):
        cart = await step.shop.carts.view(step.actor.shopper_id)
        if warnings := (await (await step.warner()).cart(cart)).warnings:
            step.say("check_your_cart")
            step.warn(warnings)


def _worded(voice: Voice, preference: Preference) -> str:
    value: str | None = preference.value
    if preference.kind == "language":
        value = Locale(preference.value).get_display_name(voice.language)
    return voice.say(f"preference_{preference.kind}", value=value)
