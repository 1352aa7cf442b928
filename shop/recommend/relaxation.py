"""Applies criteria as strictly as the catalogue allows, or names the one that blocks."""

from collections.abc import Sequence
from typing import get_args

from shop.recommend.findings import Blocker, Findings
from shop.search.conditions import Among, ComesIn, Condition, Mentions
from shop.search.criteria import Criterion, Facet, condition_tiers
from shop.search.engine import Allowed, Search
from shop.search.tags import Place
from shop.shop import Shop

Tiers = list[tuple[Criterion, list[Condition]]]


def tiers_of(shop: Shop, criteria: Sequence[Criterion]) -> Tiers:
    vocabulary = shop.vocabulary.last_read
    return [(c, tiers) for c in criteria if (tiers := condition_tiers(c, vocabulary))]


def unseen(skip: Sequence[str]) -> list[Condition]:
    return [Among(product_ids=list(skip), negated=True)] if skip else []


async def apply_strictest(
    shop: Shop, tiered: Tiers, skip: Sequence[str] = ()
) -> tuple[Findings, Allowed]:
    """The strictest conditions that some product meets, or else the blocker."""
    search = shop.search.for_one_request()
    findings = Findings(conditions=[tiers[0] for _, tiers in tiered])
    allowed = await search.allowed(findings.conditions)
    if not allowed.count:
        strictest = findings.conditions
        findings = await _relax(search, sorted(tiered, key=lambda pair: _priority(pair[0])))
        if findings.blocker:
            findings.conditions = strictest
            return findings, allowed
    if skip or not allowed.count:
        allowed = await search.allowed([*findings.conditions, *unseen(skip)])
    findings.matches = allowed.count
    return findings, allowed


def _priority(criterion: Criterion) -> tuple[bool, bool, int]:
    """The kind comes first, so that "that is not sold here" is told apart from the rest."""
    return not criterion.is_kind, not criterion.excluded, get_args(Facet).index(criterion.facet)


async def _relax(search: Search, tiered: Tiers) -> Findings:
    kept = {i: tiers[-1] for i, (c, tiers) in enumerate(tiered) if c.strength == "required"}
    if not await search.exists(list(kept.values())):
        required, kept, blocker = kept, {}, None
        for index, tier in required.items():
            criterion = tiered[index][0]
            if await search.exists([*kept.values(), tier]):
                kept[index] = tier
            elif blocker:
                blocker.others.append(criterion)
            elif await _has_attribute(search, criterion, list(kept.values())):
                spread = await search.price_range(list(kept.values()))
                met = [tiered[index][0] for index in kept]
                blocker = Blocker(criterion=criterion, met=met, **vars(spread))
        if blocker:
            return Findings(blocker=blocker)
    # The kind is tightened last: a wine glass matters more than the category "Glasses".
    ordered = sorted(enumerate(tiered), key=lambda x: (x[1][0].facet == "kind", x[0] not in kept))
    for index, (_, tiers) in ordered:
        for tier in tiers:
            if tier is kept.get(index) or await search.exists([*(kept | {index: tier}).values()]):
                kept[index] = tier
                break
    return Findings(
        conditions=list(kept.values()),
        unmet=[criterion for index, (criterion, _) in enumerate(tiered) if index not in kept],
    )


async def _has_attribute(search: Search, criterion: Criterion, others: list[Condition]) -> bool:
    """In a clothes shop "cool" is a climate, but it rules out no watch, as watches have none."""
    if criterion.asks_for_new:  # nothing here has a date
        return False
    if criterion.name == "size" and not criterion.excluded:  # many shops list no sizes at all
        return await search.exists([*others, ComesIn(name="size")])
    if criterion.facet != "feature" or criterion.excluded or not criterion.name:
        return True
    stated = Mentions(phrases=[criterion.name], places=[Place.ATTRIBUTE_NAME])
    return await search.exists([*others, stated])
