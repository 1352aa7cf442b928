"""Search by a plain query, which is read by the rules that read a shopper's message."""

from pydantic import BaseModel, Field

from agent_graph.acts import Search
from agent_graph.language import DEFAULT_LANGUAGE
from agent_graph.nodes.retrieval.requests import IN_STOCK, unsuitable_matches
from agent_graph.replies.voice import Voice
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.codes import codes_in
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.tagger import offload_if_long, spans_of
from api.mcp.tool import ToolCall
from api.schemas import Id, Message
from shop.catalog.products import ProductSummary
from shop.infra.money import Money
from shop.recommend.findings import Blocker, Findings
from shop.recommend.matching import MOST_CRITERIA, SearchRequest
from shop.search.codes import CodeMatch
from shop.search.conditions import InStock
from shop.search.criteria import Criterion
from shop.search.engine import ListSort
from shop.search.vocabulary import Vocabulary


class Query(BaseModel):
    query: Message = Field(
        description="In English or Chinese, with any budget, brand, size, colour or exclusion: "
        '"wireless headphones under $100, not black"'
    )
    sort: ListSort | None = Field(None, description="By default as the query says, or by relevance")
    limit: int = Field(5, ge=1, le=20)
    skip: list[Id] = Field([], max_length=200, description="Ids already seen, to get the next ones")


class Found(BaseModel):
    products: list[ProductSummary]
    warnings: list[str] = Field(description="Of products left out for the person's allergies")
    understood_as: list[str]
    only_ranked_by: list[str] = Field(description="Words that a product need not bear out")
    note: str | None = Field(None, description="Where the products fall short of the query")


async def search(call: ToolCall) -> Found:
    asked, vocabulary = Query(**call.arguments), await call.shop.vocabulary.current()
    codes = await codes_in(call.shop.database, asked.query, Situation(vocabulary))
    act = await offload_if_long(asked.query, lambda: _read(asked.query, vocabulary, codes))
    allergies = [thing.criterion for thing in call.warner.avoided]
    request = SearchRequest(
        criteria=[IN_STOCK, *allergies, *act.criteria][:MOST_CRITERIA],
        sort=asked.sort or act.sort or "relevance",
        sort_by=act.sort_by,
        limit=asked.limit,
        skip=asked.skip,
        similar_to="" if act.criteria else asked.query,
    )
    findings: Findings = await call.run(request=request)

    def label(criterion: Criterion) -> str:
        return Voice(DEFAULT_LANGUAGE).criterion(criterion, vocabulary.currency)

    unsuitable = await unsuitable_matches(call.shop, request, findings, asked.query)
    found = Found(
        warnings=[warning for product in unsuitable for warning in call.warner.warnings(product)],
        products=list(map(call.warner.summary, findings.products)),
        understood_as=[label(c) for c in request.criteria if c.strength != "hint"],
        only_ranked_by=[label(c) for c in request.criteria if c.strength == "hint"],
    )
    if blocker := findings.blocker:
        found.note = _explain_no_results(blocker, label(blocker.criterion), vocabulary.currency)
    elif findings.unmet:
        found.note = f"None of these is known to be: {', '.join(map(label, findings.unmet))}."
    elif findings.conditions == [InStock()]:
        found.note = "The query names no kind of product that is known here, so these are guesses."
    return found


def _read(query: str, vocabulary: Vocabulary, codes: list[CodeMatch]) -> Search:
    return read_search(split_clauses(spans_of(query, vocabulary, codes)), Situation(vocabulary))


def _explain_no_results(blocker: Blocker, label: str, currency: str) -> str:
    if blocker.criterion.facet == "kind" and not blocker.criterion.excluded:
        return f'The shop lists no "{label}". Try another word for it, or a wider kind of product.'
    note = f'Nothing meets "{label}". Without it, {blocker.count} would fit'
    if blocker.lowest_price is None:
        return f"{note}."
    return f"{note}, from {Money(amount=blocker.lowest_price, currency=currency).format()}."
