"""Checks each amount of money, and each "cheaper", against the rows."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import takewhile

from agent_graph.grounding.clauses import Clause
from agent_graph.grounding.facts import Facts
from agent_graph.grounding.tokens import Token, at
from shop.catalog.products import Product

REACH = 3  # tokens, as in "costs only about 40"
SIGNS = {"cheaper": -1, "less": -1, "dearer": 1, "more": 1}


def is_money(tokens: Sequence[Token], index: int) -> bool:
    before, after = at(tokens, index - 1), at(tokens, index + 1)
    follows_cost = any(token.has("cost") for token in tokens[:index][-REACH:]) and not after.unit
    has_currency = before.has("currency") or after.has("currency")
    return bool(tokens[index].numbers) and (has_currency or follows_cost)


def misstates_a_price(clause: Clause, facts: Facts) -> bool:
    tokens = clause.tokens
    amounts = [index for index in range(len(tokens)) if is_money(tokens, index)]
    asserted = list(takewhile(lambda token: not token.has("if"), tokens))
    signs = [SIGNS[r] for r in ("cheaper", "dearer") if any(token.has(r) for token in asserted)]
    if any(token.has("currency") and token.key not in facts.currency_words for token in tokens):
        return True
    if not (amounts or signs):  # "half the price" and "costs a dollar" cannot be checked
        return any(token.has("cost", "currency") for token in asserted)
    counts = [t for i, t in enumerate(tokens) if i not in amounts and not at(tokens, i + 1).unit]
    return (
        clause.has("denial")
        or bool(amounts and any(token.numbers for token in counts))  # "$55 for two"
        or not all(_is_so(sign, clause, facts) for sign in signs)
        or not all(_is_right(index, clause, facts) for index in amounts)
    )


def _is_so(sign: int, clause: Clause, facts: Facts) -> bool:
    return min((gap * sign for gap in _gaps(clause, facts)), default=0) > 0


def _is_right(index: int, clause: Clause, facts: Facts) -> bool:
    before, after = (
        [token for token in side if not token.has("currency")]
        for side in (reversed(clause.tokens[:index]), clause.tokens[index + 1 :])
    )
    amounts, prices = set(clause.tokens[index].numbers), set(map(_price, clause.subjects))
    for role, sign in SIGNS.items():  # "$12 less", 便宜12美元
        if at(before, 0).has(role) or at(after, 0).has(role):
            return {amount * sign for amount in amounts} == _gaps(clause, facts)
    if any(token.has("budget") for token in (*before[:2], *after[:1])):
        is_met = all(price is not None and price <= max(amounts) for price in prices)
        return is_met and amounts <= set(facts.budget)
    is_a_rivals = any(token.has("than") for token in before)
    return amounts == (set(map(_price, clause.rivals)) if is_a_rivals else prices)


def _gaps(clause: Clause, facts: Facts) -> set[Decimal]:
    """How much more each subject costs than each rival."""
    rivals = clause.rivals or [p for p in facts.products if p not in clause.subjects]
    pairs = [(_price(subject), _price(rival)) for subject in clause.subjects for rival in rivals]
    return {Decimal(0) if own is None or other is None else own - other for own, other in pairs}


def _price(product: Product) -> Decimal | None:
    return product.price.amount if product.price else None
