"""Makes and edits the thread's plan, and hands it to the cart."""

from functools import partial

from agent_graph.acts import CartEdit, EditCart, EditPlan, MakePlan, Reference
from agent_graph.nodes.plan.editing import job_for, same_kind
from agent_graph.nodes.plan.filling import Job, fill
from agent_graph.nodes.plan.needs import list_needs
from agent_graph.nodes.plan.showing import lack_of, show_plan, tell_changes, tell_what_is_missing
from agent_graph.plan import Plan
from agent_graph.step import Step, StopAct, handles_act
from agent_graph.understanding.resolving.topics import with_exclusions
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.text.atoms import key_of
from shop.text.glossary import glossary


@handles_act
async def plan(step: Step, act: MakePlan | EditPlan) -> None:
    earlier = step.memory.plan
    if isinstance(act, MakePlan):
        job, shortlists = await fill(step, partial(_first_job, step, act))
        await show_plan(step, job.plan)
        tell_what_is_missing(step, shortlists.values())
        step.say("plan_help")
    elif not earlier:
        step.say("no_plan")
    elif act.verb == "to_cart":
        _to_cart(step, earlier)
    else:
        await _edit(step, act, earlier)


async def _first_job(step: Step, act: MakePlan) -> Job:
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
    return Job(made, made.needs)


def _holds_for_all(criterion: Criterion, purpose: list[str]) -> bool:
    """Not so the words that only say what the plan is for: a hike needs no hiking bottle."""
    if criterion.excluded:
        return criterion.facet != "product"
    is_purpose = says(" | ".join(criterion.values), purpose)
    is_a_wish = criterion.strength == "required" or criterion.facet in ("audience", "option")
    is_a_wish |= any(glossary().concept(key_of(value), "quality") for value in criterion.values)
    return is_a_wish and not is_purpose and criterion.facet not in ("kind", "price", "measure")


async def _edit(step: Step, act: EditPlan, earlier: Plan) -> None:
    edited = earlier.model_copy(deep=True)
    edited.criteria = with_exclusions(edited.criteria, step.memory.topic.criteria)
    job, shortlists = await fill(step, partial(job_for, step, act, edited))
    # An edit that cannot be made, or only at the cost of something else, changes nothing.
    failed = [need for need in job.open if need.lack]
    evicted = [s.need for s in shortlists.values() if s.need.lack == "over_budget"]
    if job.aim == "keep" and (failed or evicted):
        for need in failed:
            is_the_cheapest = act.relation == "cheaper" and need.lack == "ruled_out"
            step.say_text(step.voice.say("no_cheaper") if is_the_cheapest else lack_of(step, need))
        raise step.give_up("plan_same" if failed else "plan_no_room")
    if job.aim == "save" and job.plan.product_ids == earlier.product_ids:
        raise step.give_up("no_cheaper")
    await tell_changes(step, earlier, job.plan)
    await show_plan(step, job.plan)
    tell_what_is_missing(step, shortlists.values())


def _to_cart(step: Step, chosen: Plan) -> None:
    if not chosen.met:
        raise step.give_up("plan_is_empty")
    items = (Reference(product_ids=[product_id]) for product_id in chosen.product_ids)
    step.queue_next(
        EditCart(edits=[CartEdit(verb="add", item=item) for item in items], from_plan=True)
    )
