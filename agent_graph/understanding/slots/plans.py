"""Reads a request for a whole plan: "kit me out for a hike, under $400"."""

from collections.abc import Sequence
from decimal import Decimal

from agent_graph.acts import MakePlan
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.lists import goods_in, owned_in
from agent_graph.understanding.slots.party import people_in
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.spans import Span, text_of
from shop.search.criteria import Criterion
from shop.search.vocabulary import Vocabulary

LONGEST_REQUEST = 500


def read_plan(text: str, spans: Sequence[Span], vocabulary: Vocabulary) -> MakePlan:
    owned = owned_in(spans)
    wanted = [span for span in spans if span not in owned and not span.has("add", "put")]
    search = read_search([Clause(wanted, "find")], Situation(vocabulary))
    goods, quantities = goods_in([span for span in spans if span not in owned], vocabulary)
    goods = goods if len(goods) > 1 or quantities else []
    budget = budget_in(wanted, search.criteria)
    # What describes one of the goods does not hold for all.
    search.criteria = [c for c in search.criteria if not any(c in one for one in goods)]
    search.scope = "fresh"
    telling = [
        s for s in wanted if not s.has("plan", "bundle", "currency") and (s.number or 0) != budget
    ]
    is_told = any(span.is_content or span.has("occasion") for span in telling)
    return MakePlan(
        request=text_of(wanted)[:LONGEST_REQUEST],
        purpose=text_of(telling)[:LONGEST_REQUEST] if is_told else "",
        search=search,
        budget=budget,
        goods=goods,
        quantities=quantities,
        people=people_in(text),
        owned=[criteria[0] for criteria in goods_in(owned, vocabulary).goods],
    )


def budget_in(spans: Sequence[Span], criteria: Sequence[Criterion]) -> Decimal | None:
    """A search for "around $100" shows dearer things too, but a plan stays within the figure."""
    price = next((c for c in criteria if c.facet == "price" and c.maximum is not None), None)
    if not (price and price.maximum and price.minimum):
        return price.maximum if price else None
    middle = (price.minimum + price.maximum) / 2
    return next((s.number for s in spans if s.number == middle), price.maximum)
