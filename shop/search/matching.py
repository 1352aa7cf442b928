"""Meets a list of criteria as strictly as the catalogue allows, or finds the one that blocks."""

from collections.abc import Sequence
from decimal import Decimal
from typing import get_args

from pydantic import BaseModel, Field

from shop.catalog.products import Product
from shop.catalog.vocabulary import Vocabulary
from shop.search.conditions import Among, Condition, Mentions
from shop.search.criteria import Criterion, Facet, ladder
from shop.search.engine import Search, Sort
from shop.search.query import parse_query
from shop.search.tags import Place

MOST_CRITERIA = 40


class SearchRequest(BaseModel):
    criteria: list[Criterion] = Field(max_length=MOST_CRITERIA)
    sort: Sort = "relevance"
    limit: int = Field(5, ge=1, le=20)
    skip: list[str] = Field([], description="Ids of products already shown")
    similar_to: str = Field("", description="Text to rank by, beside the criteria")


class Blocker(BaseModel):
    """A required criterion that nothing meets, and what there is without it."""

    criterion: Criterion
    met: list[Criterion]
    count: int
    lowest_price: Decimal | None
    highest_price: Decimal | None


class Findings(BaseModel):
    products: list[Product] = []
    matches: int = 0  # counted only up to a cap
    conditions: list[Condition] = []
    unmet: list[Criterion] = []
    blocker: Blocker | None = None


async def find(search: Search, vocabulary: Vocabulary, request: SearchRequest) -> Findings:
    ladders = [(c, rungs) for c in request.criteria if (rungs := ladder(c, vocabulary))]
    ladders.sort(key=lambda pair: (not pair[0].excluded, get_args(Facet).index(pair[0].facet)))
    findings = Findings(conditions=[rungs[0] for _, rungs in ladders])
    findings.matches = await search.count(findings.conditions)
    if not findings.matches:
        findings = await _loosen(search, ladders)
    if not findings.matches:
        return findings
    conditions = findings.conditions
    if request.skip:
        conditions = [*conditions, Among(product_ids=request.skip, negated=True)]
    if request.sort == "relevance":
        query = parse_query(f"{query_text(request.criteria)} {request.similar_to}", vocabulary)
        findings.products = await search.rank(query, conditions, request.limit, findings.matches)
    else:
        findings.products = await search.browse(conditions, request.sort, request.limit)
    return findings


def query_text(criteria: Sequence[Criterion]) -> str:
    """The criteria as a phrase to rank by: modifiers, then the kind."""
    wordy = [c for c in criteria if c.facet in ("kind", "brand", "feature", "audience", "option")]
    wanted = [c for c in wordy if not c.excluded and c.source != "remembered" and c.name != "size"]
    wanted.sort(key=lambda criterion: criterion.facet == "kind")
    sizes = [c.label for c in criteria if c.facet == "measure" and c.strength != "required"]
    return " ".join([*sizes, *(value for criterion in wanted for value in criterion.values)])


async def _loosen(search: Search, ladders: list[tuple[Criterion, list[Condition]]]) -> Findings:
    # The kind is tested first, so that "nothing like that is sold" is told apart from the rest.
    ladders = sorted(ladders, key=lambda pair: pair[0].facet != "kind" or pair[0].excluded)
    held: dict[int, Condition] = {}
    for index, (criterion, rungs) in enumerate(ladders):
        if criterion.strength != "required":
            continue
        if await search.count([*held.values(), rungs[-1]], up_to=1):
            held[index] = rungs[-1]
        elif await _applies(search, criterion, list(held.values())):
            spread = await search.spread(list(held.values()))
            met = [ladders[index][0] for index in held]
            return Findings(blocker=Blocker(criterion=criterion, met=met, **vars(spread)))
    # The kind is tightened last: a wine glass matters more than the category "Glasses".
    for index in sorted(range(len(ladders)), key=lambda i: ladders[i][0].facet == "kind"):
        for rung in ladders[index][1]:
            if rung is held.get(index) or await search.count([*(held | {index: rung}).values()], 1):
                held[index] = rung
                break
    return Findings(
        matches=await search.count(list(held.values())),
        conditions=list(held.values()),
        unmet=[criterion for index, (criterion, _) in enumerate(ladders) if index not in held],
    )


async def _applies(search: Search, criterion: Criterion, others: list[Condition]) -> bool:
    """ "Cool" is a climate in a clothes shop, but it rules out no watch, as watches have none."""
    if criterion.facet != "feature" or criterion.excluded or not criterion.name:
        return True
    stated = Mentions(phrases=[criterion.name], places=[Place.ATTRIBUTE_NAME])
    return bool(await search.count([*others, stated], up_to=1))
