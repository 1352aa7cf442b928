"""Builds questions on particular products, comparisons, decisions and opinions."""

from collections.abc import Sequence
from dataclasses import replace

from agent_graph.acts import Chat, Compare, Consult, Decide, Rate, Reference
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.keyless.request import Acts, Builders, Request
from agent_graph.understanding.keyless.searches import opens_with_goods, refine
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.mentions import with_mentions
from agent_graph.understanding.slots.product_questions import read_question
from agent_graph.understanding.slots.references import references_in
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.sorting import read_order
from agent_graph.understanding.slots.spans import COMMA, Span, points
from agent_graph.understanding.slots.tagger import spans_of
from shop.answers.questions import split_questions
from shop.text.spans import any_has, at

_ASKED_OF_EACH = ("feature", "option", "kind", "audience", "brand", "stock")


def ask(request: Request, intent: Intent) -> Acts:
    first, *others = _questions(request)
    question = read_question(*first, request.situation)
    is_named = any(span.is_name or span.has("the") for span in request.spans) or request.has_context
    is_at_hand = request.situation.subject not in ("nothing", "list") or points(request.spans)
    # Beside a whole list, "got one in green?" asks for another list.
    is_on_a_topic = bool(question.topics) and all(c.facet != "option" for c in question.about)
    is_answerable = request.has_context and (is_at_hand or is_on_a_topic)
    if not (is_answerable or (is_named and any(ref.identifies for ref in question.products))):
        return None
    at_hand = replace(request.situation, subject="product")
    return [question, *(read_question(*other, at_hand) for other in others)]


def ask_which(request: Request, intent: Intent) -> Acts:
    """An order or a limit ("which is cheapest?") is for the search, as are other goods."""
    search = read_search(request.clauses, request.situation)
    is_a_search = search.sort or any(c.facet not in _ASKED_OF_EACH for c in search.criteria)
    if (
        is_a_search
        or opens_with_goods(request)
        or request.situation.subject not in ("list", "product")
    ):
        return refine(request, intent)
    return [read_question(*part, request.situation, of_each=True) for part in _questions(request)]


def _questions(request: Request) -> list[tuple[str, Sequence[Span]]]:
    """A single one keeps its spans, in which the catalogue's codes have been found."""
    parts = split_questions(request.text)
    if len(parts) == 1:
        return [(parts[0], request.spans)]
    vocabulary, seen = request.situation.vocabulary, request.situation.seen
    return [(part, with_mentions(spans_of(part, vocabulary), seen)) for part in parts]


def support(request: Request, intent: Intent) -> Acts:
    """How to use or clean something. With a product at hand, its listing may say."""
    is_at_hand = request.situation.subject == "product"
    return ask(request, intent) if is_at_hand else [Consult(question=request.text)]


def compare(request: Request, intent: Intent) -> Acts:
    listed = [COMMA if s.has("with", "to", "than", "from", "compare") else s for s in request.spans]
    references = [reference for reference in references_in(listed) if _is_a_product(reference)]
    for reference in references if len(references) == 1 else []:
        reference.extreme = None  # "which is cheaper?" is about all of them
    named = [reference for reference in references if reference.identifies or reference.choices]
    products = references if len(references) > 1 else named
    return [Compare(products=products)] if products or request.has_context else None


def _is_a_product(reference: Reference) -> bool:
    """The "battery" of "compare them on battery" is none."""
    is_named = any(word.strength != "hint" for word in reference.words)
    return not reference.words or bool(is_named or reference.position or reference.product_ids)


def decide(request: Request, intent: Intent) -> Acts:
    spans = request.spans
    if any_has(spans, "sort", "most") and read_order(spans).sort == "price_desc":
        return refine(request, intent)  # a pick would count the price against it
    places = [span for index, span in enumerate(spans) if not _counts_people(spans, index)]
    pointed = [ref for ref in references_in(places) if ref.position or ref.product_ids]
    wishes = [span for span in request.labelled().spans if not span.parts]
    criteria = criteria_in(wishes, request.situation.vocabulary)
    if request.has_context and (points(spans) or all(span.label != "goods" for span in wishes)):
        for criterion in (c for c in criteria if c.is_kind):  # "which has the better mic?"
            criterion.facet, criterion.strength = "feature", "preferred"
    if pointed or request.has_context or any(criterion.facet == "kind" for criterion in criteria):
        return [Decide(products=pointed, criteria=criteria)]
    return None


def _counts_people(spans: Sequence[Span], index: int) -> bool:
    """The four of "a family of four" and "four of us" is no place in the list."""
    before, after = at(spans, index - 1), at(spans, index + 1)
    is_counted = before.has("of", "for") or after.has("of", "people")
    return (
        bool(spans[index].number)
        and is_counted
        and not (before.has("which_one") or spans[index].has("position"))
    )


def like(request: Request, intent: Intent) -> Acts:
    references = references_in(request.spans)
    pointed = [ref for ref in references if ref.position or ref.product_ids] or references[:1]
    is_at_hand = request.situation.subject == "product" or any_has(request.spans, "the", "one")
    is_named = any(r.product_ids or (r.identifies and request.has_context) for r in pointed)
    if is_named or (request.has_context and is_at_hand):
        return [Rate(signal="like", products=pointed)]
    # "He likes olive" names no product, but it narrows the search.
    is_a_wish = any(reference.choices for reference in pointed)
    return refine(request, intent) if is_a_wish else [Chat(remark="chitchat")]


BUILDERS: Builders = {
    "ask": ask,
    "ask_which": ask_which,
    "support": support,
    "compare": compare,
    "decide": decide,
    "like": like,
}
