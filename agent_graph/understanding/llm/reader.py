"""Asks a model what a message means, and keeps the parts that the message itself supports."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import cast

from agent_graph.acts import (
    Ask,
    Chat,
    Compare,
    Consult,
    Decide,
    ListOrders,
    ReadAct,
    Reading,
    Reference,
    Search,
    Topic,
    ViewCart,
)
from agent_graph.context import Context, gateway_for
from agent_graph.llm.prompting import format_instructions, messages_for
from agent_graph.questions import Confirm, WhatAddress
from agent_graph.understanding.keyless.requests import MOST_ACTS
from agent_graph.understanding.llm.doubts import is_in_doubt, split_settled
from agent_graph.understanding.llm.evidence import Evidence
from agent_graph.understanding.llm.form import Request, Requests
from agent_graph.understanding.llm.scene import Scene
from agent_graph.understanding.llm.searches import features, merged_search, names_its_goods
from agent_graph.understanding.llm.writes import WRITING_VERBS, proposed_write
from agent_graph.understanding.reader import Message, Reader
from agent_graph.understanding.slots.spans import text_of
from agent_graph.understanding.slots.tagger import spans_of


@dataclass(frozen=True)
class ModelReader:
    """Asks the model where the rules are in doubt. If the model fails, their reading stands."""

    rules: Reader
    context: Context
    meanwhile: Callable[[Reading], Awaitable[None]]  # runs during the call, on the rules' reading

    async def read(self, message: Message) -> Reading:
        by_rules = await self.rules.read(message)
        # No model sees what is said to an open confirmation, or what may be an address.
        is_private = isinstance(message.question, Confirm | WhatAddress)
        if is_private or by_rules.is_exact or not is_in_doubt(by_rules, message.spans):
            return by_rules
        _, by_model = await asyncio.gather(self.meanwhile(by_rules), self._ask(message, by_rules))
        return by_model or by_rules

    async def _ask(self, message: Message, by_rules: Reading) -> Reading | None:
        evidence = Evidence(message.spans, await Scene.of(self.context, message.memory))
        data = {"shop": evidence.scene.described(), "message": message.text}
        gateway, caller = gateway_for("intent", self.context)
        return await gateway.structured(
            "read",
            caller,
            messages_for("read", data, format_instructions(Requests)),
            Requests,
            lambda form: checked(form.requests, by_rules, evidence),
        )


def checked(requests: Sequence[Request], by_rules: Reading, evidence: Evidence) -> Reading | None:
    """Returns None if the message supports nothing that the model says."""
    if not requests:
        return by_rules
    settled, open_acts = split_settled(by_rules)
    search = next((act for act in open_acts if isinstance(act, Search)), None)
    acts: list[ReadAct] = []
    for request in requests:
        act = None if request.do in WRITING_VERBS else _act(request, search, evidence)
        if act and all(act.act != earlier.act for earlier in acts):
            acts.append(act)
    # If the rules read a write, or a refusal of one, the model may not add another.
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
        case "policy":
            return Consult(question=text_of(evidence.spans))
        case "haggling" | "help":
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
