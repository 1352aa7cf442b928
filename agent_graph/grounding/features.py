"""Checks the figures, features, materials and colours that a clause gives a product."""

from collections.abc import Iterator

from agent_graph.grounding.claims import numbers_of
from agent_graph.grounding.clauses import Clause
from agent_graph.grounding.facts import Facts
from agent_graph.grounding.prices import is_money
from shop.catalog.products import Product
from shop.search.statements import has, lacks
from shop.text.glossary import glossary
from shop.text.spans import any_has, at


def misstates_a_figure(clause: Clause, facts: Facts, *, cites_reviews: bool) -> bool:
    spans, meant = clause.spans, clause.subjects or facts.products
    for index, span in enumerate(spans):
        meant = clause.rivals or meant if span.has("than") else meant
        unit = at(spans, index + 1).unit
        known = {figure for p in meant for figure in facts.listed_figures[p.id]}
        known |= {f for p in meant if cites_reviews for f in facts.reviewed_figures[p.id]}
        for number in () if is_money(spans, index) else numbers_of(span):
            counts_products = span.shape != "number" and not unit and number <= len(facts.products)
            if not counts_products and known.isdisjoint({(number, unit), (number, None)}):
                return True
    return False


def unstated_features(clause: Clause) -> Iterator[tuple[Product, list[str]]]:
    """Each product with the wordings of what it is wrongly said to have, or to lack."""
    spans = [] if clause.has("if") else clause.spans
    for index, span in enumerate(spans):
        if span.concept("feature", "material", "color"):
            wordings = glossary().wordings(span.text, covered=True)
            is_denied = any_has(spans[:index], "denial")
            holds = lacks if is_denied or at(spans, index + 1).has("denial_after") else has
            yield from ((p, wordings) for p in clause.subjects if not holds(p, wordings))
