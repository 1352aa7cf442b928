"""Builds the answer to "which is lighter?", which is a question, a comparison and a choice."""

from collections.abc import Sequence
from itertools import dropwhile

from agent_graph.acts import Compare
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.keyless.products import compare, decide
from agent_graph.understanding.keyless.request import Acts, Request
from agent_graph.understanding.slots.spans import Span, is_placed
from shop.recommend.scales import scales_asked
from shop.text.comparatives import GOOD, comparatives_in
from shop.text.spans import any_has, at


def ranking(request: Request, intent: Intent) -> Acts:
    spans, subject = request.spans, request.situation.subject
    if intent not in ("ask", "ask_which", "decide") or subject not in ("list", "product"):
        return None
    if not (degrees := comparatives_in(request.text)) or any_has(spans, "take", "buy"):
        return None
    if _names_products(list(dropwhile(lambda span: not span.has("than"), spans))):
        return compare(request, intent)
    asked = next((at(spans, i + 1) for i, s in enumerate(spans) if s.has("which_one")), None)
    # "Which size" asks about one product, and "which is the lightest?" sorts the whole search.
    if not asked or asked.has("facet", "topic"):
        return None
    if any_has(spans, "sort", "most", "least") and (subject == "list" or asked.is_kind):
        return None
    if degrees == [GOOD] and not (asked.has("with") or scales_asked(request.text)):
        return decide(request, intent)
    return compare(request, intent) if _names_products(spans) else [Compare()]


def _names_products(spans: Sequence[Span]) -> bool:
    return is_placed(spans) or any(span.is_name for span in spans)
