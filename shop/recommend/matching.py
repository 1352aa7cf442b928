"""Searches by criteria as strictly as the catalogue allows, or names the criterion that blocks."""

import asyncio
from collections.abc import Sequence
from decimal import Decimal
from typing import get_args

from pydantic import BaseModel, Field

from shop.catalog.products import Product
from shop.recommend.avoidance import avoided_in, conflicts, is_suitable
from shop.recommend.complements import complements_of, may_fit
from shop.recommend.labels import may_have_ingredients
from shop.recommend.near_matches import like_the_kind, rank_with_near_misses
from shop.recommend.needs.helpful import Help, Need
from shop.recommend.screening import LeftOut, Screening
from shop.search.codes import grades_by_product
from shop.search.conditions import Among, ComesIn, Condition, Mentions
from shop.search.criteria import Criterion, Facet, condition_tiers, measure_names
from shop.search.engine import Allowed, Search, Sort
from shop.search.passages import Passage, says
from shop.search.query import Query, parse_query
from shop.search.ranking import Probe, Ranking
from shop.search.scores import Candidate
from shop.search.tags import Place
from shop.shop import Shop

MOST_CRITERIA = 100
MOST_ROUNDS = 4  # of searching again, to replace products that contain something to avoid
SCREENED = 150  # products that are checked in each of those rounds

Tiers = list[tuple[Criterion, list[Condition]]]
Photo = Sequence[float] | None  # its embedding


class SearchRequest(BaseModel):
    criteria: list[Criterion] = Field(max_length=MOST_CRITERIA)
    sort: Sort = "relevance"
    sort_by: list[str] = Field([], description="For most and least: the attribute, such as weight")
    limit: int = Field(5, ge=1, le=100)
    skip: list[str] = Field([], description="Ids of products already shown")
    similar_to: str = Field("", description="Text to rank by, beside the criteria")
    said: str = Field("", description="The shopper's own words, to rank by their meaning")
    need: str = Field("", description="A problem, activity or occasion, if no goods were named")
    goes_with: str | None = Field(None, description="Id of a product to find complements of")
    image_id: str | None = Field(None, description="A photo of the shopper's, to rank by")


class Blocker(BaseModel):
    """A required criterion that no product meets, and what is on offer without it."""

    criterion: Criterion
    met: list[Criterion]
    others: list[Criterion] = []  # that must be lifted too, for anything to be found
    count: int
    lowest_price: Decimal | None
    highest_price: Decimal | None


class Findings(BaseModel):
    products: list[Product] = []
    matches: int = 0  # counted only up to a cap
    conditions: list[Condition] = []
    unmet: list[Criterion] = []
    partly_met: list[Criterion] = []  # together, by only some of the products
    blocker: Blocker | None = None
    left_out: LeftOut = LeftOut()  # for what the shopper must avoid
    help: Help | None = None  # for a need
    is_unpaired: bool = False  # none of the products is known to go with the one asked about
    likeness: float = 0  # the best similarity to the shopper's photo
    search_id: str = ""  # the id of the trace
    evidence: dict[str, list[Passage]] = {}  # for each product's card, once chat has chosen it


async def read_query(shop: Shop, text: str) -> Query:
    vocabulary = await shop.vocabulary.current()
    query = parse_query(text, vocabulary)
    query.owners = await grades_by_product(shop.database, text, vocabulary)
    return query


async def rank_within(
    shop: Shop, text: str, conditions: list[Condition], limit: int, photo: Photo = None
) -> Findings:
    """The best ranking within the conditions, however poorly it fits."""
    query = await read_query(shop, text)
    probe, allowed = await asyncio.gather(
        shop.ranker.embed_query(query, photo), shop.search.allowed(conditions)
    )
    findings = Findings(conditions=conditions, matches=allowed.count)
    return await _record_trace(shop, findings, query, await shop.ranker.rank(probe, allowed, limit))


async def find(shop: Shop, request: SearchRequest, photo: Photo = None) -> Findings:
    """A product that only claims to be free of something is shown if nothing else can be."""
    kinds = (value for c in request.criteria if c.is_kind for value in c.values)
    screening = Screening(avoided_in(request.criteria), any(map(may_have_ingredients, kinds)))
    findings, query, ranking = await _search_screened(shop, request, photo, screening)
    if screening.claimed and not ranking.products:
        screening.trusts_claims = True
        findings, query, ranking = await _search_screened(shop, request, photo, screening)
    findings.left_out = screening.left_out
    if blocker := findings.blocker:
        blocker.met = [c for c in blocker.met if c not in screening.criteria]
    is_all_dropped = not blocker or blocker.criterion in screening.criteria
    if screening.dropped and is_all_dropped and not ranking.products:
        dropped = screening.dropped
        findings.blocker = None if request.skip else _avoidance_blocker(dropped, request.criteria)
    return await _record_trace(shop, findings, query, ranking, request.sort)


async def _search_screened(
    shop: Shop, request: SearchRequest, photo: Photo, screening: Screening
) -> tuple[Findings, Query, Ranking]:
    """Searches again for as long as the results have something that must be avoided."""

    async def search(criteria: list[Criterion], limit: int) -> tuple[Findings, Query, Ranking]:
        changes = {"criteria": [*criteria, *screening.criteria], "limit": limit}
        return await _search_index(shop, request.model_copy(update=changes), photo)

    for _ in range(MOST_ROUNDS):
        findings, query, ranking = await search(request.criteria, request.limit)
        blocker = findings.blocker
        # What is offered in place of a blocked search must suit the shopper too.
        has_offer = screening.avoided and blocker and any(c.is_kind for c in blocker.met)
        if not ((is_short := screening.drops_any(ranking.products)) or has_offer):
            break
        *_, further = await search(blocker.met if blocker else request.criteria, SCREENED)
        if not (await asyncio.to_thread(screening.drops_any, further.products) or is_short):
            break
    kept = [product for product in ranking.products if product not in screening.dropped]
    return findings, query, Ranking(kept, ranking.candidates)


async def find_unsuitable(shop: Shop, request: SearchRequest) -> list[Product]:
    """The products that the search would have shown, but for what must be avoided."""
    if not (avoided := avoided_in(request.criteria)):
        return []
    rest = [criterion for criterion in request.criteria if not avoided_in([criterion])]
    *_, ranking = await _search_index(shop, request.model_copy(update={"criteria": rest}), None)
    return [product for product in ranking.products if not is_suitable(product, avoided)]


def _avoidance_blocker(dropped: Sequence[Product], criteria: Sequence[Criterion]) -> Blocker:
    blocking = next(c for c in criteria if conflicts(dropped[0], avoided_in([c])))
    prices = [product.price.amount for product in dropped if product.price]
    return Blocker(
        criterion=blocking,
        met=[criterion for criterion in criteria if criterion is not blocking],
        count=len(dropped),
        lowest_price=min(prices, default=None),
        highest_price=max(prices, default=None),
    )


async def _search_index(
    shop: Shop, request: SearchRequest, photo: Photo
) -> tuple[Findings, Query, Ranking]:
    if request.need and (need := await Need.read(shop, request.need)):
        return await _search_for_need(shop, request, need)
    texts = [_query_text(request.criteria), request.similar_to, request.need]
    query = parse_query(", ".join(filter(None, texts)), shop.vocabulary.last_read)
    if request.said:  # not as terms, or a budget could match a model number
        in_full = f"{query.text}, {request.said}"
        query.passage = parse_query(in_full, shop.vocabulary.last_read).passage
    probe, (findings, allowed) = await asyncio.gather(
        shop.ranker.embed_query(query, photo),
        _strictest(shop, _tiers(shop, request.criteria), request.skip),
    )
    if request.said and findings.blocker and (kind := findings.blocker.criterion).is_kind:
        findings, allowed = await _with_lookalikes(shop, request, probe, kind) or (
            findings,
            allowed,
        )
    if findings.blocker:
        return findings, query, Ranking([])
    if request.goes_with:
        return findings, query, await _complements(shop, request, probe, allowed, findings)
    asks_for_new = any(c.asks_for_new and c not in findings.unmet for c in request.criteria)
    if asks_for_new and request.sort == "relevance":
        request = request.model_copy(update={"sort": "newest"})
    if probe.meaning and (described := _descriptive(request, findings)):
        words = [Mentions(phrases=criterion.wordings()) for criterion in described]
        firm = [condition for condition in allowed.conditions if condition not in words]
        ranking, all_met = await rank_with_near_misses(shop, probe, firm, words, request.limit)
        findings.partly_met = [] if all_met else described
        findings.matches = max(findings.matches, len(ranking.products))
        return findings, query, ranking
    return findings, query, await _ordered(shop, request, probe, allowed)


async def _complements(
    shop: Shop, request: SearchRequest, probe: Probe, allowed: Allowed, findings: Findings
) -> Ranking:
    """If the shopper named a kind, any product of it will do, failing the usual complements."""
    product = await shop.products.get(request.goes_with or "")
    found = await complements_of(shop, product, allowed.conditions, request.limit)
    if not found and any(criterion.is_kind for criterion in request.criteria):
        findings.is_unpaired = True
        rest = (await _ordered(shop, request, probe, allowed)).products
        found = [other for other in rest if may_fit(other, product)]
    return Ranking(found)


async def _with_lookalikes(
    shop: Shop, request: SearchRequest, probe: Probe, kind: Criterion
) -> tuple[Findings, Allowed] | None:
    """No listing is called by this name, so those that are close to it in meaning stand in."""
    if not (ids := await like_the_kind(shop, kind, probe)):
        return None
    others = _tiers(shop, [criterion for criterion in request.criteria if criterion != kind])
    tiered: Tiers = [(kind, [Among(product_ids=ids)]), *others]
    findings, allowed = await _strictest(shop, tiered, request.skip)
    findings.unmet.insert(0, kind)
    return findings, allowed


def _descriptive(request: SearchRequest, findings: Findings) -> list[Criterion]:
    """The words that only describe the kind: "a warm coat". One that is added later is a filter."""
    if request.sort != "relevance" or request.image_id:
        return []
    met = (c for c in request.criteria if c.is_descriptive and c not in findings.unmet)
    return [criterion for criterion in met if says(request.said, [criterion.label])]


async def _search_for_need(
    shop: Shop, request: SearchRequest, need: Need
) -> tuple[Findings, Query, Ranking]:
    """The listings that help stand in for the kind, and the other criteria apply as ever."""
    kinds = [value for c in request.criteria if c.is_inferred_kind for value in c.values]
    tiered = _tiers(shop, [c for c in request.criteria if not c.is_inferred_kind])
    firm = [tiers[-1] for criterion, tiers in tiered if criterion.strength == "required"]
    found, ranked = await need.help_within([*firm, *_unseen(request.skip)], kinds)
    if not (found.is_sure or request.skip):  # a condition may rule out just what would help
        regardless = await need.help_within([], kinds)
        found, ranked = regardless if regardless[0].is_sure else (found, ranked)
    query = Query(request.need, passage=request.need)
    if not found.goods:
        return Findings(conditions=firm, help=found), query, Ranking([])
    helpful = Among(product_ids=[candidate.id for candidate in ranked])
    findings, allowed = await _strictest(shop, [(found.goods[0].criterion(), [helpful]), *tiered])
    findings.help = found
    if findings.blocker:
        return findings, query, Ranking([])
    if request.sort != "relevance":
        return findings, query, await _ordered(shop, request, Probe(query), allowed)
    ids = await shop.search.ids(allowed.conditions)
    ranked = [candidate for candidate in ranked if candidate.id in ids]
    products = await shop.products.by_ids([candidate.id for candidate in ranked[: request.limit]])
    return findings, query, Ranking(products, ranked)


def _tiers(shop: Shop, criteria: Sequence[Criterion]) -> Tiers:
    vocabulary = shop.vocabulary.last_read
    return [(c, tiers) for c in criteria if (tiers := condition_tiers(c, vocabulary))]


def _unseen(skip: Sequence[str]) -> list[Condition]:
    return [Among(product_ids=list(skip), negated=True)] if skip else []


async def _strictest(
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
        allowed = await search.allowed([*findings.conditions, *_unseen(skip)])
    findings.matches = allowed.count
    return findings, allowed


async def _ordered(shop: Shop, request: SearchRequest, probe: Probe, allowed: Allowed) -> Ranking:
    if request.sort == "relevance" and not request.image_id:
        return await shop.ranker.rank(probe, allowed, request.limit)
    conditions, candidates = allowed.conditions, []
    if probe.photo:
        ranking = await shop.ranker.rank(probe, allowed, request.limit)
        candidates, alike = ranking.candidates, _similar_to_photo(shop, ranking.candidates)
        if request.sort == "relevance":
            products = [product for product in ranking.products if product.id in alike]
            return Ranking(products or ranking.products, candidates)
        # "The cheapest like this" is not the cheapest in the shop.
        conditions = [Among(product_ids=alike[: 2 * request.limit])]
    measures = measure_names(request.sort_by, shop.vocabulary.last_read)
    products = await shop.search.browse(conditions, request.sort, request.limit, measures=measures)
    return Ranking(products, candidates)


def _similar_to_photo(shop: Shop, candidates: list[Candidate]) -> list[str]:
    """Two blue jackets are a better answer than two blue jackets and a blue towel."""
    least = shop.photo_index().min_similarity
    alike = [c for c in candidates if c.signals.get("photo", 0) >= least]
    return [candidate.id for candidate in alike or candidates]


async def _record_trace(
    shop: Shop, findings: Findings, query: Query, ranking: Ranking, sort: Sort = "relevance"
) -> Findings:
    findings.products = ranking.products
    findings.likeness = max((c.signals.get("photo", 0) for c in ranking.candidates), default=0)
    shown = [product.id for product in ranking.products]
    findings.search_id = await shop.traces.record(
        query, findings.conditions, ranking.candidates, shown, sort
    )
    return findings


def _query_text(criteria: Sequence[Criterion]) -> str:
    """The criteria as a phrase to rank by: modifiers first, then the kind of product."""
    wordy = [c for c in criteria if c.facet in ("kind", "brand", "feature", "audience", "option")]
    wanted = [c for c in wordy if not c.excluded and c.source != "remembered" and c.name != "size"]
    wanted.sort(key=lambda criterion: criterion.facet == "kind")
    sizes = [c.label for c in criteria if c.facet == "measure" and c.strength != "required"]
    return " ".join([*sizes, *(" or ".join(criterion.values) for criterion in wanted)])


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
