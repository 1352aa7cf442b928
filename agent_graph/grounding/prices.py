"""Checks each amount of money, and each "cheaper", against the rows."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import takewhile

from agent_graph.grounding.claims import numbers_of
from agent_graph.grounding.clauses import Clause
from agent_graph.grounding.facts import Facts
from agent_graph.roles import Claim
from shop.catalog.products import Product
from shop.text.spans import Span, any_has, at

COST_REACH = 3  # spans from a word for cost to its amount, as in "costs only about 40"
SIGNS: dict[Claim, int] = {"cheaper": -1, "less": -1, "dearer": 1, "more": 1}


def is_money(spans: Sequence[Span[Claim]], index: int) -> bool:
    before, after = at(spans, index - 1), at(spans, index + 1)
    follows_cost = any_has(spans[:index][-COST_REACH:], "cost") and not after.unit
    has_currency = before.has("currency") or after.has("currency")
    return spans[index].number is not None and (has_currency or follows_cost)


def misstates_a_price(clause: Clause, facts: Facts) -> bool:
    spans = clause.spans
    amounts = [index for index in range(len(spans)) if is_money(spans, index)]
    asserted = list(takewhile(lambda span: not span.has("if"), spans))
    signs = {SIGNS[r] for span in asserted for r in span.roles if r in ("cheaper", "dearer")}
    if any(span.has("currency") and span.key not in facts.currency_words for span in spans):
        return True
    if not (amounts or signs):  # "half the price" and "costs a dollar" cannot be checked
        return any_has(asserted, "cost", "currency")
    counts = [s for i, s in enumerate(spans) if i not in amounts and not at(spans, i + 1).unit]
    return (
        clause.has("denial")
        or bool(amounts and any(span.number is not None for span in counts))  # "$55 for two"
        or not all(_is_true_comparison(sign, clause, facts) for sign in signs)
        or not all(_is_true_amount(index, clause, facts) for index in amounts)
    )


def _is_true_comparison(sign: int, clause: Clause, facts: Facts) -> bool:
    return min((gap * sign for gap in _price_gaps(clause, facts)), default=0) > 0


def _is_true_amount(index: int, clause: Clause, facts: Facts) -> bool:
    before, after = (
        [span for span in side if not span.has("currency")]
        for side in (reversed(clause.spans[:index]), clause.spans[index + 1 :])
    )
    amounts, prices = set(numbers_of(clause.spans[index])), set(map(_price, clause.subjects))
    for role, sign in SIGNS.items():  # "$12 less", 便宜12美元
        if at(before, 0).has(role) or at(after, 0).has(role):
            return {amount * sign for amount in amounts} == _price_gaps(clause, facts)
    if any_has((*before[:2], *after[:1]), "budget"):
        is_met = all(price is not None and price <= max(amounts) for price in prices)
        return is_met and amounts <= set(facts.budget)
    is_of_rivals = any_has(before, "than")
    return amounts == (set(map(_price, clause.rivals)) if is_of_rivals else prices)


def _price_gaps(clause: Clause, facts: Facts) -> set[Decimal]:
    """How much more each subject costs than each rival."""
    rivals = clause.rivals or [p for p in facts.products if p not in clause.subjects]
    pairs = [(_price(subject), _price(rival)) for subject in clause.subjects for rival in rivals]
    return {Decimal(0) if own is None or other is None else own - other for own, other in pairs}


def _price(product: Product) -> Decimal | None:
    return product.price.amount if product.price else None
