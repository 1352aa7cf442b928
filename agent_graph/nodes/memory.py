"""Keeps what outlasts a thread: preferences, and opinions of products."""

from collections.abc import Sequence

from babel import Locale

from agent_graph.acts import Rate, Reference, Remember
from agent_graph.events import CriteriaCard
from agent_graph.nodes.proposals import question_about
from agent_graph.nodes.references.products import chosen_products
from agent_graph.replies.voice import Voice
from agent_graph.step import Step, StopAct, handles_act
from shop.search.passages import says
from shop.text.glossary import glossary
from shop.text.ingredients.families import ingredient_called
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
    dropped = [
        preference
        for preference in await step.preferences()
        if preference.kind in act.forget and _is_named(preference.value, act.forget_values)
    ]
    if act.asks_first and (dropped or act.preferences):
        confirmed = act.model_copy(update={"asks_first": False})
        raise StopAct(await question_about(confirmed, step.voice, step.shop))
    step.context.prefetch.may_have_preferences = True
    kept: list[Preference] = await step.use(
        update_preferences, remember=act.preferences, forget=[p.key for p in dropped]
    )
    topic, lifted = step.memory.topic, [preference.value for preference in dropped]
    is_withdrawal = bool(act.forget_values) and "size" not in act.forget
    lifted += act.forget_values if is_withdrawal and not act.asks_first else []
    topic.criteria = [
        c for c in topic.criteria if not (c.excluded and lifted and _is_named(c.label, lifted))
    ]
    step.memory.language = next((p.value for p in kept if p.kind == "language"), None)
    step.voice = Voice(step.memory.language or step.voice.language, step.shop.vocabulary.last_read)
    if gone := allergies_in(dropped):
        step.say("no_longer_avoided", what=[thing.name for thing in gone])
    if kept or (step.is_last and not gone):
        what = [_worded(step.voice, preference) for preference in kept]
        step.say("remembers" if kept else "remembers_nothing", what=what)
    if allergies_in(act.preferences) and step.is_last:  # or else the search shows the chips
        _send_chips(step, kept)
    if allergies_in(act.preferences):
        cart = await step.shop.carts.view(step.actor.shopper_id)
        if warnings := (await (await step.warner()).cart(cart)).warnings:
            step.say("check_your_cart")
            step.warn(warnings)


def _is_named(value: str, names: Sequence[str]) -> bool:
    """Naming nothing names all. "Not allergic to almonds" leaves an allergy to nuts."""
    if ingredient := ingredient_called(value):
        return not names or ingredient in map(ingredient_called, names)
    return not names or says(value, [word for name in names for word in glossary().wordings(name)])


def _send_chips(step: Step, kept: Sequence[Preference]) -> None:
    criteria = [thing.criterion for thing in allergies_in(kept)]
    for criterion in criteria:
        criterion.label = step.voice.criterion(criterion, step.currency)
    step.emit(CriteriaCard(criteria=criteria, sort="relevance"))


def _worded(voice: Voice, preference: Preference) -> str:
    value: str | None = preference.value
    if preference.kind == "language":
        value = Locale(preference.value).get_display_name(voice.language)
    return voice.say(f"preference_{preference.kind}", value=value)
