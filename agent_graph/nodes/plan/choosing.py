"""Chooses a plan's products by stock, exclusions, the budget, and how many needs they cover."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from agent_graph.nodes.plan.fit import PART_OF_A_NAME, count_of, room_of, violates
from agent_graph.nodes.retrieval.requests import IN_STOCK
from agent_graph.plan import MOST_NEEDS, Lack, Need, Plan, planned_price
from shop.accounts.feedback import Signal
from shop.catalog.products import Product
from shop.recommend.bundles import Offer, best_bundle
from shop.recommend.decision import decide
from shop.recommend.findings import Findings
from shop.search.criteria import Criterion
from shop.search.engine import Sort
from shop.search.passages import says

# `cover` as many needs as possible, `keep` every need that is met, or keep them all and `save`.
Aim = Literal["cover", "keep", "save"]
# Weights. Each outweighs any number of the later ones. A product's own score is at most 1.
HELD, ESSENTIAL, OPTIONAL, UNCHANGED = 1e8, 1e6, 1e4, 2
EARLIER = 1e2  # for each place that a need is nearer the top
HOLDS_ALL = 3  # one tent for the whole party beats two, even if the plan has those


@dataclass
class Shortlist:
    """The products that could meet one need, best first."""

    need: Need
    criteria: Sequence[Criterion]
    plan: Plan
    products: dict[str, Product] = field(default_factory=dict)
    refused: list[str] = field(default_factory=list)
    sorts: set[Sort] = field(default_factory=set)  # of the searches so far
    has_more: bool = False  # the last search found only misfits, and there are more to see
    lack: Lack | None = None
    unmet: Sequence[Criterion] = ()

    def add_findings(self, findings: Findings) -> None:
        self.consider(findings.products)
        self.unmet = findings.unmet
        is_all_refused = all(product.id in self.refused for product in findings.products)
        self.has_more = is_all_refused and findings.matches > len(findings.products) > 0
        if blocking := findings.blocker and findings.blocker.criterion:
            self._note_lack(blocking)

    def consider(self, products: Sequence[Product]) -> None:
        for product in products:
            if not (failed := self._failed_by(product)):
                self.products.setdefault(product.id, product)
            elif product.id not in self.refused:
                self.refused.append(product.id)
                self._note_lack(failed)

    def _failed_by(self, product: Product) -> Criterion | None:
        price, count = planned_price(product), self.count(product)
        stocks = [variant.stock for variant in product.variants if variant.in_stock]
        if price is None or all(stock is not None and stock < count for stock in stocks):
            return IN_STOCK
        price *= count if self.need.use == "shared" else 1  # two small tents are not cheaper
        is_named = says(product.title, list(self.need.names.values()))
        criteria = (c for c in self.criteria if not (is_named and _is_of_its_name(c)))
        return next((c for c in criteria if violates(product, price, c)), None)

    def _note_lack(self, failed: Criterion) -> None:
        """A snack bar is not sold if only other bars are."""
        if failed.is_kind or _is_of_its_name(failed):
            self.lack = self.lack or "not_sold"
        else:
            self.lack = "sold_out" if failed.facet == "stock" else "ruled_out"

    def count(self, product: Product) -> int:
        return count_of(self.need, product, self.plan.people)

    def cost(self, product: Product) -> Decimal:
        return (planned_price(product) or Decimal(0)) * self.count(product)

    @property
    def least_cost(self) -> Decimal:
        return min(map(self.cost, self.products.values()))

    def settle_on(self, product: Product | None) -> None:
        need = self.need
        need.product_id, need.lack, need.cheapest = product.id if product else None, None, None
        need.quantity = self.count(product) if product else 1
        if not product:
            need.lack = "over_budget" if self.products else self.lack or "ruled_out"
            need.cheapest = self.least_cost if self.products else None


def _is_of_its_name(criterion: Criterion) -> bool:
    return (criterion.facet, criterion.source) == PART_OF_A_NAME


def choose(
    shortlists: Sequence[Shortlist],
    budget: Decimal | None,
    feedback: Mapping[str, Signal],
    aim: Aim,
) -> list[Product | None]:
    """Covers as many needs as the budget allows, the essential first, each as well as it can."""
    _give_each_product_to_one(shortlists)
    products = [list(shortlist.products.values()) for shortlist in shortlists]
    offers = []
    for place, (shortlist, candidates) in enumerate(zip(shortlists, products, strict=True)):
        need = shortlist.need
        weight = ESSENTIAL if need.essential else OPTIONAL
        weight = HELD if need.product_id and aim != "cover" else weight
        weight += EARLIER * (MOST_NEEDS - place)
        merits = _scores(shortlist, feedback)
        if aim == "save":
            merits = {p.id: 1 / float(1 + shortlist.cost(p)) for p in candidates}
        elif need.product_id in merits:
            merits[need.product_id] += UNCHANGED
        offers.append([Offer(shortlist.cost(p), weight + merits[p.id]) for p in candidates])
    places = best_bundle(offers, budget)
    return [None if at is None else found[at] for found, at in zip(products, places, strict=True)]


def _scores(shortlist: Shortlist, feedback: Mapping[str, Signal]) -> dict[str, float]:
    if not (products := list(shortlist.products.values())):
        return {}
    plan, is_shared = shortlist.plan, shortlist.need.use == "shared"
    purpose = [Criterion(facet="feature", values=[plan.purpose])] * bool(plan.purpose)
    decision = decide(products, [*shortlist.criteria, *purpose], feedback, list(shortlist.products))
    # With a purpose, relevance gets extra weight, or a cheap novelty would beat what suits it.
    scores = {s.product_id: (s.total + s.relevance * len(purpose)) / 2 for s in decision.scores}
    for product in products if is_shared and plan.people > 1 else []:
        scores[product.id] += HOLDS_ALL * ((room_of(product) or 0) >= plan.people)
    return scores


def _give_each_product_to_one(shortlists: Sequence[Shortlist]) -> None:
    """A product stays only with the need that holds it or ranks it best, so it is bought once."""
    claims = sorted(
        (shortlist.need.product_id != product_id, rank, place, product_id)
        for place, shortlist in enumerate(shortlists)
        for rank, product_id in enumerate(shortlist.products)
    )
    owners: dict[str, int] = {}
    for *_, place, product_id in claims:
        if owners.setdefault(product_id, place) != place:
            del shortlists[place].products[product_id]
