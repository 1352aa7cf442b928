"""Builds the answer to "which is lighter?", which is a question, a comparison and a choice."""

from agent_graph.acts import Compare
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.keyless.products import compare, decide
from agent_graph.understanding.keyless.request import Acts, Request
from agent_graph.understanding.slots.spans import is_placed
from shop.recommend.scales import scales_asked
from shop.text.comparatives import GOOD, comparatives_in
from shop.text.spans import any_has, at


def ranking(request: Request, intent: Intent) -> Acts:
    spans, subject = request.spans, request.situation.subject
    asked = next((at(spans, i + 1) for i, s in enumerate(spans) if s.has("which_one")), None)
    if intent not in ("ask", "ask_which", "decide") or subject not in ("list", "product"):
        return None
    # "Which is the lightest?" sorts the whole search, and "which size" asks about one product.
    sorts = any_has(spans, "sort", "most", "least") and (
        subject == "list" or (asked and asked.is_kind)
    )
    if not asked or asked.has("facet", "topic") or sorts or any_has(spans, "take", "buy"):
        return None
    degrees = comparatives_in(request.text)
    if degrees == [GOOD] and not (asked.has("with") or scales_asked(request.text)):
        return decide(request, intent)
    names_products = is_placed(spans) or any(span.is_name for span in spans)
    return ((names_products and compare(request, intent)) or [Compare()]) if degrees else None
