"""Chooses a plan's products by stock, exclusions, the budget, and how many needs they cover."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from agent_graph.nodes.plan.fit import violates
from agent_graph.plan import Lack, Need, planned_price
from shop.accounts.feedback import Signal
from shop.catalog.products import Product
from shop.recommend.bundles import Offer, best_bundle
from shop.recommend.decision import decide
from shop.recommend.matching import Findings
from shop.search.criteria import Criterion
from shop.search.engine import Sort

# `cover` as many needs as possible, `keep` every need that is met, or keep them all and `save`.
Aim = Literal["cover", "keep", "save"]
# Weights. Each outweighs any number of the later ones. A product's own score is at most 1.
HELD, ESSENTIAL, OPTIONAL, UNCHANGED = 1e6, 1e4, 1e2, 2


@dataclass
class Shortlist:
    """The products that could meet one need, best first."""

    need: Need
    criteria: Sequence[Criterion]
    has_purpose: bool
    products: dict[str, Product] = field(default_factory=dict)
    refused: list[str] = field(default_factory=list)
    sorts: set[Sort] = field(default_factory=set)  # of the searches so far
    lack: Lack | None = None
    unmet: Sequence[Criterion] = ()

    def add_findings(self, findings: Findings) -> None:
        self.consider(findings.products)
        self.unmet = findings.unmet
        if blocking := findings.blocker and findings.blocker.criterion:
            is_unsold = blocking.facet == "kind" and not blocking.excluded
            self.lack = "sold_out" if blocking.facet == "stock" else "ruled_out"
            self.lack = "not_sold" if is_unsold else self.lack

    def consider(self, products: Sequence[Product]) -> None:
        for product in products:
            if self._allows(product):
                self.products.setdefault(product.id, product)
            elif product.id not in self.refused:
                self.refused.append(product.id)

    def _allows(self, product: Product) -> bool:
        price = planned_price(product)
        return price is not None and not any(violates(product, price, c) for c in self.criteria)

    def settle_on(self, product: Product | None) -> None:
        need, prices = self.need, filter(None, map(planned_price, self.products.values()))
        need.product_id, need.lack, need.cheapest = product.id if product else None, None, None
        if not product:
            need.lack = "over_budget" if self.products else self.lack or "ruled_out"
            need.cheapest = min(prices, default=None)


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
    for shortlist, candidates in zip(shortlists, products, strict=True):
        need = shortlist.need
        weight = ESSENTIAL if need.essential else OPTIONAL
        weight = HELD if need.product_id and aim != "cover" else weight
        merits = _scores(shortlist, feedback)
        if aim == "save":
            merits = {p.id: 1 / float(1 + (planned_price(p) or 0)) for p in candidates}
        elif need.product_id in merits:
            merits[need.product_id] += UNCHANGED
        offers.append(
            [Offer(planned_price(p) or Decimal(0), weight + merits[p.id]) for p in candidates]
        )
    places = best_bundle(offers, budget)
    return [None if at is None else found[at] for found, at in zip(products, places, strict=True)]


def _scores(shortlist: Shortlist, feedback: Mapping[str, Signal]) -> dict[str, float]:
    if not (products := list(shortlist.products.values())):
        return {}
    decision = decide(products, shortlist.criteria, feedback, list(shortlist.products))
    # With a purpose, relevance gets extra weight, or a cheap novelty would beat what suits it.
    return {
        s.product_id: (s.total + s.relevance * shortlist.has_purpose) / 2 for s in decision.scores
    }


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
