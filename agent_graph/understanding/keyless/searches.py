"""Builds searches, and changes to the current one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from agent_graph.acts import Reference, Search
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.keyless.request import Acts, Builders, Request
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.nouns import SHORT_MESSAGE, heads_of, places_in
from agent_graph.understanding.slots.references import references_in
from agent_graph.understanding.slots.relations import split_off_pointer
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.spans import Span, points, text_of
from agent_graph.understanding.slots.wants import split_wants
from shop.search.criteria import Criterion
from shop.text.spans import any_has

IS_A_CONDITION = 0.7  # from this probability, words that no listing has are said to be unapplied
MAY_NAME_GOODS = 0.1  # from this probability of `find`, in what is read as a refinement
MAY_BE_MORE = 0.02  # below this probability of `more`, that word asks for no further page
MAY_BE_AN_EDIT = 0.25  # from this probability of `remove`, that verb is about the cart
SURE_OF_GOODS = 0.02  # below this share of `need`, the goods of a story are those that are wanted
LONGEST_PLAIN = 14  # spans; a longer search has room for a story
SHORTEST_REASON = 2  # words about things, before the request
# The share of `need`, against `find`, from which a message is read as a need. It is low where no
# goods are named, since a search for the other nouns finds junk.
NEED_IF_NO_GOODS, NEED_IF_GOODS, NEED_IF_LABELLED, NEED_IF_ASKING = 0.25, 0.6, 0.9, 0.97


def find(request: Request, intent: Intent) -> Acts:
    """One search for each want."""
    wants = split_wants(request.labelled(has_goods=True).spans)
    searches = [read_search(split_clauses(want), request.situation) for want in wants]
    for search, want in zip(searches, wants, strict=True):
        search.said = text_of(want) if len(wants) > 1 else request.text
        search.gives_a_reason = _gives_a_reason(want)
        _drop_stray_relation(search, request)
    criteria = [criterion for search in searches for criterion in search.criteria]
    if request.situation.shows_plan and criteria and all(c.excluded for c in criteria):
        return None  # it seeks nothing, so what it rules out is to leave the plan
    if searches == [Search(said=request.text)] and _is_a_listed_phrase(request):
        name = text_of(request.spans)
        searches[0].criteria = [Criterion(facet="kind", values=[name], label=name)]
    return [*searches]


def _drop_stray_relation(search: Search, request: Request) -> None:
    """The "more" of "even if it costs more" asks for no further page."""
    if search.relation == "more" and search.criteria and request.probability("more") < MAY_BE_MORE:
        search.relation = None


def _gives_a_reason(spans: Sequence[Span]) -> bool:
    places = list(places_in(spans, set()))
    heads = [head for head in heads_of(places, spans) if head.is_asked_for]
    return (
        bool(heads) and sum(place.phrase < heads[0].phrase for place in places) >= SHORTEST_REASON
    )


def _is_a_listed_phrase(request: Request) -> bool:
    """Whether listings have these words, though none says anything alone: 辣条 is "hot strip"."""
    is_short = len(request.spans) <= SHORT_MESSAGE and request.spans[0].is_content
    return is_short and request.situation.vocabulary.uses(request.text)


def following(earlier: Search, later: Search) -> Search:
    """The son of "boots for my son and a jacket" does not carry over, as "women's" would."""
    has_recipient = any(
        c.facet == "audience" and c.strength != "required" for c in earlier.criteria
    )
    is_apart = has_recipient and any(criterion.is_kind for criterion in later.criteria)
    return later.model_copy(update={"scope": "fresh"}) if is_apart else later


def find_or_need(request: Request, intent: Intent) -> Acts:
    """A story may end in a request: "... so I need a coat"."""
    if any(span.code for span in request.spans):
        return find(request, intent)
    spans = request.labelled().spans
    is_asked_for = any(span.label == "goods" and span.is_kind for span in spans)
    is_a_name = all(span.is_content or span.has("occasion") for span in spans)
    is_only_a_look = all(span.concept("material", "color") for span in spans if span.is_content)
    may_be_goods = any(span.is_good and not span.label for span in spans)
    least = NEED_IF_GOODS if may_be_goods or len(spans) <= SHORT_MESSAGE else NEED_IF_NO_GOODS
    if is_asked_for or is_only_a_look or (is_a_name and may_be_goods):
        is_told = is_asked_for and not any_has(spans, "want", "find")
        least = NEED_IF_LABELLED if is_told else NEED_IF_ASKING
    share = request.probability("need") / request.probability("need", "find")
    if share >= least:
        return need(request, intent)
    match searches := find(request, intent):
        case [Search() as search] if len(spans) > LONGEST_PLAIN and _names_no_goods(search, spans):
            if share < SURE_OF_GOODS and any(c.is_kind and c.goods() for c in search.criteria):
                return searches  # "my kettle is too heavy. Have you a light one?"
            if not request.situation.has_topic:
                return need(request, intent)
            _demote_kinds(search.criteria)
    return searches


def _names_no_goods(search: Search, spans: Sequence[Span]) -> bool:
    """In a long story, a noun is only a word of it unless it is surely goods, or sold here."""
    if any(span.label == "goods" or span.parts for span in spans) or search.relation:
        return False
    labels = " ".join(criterion.label for criterion in search.criteria if criterion.is_kind)
    heads = (span for span in spans if span.text in labels and not span.label)
    is_sold = any(span.is_kind and (span.names or span.in_title) for span in heads)
    return not (is_sold or any(c.facet == "brand" for c in search.criteria))


def _demote_kinds(criteria: Sequence[Criterion]) -> None:
    for kind in (criterion for criterion in criteria if criterion.is_kind):
        kind.facet, kind.strength = "feature", "preferred"


def need(request: Request, intent: Intent) -> Acts:
    """The nouns of "my bike has a flat" are not what is wanted, so only firm conditions stay."""
    said = read_search(request.labelled().clauses, request.situation)
    firm = list(filter(_is_firm, said.criteria))
    fields = {"criteria": firm, "occasions": said.occasions, "sort": said.sort}
    return [Search(**fields, said=request.text, is_need=True, scope="fresh")]


def _is_firm(criterion: Criterion) -> bool:
    if criterion.excluded:
        return criterion.is_material
    is_a_size = criterion.name == "size" and criterion.strength == "required"
    return criterion.facet in ("price", "audience", "promotion") or is_a_size


def browse(request: Request, intent: Intent) -> Acts:
    search = read_search(request.labelled().clauses, request.situation)
    if all(criterion.facet != "kind" for criterion in search.criteria):
        search.criteria = [c for c in search.criteria if c.strength == "required"]
        search.scope, search.relation = "fresh", None
    return [search]


def refine(request: Request, intent: Intent) -> Acts:
    may_name_goods = request.probability("find") >= MAY_NAME_GOODS or opens_with_goods(request)
    words = request.labelled(has_goods=may_name_goods)
    search = read_search(words.clauses, request.situation)
    if search == Search():  # then what seemed a story is the condition
        search = read_search(request.clauses, request.situation)
    _drop_stray_relation(search, request)
    if request.situation.has_topic and not may_name_goods:
        # Some title ends in "arch", but "with arch support" asks for no arch.
        named = request.situation.vocabulary.named
        _demote_kinds([c for c in search.criteria if not (c.goods() or named(c.label, "category"))])
    if search.scope == "whole_shop" and not search.sort and request.situation.has_topic:
        search.scope = "refine"  # "it's for a beginner" describes the goods on show
    hints = [criterion for criterion in search.criteria if criterion.strength == "hint"]
    if request.situation.has_topic and search == Search(criteria=hints):
        # Nothing else is asked, so these words are the condition, even if no listing has them.
        for hint in hints:
            hint.strength = "preferred"
        if not hints and request.probability("refine", "ask_which") >= IS_A_CONDITION:
            unknown = [span for span in request.spans if span.is_content and not span.is_everyday]
            search.unapplied = [text_of(unknown)] if unknown else []
    return None if search == Search() else [search]


def opens_with_goods(request: Request) -> bool:
    """As "which laptop is lightest?" does."""
    return any(span.is_kind for span in request.spans[:2]) and not points(request.spans)


def relative(request: Request, intent: Intent) -> Acts:
    """More of the same search, others like a product, or the same without one."""
    if not (request.has_context or any(span.parts for span in request.spans)):
        return None
    says_remove = any(clause.verb == "remove" for clause in request.clauses)
    if intent == "reject" and says_remove and request.probability("remove") >= MAY_BE_AN_EDIT:
        return None
    search = read_search(request.labelled().clauses, request.situation)
    search.criteria = [c for c in search.criteria if c.strength == "required"]
    pointed = [ref for ref in references_in(request.spans) if ref.position or ref.product_ids]
    if intent == "more":
        search.relation = search.relation or (None if search.sort else "more")
    elif search.relation in (None, "more") and not any(c.excluded for c in search.criteria):
        search.relation = "similar" if intent == "similar" else "rejected"
        search.products = pointed or [Reference()]
    elif search.relation in ("cheaper", "pricier"):
        search.products = search.products or pointed
    return [search]


def goes_with(request: Request, intent: Intent) -> Acts:
    """The product is named where the shopper points, and any other goods are what is wanted."""
    pointer, rest = split_off_pointer(request.spans)
    products = references_in(pointer)[:1]
    before = list(takewhile(lambda span: not span.has("with", "take"), rest))
    if not pointer and any(span.is_good for span in rest[len(before) :]):  # "with my red dress"
        is_named = any(span.is_kind for span in before)
        return find(replace(request, spans=before) if is_named else request, intent)
    if not (request.has_context or any(product.identifies for product in products)):
        return find(request, intent)
    said = read_search(split_clauses(rest), request.situation).criteria
    wanted = [c for c in said if c.strength == "required" and not c.is_code]
    return [Search(relation="goes_with", products=products or [Reference()], criteria=wanted)]


BUILDERS: Builders = {
    "find": find_or_need,
    "need": find_or_need,
    "goes_with": goes_with,
    "browse": browse,
    "start_over": browse,
    "refine": refine,
    "relax": refine,
    "more": relative,
    "similar": relative,
    "reject": relative,
}
