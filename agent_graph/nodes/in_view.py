"""Makes "this" mean the product that the shopper has opened."""

from agent_graph.questions import QUESTION
from agent_graph.state import UNKNOWN_PRODUCT, InView, Json, Memory, State
from agent_graph.step import as_json
from shop.catalog.lookup import find_product_id, find_variant_id
from shop.shop import Shop


async def follow_view(state: State, memory: Memory, shop: Shop) -> State:
    """Updates `memory`, and returns the state in which to read the message.

    A client repeats what is in view with every message. Only a change takes the focus, so that
    "it" stays with whatever the chat has turned to since.
    """
    view = InView.model_validate(state.get("in_view") or {})
    if view == memory.in_view:
        return state
    memory.in_view, memory.variant_in_view = view, None
    code = view.product_id or view.variant_id
    product_id = await find_product_id(shop.database, code, view.product_url)
    if not (product_id or code):  # an address alone may be that of any page
        return state

    question = state.get("question")
    question = question and _pinned(question, memory.focus)
    memory.focus, memory.subject = [product_id or UNKNOWN_PRODUCT], "product"
    if product_id and view.variant_id:
        variant_id = await find_variant_id(shop.database, product_id, view.variant_id)
        memory.variant_in_view = (product_id, variant_id) if variant_id else None
    # Otherwise "add this" would repeat the variant that was last added.
    memory.lines = [
        line for line in memory.lines if line[0] != product_id or line == memory.variant_in_view
    ]
    return {**state, "question": question}


def _pinned(stored: Json, focus: list[str]) -> Json:
    """The answer to an open question is about the product that it was asked of."""
    question = QUESTION.validate_python(stored)
    act = getattr(question, "act", None)
    if act and act.references and not act.references[0].identifies and len(focus) == 1:
        act.references[0].product_ids = focus
    return as_json(question)
