"""Asks the model what a message means, and keeps of its answer what the message bears out."""

from collections.abc import Sequence
from typing import cast

from agent_graph.acts import (
    Ask,
    Chat,
    Compare,
    Decide,
    ListOrders,
    ReadAct,
    Reading,
    Reference,
    Search,
    Topic,
    ViewCart,
)
from agent_graph.llm.calls import Caller
from agent_graph.llm.gateway import Gateway
from agent_graph.llm.prompting import format_instructions, messages_for
from agent_graph.understanding.llm.doubts import split_settled
from agent_graph.understanding.llm.evidence import Evidence
from agent_graph.understanding.llm.form import Request, Requests
from agent_graph.understanding.llm.searches import features, merged_search, names_its_goods
from agent_graph.understanding.llm.writes import WRITING_VERBS, proposed_write
from agent_graph.understanding.slots.reader import MOST_ACTS, spans_of


async def read_with_model(
    gateway: Gateway, caller: Caller, message: str, by_rules: Reading, evidence: Evidence
) -> Reading:
    data = {"shop": evidence.scene.described(), "message": message}
    messages = messages_for("read", data, format_instructions(Requests))
    by_model = await gateway.structured(
        "read", caller, messages, Requests, lambda form: checked(form.requests, by_rules, evidence)
    )
    return by_model or by_rules


def checked(requests: Sequence[Request], by_rules: Reading, evidence: Evidence) -> Reading | None:
    """None if nothing that the model says is borne out."""
    if not requests:
        return by_rules
    settled, open_acts = split_settled(by_rules)
    search = next((act for act in open_acts if isinstance(act, Search)), None)
    acts: list[ReadAct] = []
    for request in requests:
        act = None if request.do in WRITING_VERBS else _act(request, search, evidence)
        if act and all(act.act != earlier.act for earlier in acts):
            acts.append(act)
    # Where the rules read a write or a refusal of one, that is all there is to write.
    proposed = None if settled else proposed_write(requests, evidence)
    is_request = search and names_its_goods(search, evidence) and not proposed
    if not (acts or proposed) or (is_request and not any(a.act == "search" for a in acts)):
        return None
    acts = [*settled, *acts][:MOST_ACTS]
    return Reading(acts=acts, proposed=proposed)


def _act(request: Request, search: Search | None, evidence: Evidence) -> ReadAct | None:
    match request.do:
        case "search":
            return merged_search(request, search, evidence)
        case "view_cart":
            return ViewCart()
        case "list_orders":
            return ListOrders()
        case "policy" | "haggling" | "help":
            return Chat(remark=request.do)
    return _about_products(request, evidence)


def _about_products(request: Request, evidence: Evidence) -> ReadAct | None:
    picks = evidence.picks(request.products)
    if picks is None or not evidence.scene.numbered:
        return None
    products = [Reference(product_ids=[pick.product.id]) for pick in picks]
    if request.do == "compare":
        return Compare(products=products)
    wishes = features(request.words, evidence)
    if request.do == "decide":
        return Decide(products=products, criteria=wishes)
    words = (span for word in request.words for span in spans_of(word, evidence.scene.vocabulary))
    topics = [cast(Topic, span.roles["topic"]) for span in words if span.has("topic")]
    return Ask(products=products, topics=topics, about=wishes) if products else None
