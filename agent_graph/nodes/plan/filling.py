"""The subgraph that fills a plan: a planner, parallel searches, and a reflector."""

import operator
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send
from typing_extensions import TypedDict

from agent_graph.nodes.plan.choosing import Aim, Shortlist, choose
from agent_graph.nodes.subgraphs import run_subgraph
from agent_graph.plan import Need, Plan
from agent_graph.state import Json, Topic
from agent_graph.step import Step
from agent_graph.understanding.resolving.searching import IN_STOCK, searched
from agent_graph.understanding.resolving.topics import remembered_criteria
from shop.recommend.matching import MOST_CRITERIA, Findings, SearchRequest
from shop.search.criteria import Criterion
from shop.search.engine import Sort

MOST_REPLANS = 2
CANDIDATES = 8


@dataclass
class Job:
    """A plan, and which of its needs are to be met anew."""

    plan: Plan
    open: Sequence[Need]
    aim: Aim = "cover"


class Errand(TypedDict):
    step: Step
    place: int
    request: SearchRequest


class Filling(TypedDict):
    step: Step
    make_job: Callable[[], Awaitable[Job]]
    job: Job
    shortlists: dict[int, Shortlist]  # by the need's place
    wanted: dict[int, Sort]  # the searches to run next
    results: Annotated[list[tuple[int, Findings]], operator.add]
    replans: int


async def fill(
    step: Step, make_job: Callable[[], Awaitable[Job]]
) -> tuple[Job, dict[int, Shortlist]]:
    done = await run_subgraph(FILLING, {"step": step, "make_job": make_job}, step.runtime)
    return done["job"], done["shortlists"]


async def planner(state: Filling) -> Json:
    step, job = state["step"], await state["make_job"]()
    plan = job.plan
    remembered = remembered_criteria(Topic(criteria=plan.criteria), await step.preferences())
    held = {product.id: product for product in await step.shop.products.by_ids(plan.product_ids)}
    warner = await step.warner(plan.criteria)
    step.warn(w for p in held.values() if not warner.allows(p) for w in warner.warnings(p))
    shortlists: dict[int, Shortlist] = {}
    wanted: dict[int, Sort] = {}
    for place, need in enumerate(plan.needs):
        is_open = any(need is other for other in job.open)
        if is_open or need.product_id:
            shortlist = Shortlist(
                need, [*need.criteria, *plan.criteria, *remembered], bool(plan.purpose)
            )
            shortlist.consider([held[need.product_id]] if need.product_id in held else [])
            shortlists[place] = shortlist
            if is_open or not shortlist.products:
                wanted[place] = "price_asc" if job.aim == "save" else "relevance"
    return {"job": job, "shortlists": shortlists, "wanted": wanted, "replans": 0}


async def scheduler(state: Filling) -> Command[Literal["search", "reflector"]]:
    plan, errands = state["job"].plan, []
    for place, sort in state["wanted"].items():
        shortlist = state["shortlists"][place]
        shortlist.sorts.add(sort)
        shared = shortlist.criteria[len(shortlist.need.criteria) :]
        criteria = [IN_STOCK, *shortlist.need.criteria, *map(_where_it_applies, shared)]
        criteria += _suiting(plan)
        request = SearchRequest(
            criteria=criteria[:MOST_CRITERIA],
            sort=sort,
            limit=CANDIDATES,
            skip=shortlist.refused,
        )
        errands.append(Send("search", Errand(step=state["step"], place=place, request=request)))
    return Command(goto=errands or "reflector")


def _suiting(plan: Plan) -> list[Criterion]:
    """What goes without saying, wherever the shop has it: made for the purpose, and for adults."""
    purpose = Criterion(facet="feature", values=[plan.purpose])
    adults = Criterion(facet="audience", values=["kids"], excluded=True)
    names_someone = any(criterion.facet == "audience" for criterion in plan.criteria)
    implied = [purpose] * bool(plan.purpose) + [adults] * (not names_someone)
    return [c.model_copy(update={"strength": "preferred", "source": "inferred"}) for c in implied]


def _where_it_applies(criterion: Criterion) -> Criterion:
    """A wish for vegan goods narrows the chocolate, and says nothing of the mug."""
    is_a_wish = not criterion.excluded and criterion.strength == "required"
    return criterion.model_copy(update={"strength": "preferred"}) if is_a_wish else criterion


async def search(state: Errand) -> Json:
    return {"results": [(state["place"], await searched(state["step"], state["request"]))]}


async def reflector(state: Filling) -> Command[Literal["scheduler", "__end__"]]:
    job, shortlists, step = state["job"], state["shortlists"], state["step"]
    for place, findings in state["results"]:
        shortlists[place].learn(findings)
    feedback = await step.shop.feedback.for_shopper(step.actor.shopper_id)
    chosen = choose(list(shortlists.values()), job.plan.budget, feedback, job.aim)
    wanted = _second_thoughts(shortlists, dict(zip(shortlists, chosen, strict=True)))
    if wanted and state["replans"] < MOST_REPLANS:
        return Command(update={"wanted": wanted, "replans": state["replans"] + 1}, goto="scheduler")
    for shortlist, product in zip(shortlists.values(), chosen, strict=True):
        shortlist.settle_on(product)
    return Command(goto="__end__")


def _second_thoughts(
    shortlists: dict[int, Shortlist], chosen: dict[int, object]
) -> dict[int, Sort]:
    """Look past what was refused, and if the budget leaves something out, for cheaper goods."""
    unmet = [shortlists[place] for place in shortlists if not chosen[place]]
    is_short = any(shortlist.products for shortlist in unmet)
    wanted: dict[int, Sort] = {}
    for place, shortlist in shortlists.items():
        if not shortlist.products and shortlist.refused and not shortlist.lack:
            wanted[place] = "relevance"
        elif is_short and shortlist.products and "price_asc" not in shortlist.sorts:
            wanted[place] = "price_asc"
    return wanted


FILLING = (
    StateGraph(Filling)
    .add_node(planner)
    .add_node(scheduler)
    .add_node(search)
    .add_node(reflector)
    .add_edge(START, "planner")
    .add_edge("planner", "scheduler")
    .add_edge("search", "reflector")
    .compile(checkpointer=False, name="filling")
)
