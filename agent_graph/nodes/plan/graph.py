"""The `plan` subgraph: makes or edits the thread's plan, or hands it to the cart."""

from collections.abc import Awaitable, Callable

from langgraph.graph import END, START, StateGraph

from agent_graph.acts import CartEdit, EditCart, EditPlan, MakePlan, Reference
from agent_graph.context import Context
from agent_graph.nodes.plan.editing import edited_draft, same_kind
from agent_graph.nodes.plan.filling import Draft, choose_products, start_filling
from agent_graph.nodes.plan.needs import list_needs
from agent_graph.nodes.plan.showing import lack_of, show_plan, tell_changes, tell_what_is_missing
from agent_graph.nodes.retrieval.tool_node import retrieval
from agent_graph.nodes.retrieval.topics import with_exclusions
from agent_graph.plan import Plan
from agent_graph.state import State
from agent_graph.step import Handover, Step, StopAct, handles_act
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.text.atoms import key_of
from shop.text.glossary import glossary


@handles_act
async def draft_plan(step: Step, act: MakePlan) -> Handover:
    needs, triggers = await list_needs(step, act)
    said = act.search.criteria
    if act.goods:  # "I have no tools, so I need a hammer and a drill" rules out neither
        said = [c for c in said if not any(same_kind(need.kind, c) for need in needs)]
    unwanted = [*act.owned, *(criterion for criterion in said if criterion.excluded)]
    needs = [need for need in needs if not any(same_kind(need.kind, c) for c in unwanted)]
    if not needs and act.is_explicit:
        step.drop_acts_needing_results()
        raise step.give_up("no_recipe")
    if not needs:
        raise StopAct(instead=[act.search])
    purpose = [w for trigger in triggers[:1] for w in glossary().wordings(trigger)]
    for_all = [criterion for criterion in said if _holds_for_all(criterion, purpose)]
    made = Plan(
        needs=needs,
        budget=act.budget,
        criteria=with_exclusions(for_all, step.memory.topic.criteria),
        purpose=" ".join(purpose[:1]),
    )
    return await start_filling(step, Draft(made, made.needs))


def _holds_for_all(criterion: Criterion, purpose: list[str]) -> bool:
    """Whether it applies to every need. The purpose doesn't: any bottle will do for a hike."""
    if criterion.excluded:
        return criterion.facet != "product"
    is_purpose = says(" | ".join(criterion.values), purpose)
    is_a_wish = criterion.strength == "required" or criterion.facet in ("audience", "option")
    is_a_wish |= any(glossary().concept(key_of(value), "quality") for value in criterion.values)
    return is_a_wish and not is_purpose and criterion.facet not in ("kind", "price", "measure")


@handles_act
async def edit_plan(step: Step, act: EditPlan) -> Handover | None:
    if not (earlier := step.memory.plan):
        raise step.give_up("no_plan")
    if act.verb == "to_cart":
        _to_cart(step, earlier, asks_first=act.asks_first)
        return None
    edited = earlier.model_copy(deep=True)
    edited.criteria = with_exclusions(edited.criteria, step.memory.topic.criteria)
    return await start_filling(step, await edited_draft(step, act, edited))


@handles_act
async def present_plan(step: Step, draft: Draft) -> None:
    if isinstance(step.act, EditPlan) and (earlier := step.memory.plan):
        _check_edit(step, step.act, earlier, draft)
        await tell_changes(step, earlier, draft.plan)
    await show_plan(step, draft.plan)
    tell_what_is_missing(step, draft.shortlists)
    if isinstance(step.act, MakePlan):
        step.say("plan_help")


def _check_edit(step: Step, act: EditPlan, earlier: Plan, draft: Draft) -> None:
    """Raises `StopAct` if the edit cannot be made, or would push something else out."""
    failed = [need for need in draft.open if need.lack]
    evicted = [s.need for s in draft.shortlists if s.need.lack == "over_budget"]
    if draft.aim == "keep" and (failed or evicted):
        for need in failed:
            is_the_cheapest = act.relation == "cheaper" and need.lack == "ruled_out"
            step.say_text(step.voice.say("no_cheaper") if is_the_cheapest else lack_of(step, need))
        raise step.give_up("plan_same" if failed else "plan_no_room")
    if draft.aim == "save" and draft.plan.product_ids == earlier.product_ids:
        raise step.give_up("no_cheaper")


def _to_cart(step: Step, chosen: Plan, *, asks_first: bool) -> None:
    if not chosen.met:
        raise step.give_up("plan_is_empty")
    items = (Reference(product_ids=[product_id]) for product_id in chosen.product_ids)
    edits = [CartEdit(verb="add", item=item) for item in items]
    step.queue_next(EditCart(edits=edits, from_plan=True, asks_first=asks_first))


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
