"""Fills a plan: searches for all its needs at once, chooses products, and may search again."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from langchain_core.messages import ToolCall

from agent_graph.nodes.plan.choosing import Aim, Shortlist, choose
from agent_graph.nodes.plan.fit import audience_of
from agent_graph.nodes.retrieval.requests import IN_STOCK
from agent_graph.nodes.retrieval.tool_node import tool_call, tool_results
from agent_graph.nodes.retrieval.topics import remembered_criteria
from agent_graph.plan import Need, Plan
from agent_graph.state import Topic
from agent_graph.step import Handover, Step, handles_act
from shop.catalog.products import Product
from shop.recommend.matching import MOST_CRITERIA, SearchRequest
from shop.search.criteria import Criterion
from shop.search.engine import Sort
from tools.catalog import search_products

MOST_REPLANS = 2
CANDIDATES = 8

Searches = list[tuple[Shortlist, Sort]]


@dataclass
class Draft:
    """A plan while it is being filled."""

    plan: Plan
    open: Sequence[Need]  # the needs that require a new product
    aim: Aim = "cover"
    shortlists: list[Shortlist] = field(default_factory=list)
    searching: Sequence[Shortlist] = ()  # one for each tool call, in order
    replans: int = 0

    def hand_over(self, searches: Searches) -> Handover:
        self.searching = [shortlist for shortlist, _ in searches]
        return Handover(self, [_search_call(self.plan, *search) for search in searches])


async def start_filling(step: Step, draft: Draft) -> Handover:
    """Make a shortlist for each need, and search for the needs that have no suitable product."""
    plan = draft.plan
    remembered = remembered_criteria(Topic(criteria=plan.criteria), await step.preferences())
    held = {product.id: product for product in await step.shop.products.by_ids(plan.product_ids)}
    warner = await step.warner(plan.criteria)
    step.warn(w for p in held.values() if not warner.allows(p) for w in warner.warnings(p))
    searches: Searches = []
    for need in plan.needs:
        is_open = any(need is other for other in draft.open)
        if is_open or need.product_id:
            criteria = [*need.criteria, *plan.criteria, *remembered]
            draft.shortlists.append(shortlist := Shortlist(need, criteria, plan))
            shortlist.consider([held[need.product_id]] if need.product_id in held else [])
            if is_open or not shortlist.products:
                searches.append((shortlist, "price_asc" if draft.aim == "save" else "relevance"))
    return draft.hand_over(searches)


@handles_act
async def choose_products(step: Step, draft: Draft) -> Handover:
    """Pick the best set, or search again if that might meet a need that is left out."""
    for shortlist, findings in zip(draft.searching, tool_results(step), strict=True):
        shortlist.add_findings(findings)
    feedback = await step.shop.feedback.for_shopper(step.actor.shopper_id)
    chosen = choose(draft.shortlists, draft.plan.budget, feedback, draft.aim)
    if searches := _for_one_audience(draft, chosen):
        return draft.hand_over(searches)
    if draft.replans < MOST_REPLANS and (searches := _further_searches(draft.shortlists, chosen)):
        draft.replans += 1
        return draft.hand_over(searches)
    for shortlist, product in zip(draft.shortlists, chosen, strict=True):
        shortlist.settle_on(product)
    return Handover(draft)


def _search_call(plan: Plan, shortlist: Shortlist, sort: Sort) -> ToolCall:
    shortlist.sorts.add(sort)
    own = shortlist.need.criteria
    shared = map(_as_preference, shortlist.criteria[len(own) :])
    criteria = [IN_STOCK, *own, *shared, *_implied_criteria(plan, shortlist.need)][:MOST_CRITERIA]
    request = SearchRequest(criteria=criteria, sort=sort, limit=CANDIDATES, skip=shortlist.refused)
    return tool_call(search_products, request=request)


def _implied_criteria(plan: Plan, need: Need) -> list[Criterion]:
    """The purpose and the party only rank, or a need's lowest price would not be its true one."""
    hints = [Criterion(facet="feature", values=[plan.purpose])] * bool(plan.purpose)
    if need.use == "shared" and plan.people > 1:
        hints.append(Criterion(facet="feature", values=[f"{plan.people} person"]))
    implied = [hint.model_copy(update={"strength": "hint"}) for hint in hints]
    if all(criterion.facet != "audience" for criterion in plan.criteria):
        implied.append(
            Criterion(facet="audience", values=["kids"], excluded=True, strength="preferred")
        )
    return [criterion.model_copy(update={"source": "inferred"}) for criterion in implied]


def _for_one_audience(draft: Draft, chosen: Sequence[Product | None]) -> Searches:
    """One person's plan must not have men's shorts and a women's top. The first product decides."""
    plan, audiences = draft.plan, [audience_of(product) for product in chosen if product]
    is_open = plan.people == 1 and all(c.facet != "audience" for c in plan.criteria)
    is_by_a_recipe = all(need.kind.source == "inferred" for need in plan.needs)
    if not (is_open and is_by_a_recipe and (first := next(filter(None, audiences), None))):
        return []
    audience = Criterion(facet="audience", values=[first], source="inferred", label=first)
    plan.criteria.append(audience)
    draft.shortlists = [Shortlist(s.need, [*s.criteria, audience], plan) for s in draft.shortlists]
    draft.replans = 0
    return [(shortlist, "relevance") for shortlist in draft.shortlists]


def _as_preference(criterion: Criterion) -> Criterion:
    """A wish for the whole plan, such as "vegan", must not rule out every mug."""
    is_a_wish = not criterion.excluded and criterion.strength == "required"
    return criterion.model_copy(update={"strength": "preferred"}) if is_a_wish else criterion


def _further_searches(shortlists: list[Shortlist], chosen: Sequence[Product | None]) -> Searches:
    """Search beyond the refused products, and for cheaper ones if the budget leaves a need out."""
    is_over_budget = any(s.products and not p for s, p in zip(shortlists, chosen, strict=True))
    searches: Searches = []
    for shortlist in shortlists:
        is_priced = "price_asc" in shortlist.sorts
        if shortlist.has_more:
            searches.append((shortlist, "price_asc" if is_priced else "relevance"))
        elif is_over_budget and shortlist.products and not is_priced:
            searches.append((shortlist, "price_asc"))
    return searches
