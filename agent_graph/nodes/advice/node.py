"""A model's advice. It follows the rules' reply, so if any step of it fails, nothing is missing."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Literal

from langchain_core.messages import AIMessage
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from agent_graph.acts import Advise
from agent_graph.context import Context, gateway_for
from agent_graph.events import TextDelta
from agent_graph.grounding import MOST_SENTENCES, Facts, Guard, sentences_from
from agent_graph.llm.prompting import fit_to_budget, messages_for
from agent_graph.nodes.advice.case import describe_case
from agent_graph.nodes.advice.drafting import Advice, critique, draft, optional
from agent_graph.nodes.stopping import unless_stopped_or_failed
from agent_graph.questions import about_source
from agent_graph.replies.voice import Voice
from agent_graph.state import Json, State, last_message
from agent_graph.step import as_json

EVIDENCE_TOKENS = 2400  # of all experts together


async def check_sources(state: Advice) -> Command[Literal["merge_findings", "__end__"]]:
    """If an expert's MCP server failed, the shopper is asked what to do."""
    if not (failed := next((f["failed"] for f in state["findings"] if f["failed"]), None)):
        return Command(goto="merge_findings")
    act, voice = Advise.model_validate(state["agenda"][0]), Voice(state["speaking"])
    question = as_json(about_source(failed, act, voice))
    return Command(update={"agenda": [], "findings": [], "question": question}, goto="__end__")


@optional
async def merge_findings(
    state: Advice, *, runtime: Runtime[Context]
) -> Command[Literal["draft", "summarise"]]:
    act, voice = Advise.model_validate(state["agenda"][0]), Voice(state["speaking"])
    findings = [finding for finding in state["findings"] if finding["text"]]
    if not findings or not (facts := await _facts(act, runtime.context)):
        return Command(update={"draft": ""}, goto="summarise")
    said = last_message(state, "ai")
    case = describe_case(act, voice) | {"winner": act.winner_id, "already_said": said}
    new_guard = partial(Guard, facts, voice, said)
    material = {"case": case, **await asyncio.to_thread(_merged, findings, new_guard)}
    update = {"material": material, "new_guard": new_guard, "draft": "", "revisions": 0}
    return Command(update=update, goto="draft")


async def summarise(state: Advice, *, runtime: Runtime[Context]) -> Json:
    """Sends the advice, sentence by sentence. What was sent before a failure or a stop is kept."""
    voice, follows_reply = Voice(state["speaking"]), state["messages"][-1].type == "ai"
    sent: list[str] = []

    def send(sentence: str) -> None:
        gap = voice.say("sentence_gap") if sent or follows_reply else ""
        runtime.stream_writer(as_json(TextDelta(delta=gap + sentence)))
        sent.append(sentence)

    if state["draft"]:
        await unless_stopped_or_failed(_stream(state, runtime.context, send), runtime.context)
    if not sent and not follows_reply:  # the shopper asked to retry, and must get some answer
        send(voice.say("no_advice"))
    messages = [AIMessage(voice.prose(sent))] if sent else []
    return {"agenda": [], "findings": [], "messages": messages}


async def _stream(state: Advice, context: Context, send: Callable[[str], None]) -> None:
    guard = state["new_guard"]()

    async def listen(tokens: AsyncIterator[str]) -> None:
        async for sentence in sentences_from(tokens):
            for passed in guard.passes(sentence):
                send(passed)
            if guard.heard >= MOST_SENTENCES:
                return

    gateway, caller = gateway_for("advice", context)
    data = {"case": state["material"]["case"], "draft": state["draft"]}
    messages = messages_for("summarise", data)
    await gateway.stream("summarise", caller, messages, listen, lambda: guard.heard > 0)


async def _facts(act: Advise, context: Context) -> Facts | None:
    """Returns None if a product or a price has changed since the cards were sent."""
    products = await context.shop.products.by_ids([p.id for p in act.candidates])
    if [(p.id, p.price) for p in products] != [(p.id, p.price) for p in act.candidates]:
        return None
    winner = next(product for product in products if product.id == act.winner_id)
    budget = [c.maximum for c in act.criteria if c.facet == "price" and c.maximum is not None]
    return Facts(products, winner, context.shop.vocabulary.last_read, act.question, budget)


def _merged(findings: list[Json], new_guard: Callable[[], Guard]) -> Json:
    """Guards each finding, in case its expert was misled, and shares out the evidence budget."""
    evidence: list[Json] = []
    for finding in findings:
        new = (passage for passage in finding["evidence"] if passage not in evidence)
        evidence += list(fit_to_budget(EVIDENCE_TOKENS // len(findings), new))
    texts = {finding["expert"]: new_guard().passes_text(finding["text"]) for finding in findings}
    return {"findings": texts, "evidence": evidence}


ADVICE = (
    StateGraph(Advice, Context, input_schema=State)
    .add_node(check_sources)
    .add_node(merge_findings)
    .add_node(draft)
    .add_node(critique)
    .add_node(summarise)
    .add_edge(START, "check_sources")
    .compile(name="advice")
)


async def after_advice(state: State) -> Literal["supervisor", "__end__"]:
    return "supervisor" if state.get("question") else "__end__"
