"""Builds a plan, and edits of it."""

from agent_graph.acts import Chat, EditPlan
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.keyless.request import Acts, Builders, Request
from agent_graph.understanding.slots.plan_edits import read_plan_edits
from agent_graph.understanding.slots.plans import read_plan
from agent_graph.understanding.write_gate import judge_plan_edit
from shop.text.spans import any_has

SURE_OF_A_SET = 0.85  # below this, "a set of bowls" is one product


def make_plan(request: Request, intent: Intent) -> Acts:
    plan = read_plan(request.spans, request.situation.vocabulary)
    is_one_thing = not plan.goods and any(c.facet == "kind" for c in plan.search.criteria)
    is_likely = request.probability("plan") >= SURE_OF_A_SET or request.situation.shows_plan
    is_a_set = any_has(request.spans, "bundle") and is_likely
    return None if is_one_thing and not (plan.is_explicit or is_a_set) else [plan]


def edit_plan(request: Request, intent: Intent) -> Acts:
    if not (request.situation.shows_plan or any_has(request.spans, "the_plan")):
        return None
    if intent == "plan_view":
        return [EditPlan(verb="view")]
    is_to_cart = intent == "plan_to_cart"
    edits = [] if is_to_cart else read_plan_edits(request.clauses, request.situation, intent)
    if not (is_to_cart or edits):
        return None
    edits = edits or [EditPlan(verb="to_cart")]
    verdict = judge_plan_edit(request.probability(intent), edits[0], request.clauses)
    edits[0].asks_first = verdict == "ask"
    return [Chat(remark="unchanged")] if verdict == "drop" else [*edits]


BUILDERS: Builders = {
    "plan": make_plan,
    **dict.fromkeys(
        ("plan_add", "plan_drop", "plan_change", "plan_view", "plan_to_cart"), edit_plan
    ),
}
