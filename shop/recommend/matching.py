"""Runs a search by criteria: filters, ranks, and screens out what the shopper must avoid."""

import asyncio
from collections.abc import Sequence

from pydantic import BaseModel, Field

from shop.catalog.products import Product
from shop.recommend.avoidance import avoided_in, conflicts, is_suitable
from shop.recommend.complements import complements_of, may_fit
from shop.recommend.findings import Blocker, Findings
from shop.recommend.labels import may_have_ingredients
from shop.recommend.near_matches import like_the_kind, rank_with_near_misses
from shop.recommend.needs.helpful import Need
from shop.recommend.relaxation import Tiers, apply_strictest, tiers_of, unseen
from shop.recommend.screening import Screening
from shop.search.codes import grades_by_product
from shop.search.conditions import Among, Condition, Mentions
from shop.search.criteria import Criterion, measure_names
from shop.search.engine import Allowed, Sort
from shop.search.passages import says
from shop.search.query import Query, parse_query
from shop.search.ranking import Probe, Ranking
from shop.search.scores import Candidate
from shop.shop import Shop

MOST_CRITERIA = 100
MOST_ROUNDS = 4  # of searching again, to replace products that contain something to avoid
SCREENED = 150  # products that are checked in each of those rounds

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
        apply_strictest(shop, tiers_of(shop, request.criteria), request.skip),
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
    others = tiers_of(shop, [criterion for criterion in request.criteria if criterion != kind])
    tiered: Tiers = [(kind, [Among(product_ids=ids)]), *others]
    findings, allowed = await apply_strictest(shop, tiered, request.skip)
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
    tiered = tiers_of(shop, [c for c in request.criteria if not c.is_inferred_kind])
    firm = [tiers[-1] for criterion, tiers in tiered if criterion.strength == "required"]
    found, ranked = await need.help_within([*firm, *unseen(request.skip)], kinds)
    if not (found.is_sure or request.skip):  # a condition may rule out just what would help
        regardless = await need.help_within([], kinds)
        found, ranked = regardless if regardless[0].is_sure else (found, ranked)
    query = Query(request.need, passage=request.need)
    if not found.goods:
        return Findings(conditions=firm, help=found), query, Ranking([])
    helpful = Among(product_ids=[candidate.id for candidate in ranked])
    findings, allowed = await apply_strictest(
        shop, [(found.goods[0].criterion(), [helpful]), *tiered]
    )
    findings.help = found
    if findings.blocker:
        return findings, query, Ranking([])
    if request.sort != "relevance":
        return findings, query, await _ordered(shop, request, Probe(query), allowed)
    ids = await shop.search.ids(allowed.conditions)
    ranked = [candidate for candidate in ranked if candidate.id in ids]
    products = await shop.products.by_ids([candidate.id for candidate in ranked[: request.limit]])
    return findings, query, Ranking(products, ranked)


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
