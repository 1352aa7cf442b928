"""Builds a plan, and edits of it."""

from collections.abc import Sequence
from itertools import pairwise

from agent_graph.acts import Act, Chat, EditPlan, MakePlan, Search, Unsure, kind_of
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.keyless import searches
from agent_graph.understanding.keyless.request import Acts, Builders, Request
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots.party import people_in
from agent_graph.understanding.slots.plan_edits import Verb, read_plan_edits, read_to_cart
from agent_graph.understanding.slots.plans import read_plan
from agent_graph.understanding.write_gate import judge_plan_edit
from shop.search.passages import says
from shop.text.spans import any_has

LIKELY_A_SET = 0.65  # below this, "a set of bowls" is one product
A_SET_BESIDE_GOODS = 0.95  # the same, where that product is plainly what is asked for
SURE_OF_A_SET = 0.8  # below this, a plan with no known needs becomes a search
# With the plan on show there is no search to refine, so such requests are about the plan.
REFINING: tuple[Intent, ...] = ("refine", "relax", "reject", "similar")
VERBS: dict[Intent, Verb] = {
    **dict.fromkeys(("plan_add", "add"), "add"),
    **dict.fromkeys(("plan_drop", "remove"), "drop"),
    **dict.fromkeys(("plan_change", "change", *REFINING), "change"),
}


def make_plan(request: Request, intent: Intent) -> Acts:
    plan = read_plan(request.text, request.spans, request.situation.vocabulary)
    plan.is_explicit = request.probability("plan") >= SURE_OF_A_SET
    is_one_thing = len(plan.goods) < 2 and any(span.is_good for span in request.spans)
    names_goods = any(span.is_good and span.label == "goods" for span in request.labelled().spans)
    # The goods of "a skin-care routine" are themselves a set.
    names_a_set = any(a.is_good and b.has("bundle") for a, b in pairwise(request.spans))
    is_asked_for = names_goods and not names_a_set
    least = A_SET_BESIDE_GOODS if is_asked_for else LIKELY_A_SET
    is_a_set = request.probability("plan") >= least or any_has(request.spans, "plan")
    return None if is_one_thing and not is_a_set else [plan]


def answered_plan(asked: MakePlan, message: Message, request: Sequence[Act]) -> Acts:
    """The plan that `asked` becomes, if the message lists its goods or gives its purpose."""
    plan = read_plan(message.text, message.spans, message.situation.vocabulary)
    is_a_purpose = any(kind_of(a) == "make_plan" or getattr(a, "is_need", False) for a in request)
    is_a_list = plan.goods and all(isinstance(a, Search | Unsure | Chat) for a in request)
    plan.budget, plan.people = plan.budget or asked.budget, plan.people or asked.people
    plan.search.criteria += [c for c in asked.search.criteria if c.excluded]
    return [plan] if is_a_purpose or is_a_list else None


def edit_plan(request: Request, intent: Intent) -> Acts:
    is_at_hand = request.situation.shows_plan or any_has(request.spans, "the_plan")
    if not (is_at_hand or _drops_what_is_planned(request, intent)):
        return None
    if intent == "plan_view":
        return [EditPlan(verb="view")]
    adds_the_plan = any(a.has("add") and b.has("the_plan") for a, b in pairwise(request.spans))
    if intent == "plan_to_cart" or (intent == "add" and adds_the_plan):
        edits = [read_to_cart(request.spans)]
    elif intent not in VERBS or any_has(request.spans, "cart", "in_cart", "orders"):
        return None
    else:
        edits = read_plan_edits(request.clauses, request.situation, VERBS[intent])
        if people := people_in(request.text):
            # The number is the party's, so only an edit that names goods is about anything else.
            limits = [edit for edit in edits if edit.verb == "limit"] or [EditPlan(verb="limit")]
            limits[0].people = people
            edits = [*limits, *(edit for edit in edits if edit.verb == "add" and edit.goods)]
    if not edits:  # "something to sleep on" names no goods to add
        is_a_need = intent == "plan_add" and any_has(request.spans, "anything")
        return searches.need(request, intent) if is_a_need else None
    verdict = judge_plan_edit(request.probability(intent), edits[0], request.clauses)
    edits[0].asks_first |= verdict == "ask"
    return [Chat(remark="unchanged")] if verdict == "drop" else [*edits]


def _drops_what_is_planned(request: Request, intent: Intent) -> bool:
    """A search has come between, but with nothing in the cart, only the plan has those goods."""
    situation, kinds = request.situation, [span.text for span in request.spans if span.is_kind]
    is_planned = bool(kinds) and all(says(kind, situation.planned) for kind in kinds)
    return VERBS.get(intent) == "drop" and is_planned and not situation.has_lines


def edit_plan_or_search(request: Request, intent: Intent) -> Acts:
    return edit_plan(request, intent) or searches.BUILDERS[intent](request, intent)


BUILDERS: Builders = {
    "plan": make_plan,
    **dict.fromkeys(REFINING, edit_plan_or_search),
    **dict.fromkeys(
        ("plan_add", "plan_drop", "plan_change", "plan_view", "plan_to_cart"), edit_plan
    ),
}
