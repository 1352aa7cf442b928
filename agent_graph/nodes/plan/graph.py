"""The `plan` subgraph: makes or edits the thread's plan, or hands it to the cart."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal

from langgraph.graph import END, START, StateGraph

from agent_graph.acts import EditPlan, MakePlan, Search
from agent_graph.context import Context
from agent_graph.events import Clarification
from agent_graph.nodes.plan.editing import edited_draft
from agent_graph.nodes.plan.filling import Draft, choose_products, start_filling
from agent_graph.nodes.plan.fit import same_kind
from agent_graph.nodes.plan.lacks import lack_of, name_of
from agent_graph.nodes.plan.needs import list_needs
from agent_graph.nodes.plan.showing import show_plan, tell_changes, tell_doubts
from agent_graph.nodes.plan.to_cart import to_cart
from agent_graph.nodes.retrieval.tool_node import retrieval
from agent_graph.nodes.retrieval.topics import with_exclusions
from agent_graph.plan import Need, Plan
from agent_graph.questions import WhatGoods
from agent_graph.state import State
from agent_graph.step import Handover, Step, StopAct, handles_act
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.text.atoms import key_of
from shop.text.glossary import glossary

FEW = 3  # products


@handles_act
async def draft_plan(step: Step, act: MakePlan) -> Handover:
    needs, triggers = await list_needs(step, act)
    said = act.search.criteria
    if act.goods:  # "I have no tools, so I need a hammer and a drill" rules out neither
        said = [c for c in said if not any(same_kind(need.kind, c) for need in needs)]
    unwanted = [*act.owned, *(criterion for criterion in said if criterion.excluded)]
    needs = [need for need in needs if not any(same_kind(need.kind, c) for c in unwanted)]
    if not needs:
        raise _no_plan(step, act)
    purposes = [trigger for _, recipe in step.context.skills.recipes for trigger in recipe.triggers]
    for_all = [_for_every_need(c, purposes) for c in said if _holds_for_all(c)]
    if act.people:
        for_all = [criterion for criterion in for_all if criterion.facet != "audience"]
    made = Plan(
        needs=needs,
        budget=act.budget or _earlier_budget(step, act),
        people=act.people or 1,
        criteria=with_exclusions(for_all, step.memory.topic.criteria),
        purpose=" ".join(triggers[:1]),
    )
    return await start_filling(step, Draft(made, made.needs))


def _no_plan(step: Step, act: MakePlan) -> StopAct:
    if not act.is_explicit:
        return StopAct(instead=[act.search])
    step.drop_acts_needing_results()
    prompt = Clarification(question=step.voice.say("no_recipe"), options=[])
    return StopAct(WhatGoods(prompt=prompt, act=act))


def _earlier_budget(step: Step, act: MakePlan) -> Decimal | None:
    """That of a need, or of the plan that a list replaces. A limit for one product is not one."""
    memory, topic = step.memory, step.memory.topic
    if memory.plan and memory.plan.product_ids == memory.shown:
        return memory.plan.budget if act.goods else None
    prices = (c.maximum for c in topic.criteria if c.facet == "price" and c.source == "said")
    return next(prices, None) if topic.need or not topic.kind else None


def _holds_for_all(criterion: Criterion) -> bool:
    if criterion.excluded:
        return criterion.facet != "product"
    is_a_wish = criterion.strength == "required" or criterion.facet in ("audience", "option")
    is_a_wish |= any(glossary().concept(key_of(value), "quality") for value in criterion.values)
    return is_a_wish and criterion.facet not in ("kind", "price", "measure")


def _for_every_need(criterion: Criterion, purposes: list[str]) -> Criterion:
    """A purpose only ranks: any bottle will do for a hike."""
    is_wish = criterion.facet == "feature" and not criterion.excluded
    is_purpose = is_wish and says(" | ".join(purposes), criterion.wordings(covered=False))
    return criterion.model_copy(update={"strength": "hint"}) if is_purpose else criterion


@handles_act
async def edit_plan(step: Step, act: EditPlan) -> Handover | None:
    if not (earlier := step.memory.plan):
        raise step.give_up("no_plan")
    if act.verb == "to_cart":
        await to_cart(step, act, earlier)
        return None
    edited = earlier.model_copy(deep=True)
    edited.criteria = with_exclusions(edited.criteria, step.memory.topic.criteria)
    with _card_if_refused(step, earlier):
        return await start_filling(step, await edited_draft(step, act, edited))


@contextmanager
def _card_if_refused(step: Step, plan: Plan) -> Iterator[None]:
    """Edits in a row leave the card to the last, which owes it even if it changes nothing."""
    try:
        yield
    except StopAct as refusal:
        if plan.owes_card and not (refusal.question or step.is_followed_by("edit_plan")):
            refusal.instead = [EditPlan(verb="view")]
        raise


@handles_act
async def present_plan(step: Step, draft: Draft) -> None:
    if isinstance(step.act, EditPlan) and (earlier := step.memory.plan):
        with _card_if_refused(step, earlier):
            _check_edit(step, step.act, earlier, draft)
        if draft.aim == "save" and draft.plan.product_ids == earlier.product_ids:
            _drop_the_dearest_extra(step, draft)
        await tell_changes(step, earlier, draft.plan)
    if isinstance(step.act, MakePlan):
        _keep_what_is_sold(step, step.act, draft.plan)
    await show_plan(step, draft.plan)
    tell_doubts(step, draft.plan, draft.shortlists)


def _keep_what_is_sold(step: Step, act: MakePlan, made: Plan) -> None:
    """An extra that is not sold is not worth a word. Raises `StopAct` if nothing is sold."""
    made.needs = [need for need in made.needs if need.essential or need.lack != "not_sold"]
    if not made.needs:  # a search for the need goes further afield, or says that nothing helps
        firm = [c for c in act.search.criteria if c.excluded or c.facet == "price"]
        search = Search(criteria=firm, said=act.purpose, is_need=True, scope="fresh")
        raise StopAct(instead=[search])
    if all(need.lack == "not_sold" for need in made.needs):
        step.drop_acts_needing_results()
        names = [name_of(step, need) for need in made.needs]
        raise step.give_up("plan_nothing_sold", needs=step.voice.listed(names, "or_gap"))
    essentials = [need for need in made.needs if need.essential]
    if essentials and all(need.lack == "not_sold" for need in essentials) and len(made.met) < FEW:
        step.say("plan_little")


def _check_edit(step: Step, act: EditPlan, earlier: Plan, draft: Draft) -> None:
    """Raises `StopAct` if the edit cannot be made, or would push something else out."""
    failed = [need for need in draft.open if need.lack]
    evicted = [s.need for s in draft.shortlists if s.need.lack == "over_budget"]
    if draft.aim == "keep" and (failed or evicted):
        for need in failed:
            if act.relation == "cheaper" and need.lack in ("ruled_out", "not_sold"):
                raise step.give_up("already_cheapest", need=name_of(step, need))
            step.say_text(lack_of(step, [need], _why_not(need)))
        raise step.give_up("plan_same" if failed else "plan_no_room")


def _drop_the_dearest_extra(step: Step, draft: Draft) -> None:
    """The last way to save. Raises `StopAct` if the plan has only essentials."""
    extras = [s for s in draft.shortlists if s.need.product_id and not s.need.essential]
    if not extras or len(draft.plan.met) == 1:
        raise step.give_up("no_cheaper")
    dearest = max(extras, key=lambda shortlist: shortlist.least_cost).need
    draft.plan.needs = [need for need in draft.plan.needs if need is not dearest]
    step.say("plan_all_cheapest")


def _why_not(need: Need) -> str:
    is_a_swap = any(c.facet == "product" and c.excluded for c in need.criteria)
    return "no_other" if is_a_swap and need.lack != "over_budget" else str(need.lack)


async def _make_or_edit(state: State) -> str:
    return "draft_plan" if state["agenda"][0]["act"] == "make_plan" else "edit_plan"


def _search_or(node: str) -> Callable[[State], Awaitable[str]]:
    """Routes to the search if there are tool calls, or else to `node` unless the act has ended."""

    async def route(state: State) -> str:
        if state["tool_messages"]:
            return "search_catalog"
        return node if state["progress"] else END

    return route


plan = (
    StateGraph(State, Context)
    .add_node("draft_plan", draft_plan)
    .add_node("edit_plan", edit_plan)
    .add_node("search_catalog", retrieval)
    .add_node("choose_products", choose_products)
    .add_node("present_plan", present_plan)
    .add_conditional_edges(START, _make_or_edit, ["draft_plan", "edit_plan"])
    .add_conditional_edges("draft_plan", _search_or("choose_products"), ["search_catalog", END])
    .add_conditional_edges(
        "edit_plan", _search_or("choose_products"), ["search_catalog", "choose_products", END]
    )
    .add_edge("search_catalog", "choose_products")
    .add_conditional_edges(
        "choose_products", _search_or("present_plan"), ["search_catalog", "present_plan", END]
    )
    .add_edge("present_plan", END)
    .compile(name="plan")
)
