"""A model's advice. It follows the rules' reply, so if any step of it fails, nothing is missing."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal

from langchain_core.messages import AIMessage
from langgraph.runtime import Runtime
from langgraph.types import Command

from agent_graph.acts import Advise
from agent_graph.context import Context, gateway_for
from agent_graph.events import TextDelta, Thinking
from agent_graph.grounding import MOST_SENTENCES, Facts, Guard, sentences_from
from agent_graph.llm.mcp_sources import McpSourceError
from agent_graph.llm.prompting import fit_to_budget, messages_for, prompts
from agent_graph.nodes.advice.case import described
from agent_graph.nodes.advice.drafting import DRAFTING
from agent_graph.nodes.advice.experts import Brief
from agent_graph.nodes.research import research
from agent_graph.nodes.subgraphs import run_subgraph, unless_stopped
from agent_graph.questions import about_source
from agent_graph.replies.voice import Voice
from agent_graph.state import Json, State, last_message
from agent_graph.step import as_json

EVIDENCE_TOKENS = 2400  # of all experts together

log = logging.getLogger(__name__)


async def expert(state: Brief, *, runtime: Runtime[Context]) -> Json:
    name, case, context = state["expert"], state["case"], runtime.context
    runtime.stream_writer(as_json(Thinking(stage="experts", skills=state["skills"])))
    skills = (skill for key, skill in context.skills.by_name.items() if key in state["skills"])
    guidance = [prompts()[f"experts/{name}"], *(skill.guidance for skill in skills)]
    messages = messages_for("expert", {"case": case}, *guidance)
    ids = [product["id"] for product in case["products"]]
    finding: Json = {"expert": name, "text": "", "evidence": [], "failed": None}
    if context.gateway:  # a thread may be resumed after the model was turned off
        work = research(f"expert:{name}", messages, ids, state["supplied"], runtime)
        with _at_no_cost_to_the_turn():
            try:
                if found := await unless_stopped(work, context):
                    finding["text"], finding["evidence"] = found
            except McpSourceError as error:
                finding["failed"] = error.source
    return {"findings": [finding]}


async def advice(
    state: State, *, runtime: Runtime[Context]
) -> Command[Literal["supervisor", "__end__"]]:
    act, voice = Advise.model_validate(state["agenda"][0]), Voice(state["speaking"])
    update: Json = {"agenda": [], "findings": []}
    if failed := next(filter(None, (finding["failed"] for finding in state["findings"])), None):
        update["question"] = as_json(about_source(failed, act, voice))
        return Command(update=update, goto="supervisor")
    sent: list[str] = []

    def send(sentence: str) -> None:
        gap = voice.say("sentence_gap") if sent or state["messages"][-1].type == "ai" else ""
        runtime.stream_writer(as_json(TextDelta(delta=gap + sentence)))
        sent.append(sentence)

    with _at_no_cost_to_the_turn():
        await unless_stopped(_advise(act, state, runtime, send), runtime.context)
    if not sent and state["messages"][-1].type != "ai":  # a retry, with no reply before it
        send(voice.say("no_advice"))
    update["messages"] = [AIMessage(voice.prose(sent))] if sent else []
    return Command(update=update, goto="__end__")


@contextmanager
def _at_no_cost_to_the_turn() -> Iterator[None]:
    """A failed turn would forget the comparison that the shopper has already been shown."""
    try:
        yield
    except Exception:
        log.exception("Advice was given up")


async def _advise(
    act: Advise, state: State, runtime: Runtime[Context], send: Callable[[str], None]
) -> None:
    voice, said = Voice(state["speaking"]), last_message(state, "ai")
    findings = [finding for finding in state["findings"] if finding["text"]]
    if not findings or not (facts := await _facts(act, runtime.context)):
        return
    case = described(act, voice) | {"winner": act.winner_id, "already_said": said}
    new_guard = partial(Guard, facts, voice, said)
    merged = await asyncio.to_thread(_merged, findings, new_guard)
    start = {"dossier": {"case": case, **merged}, "new_guard": new_guard}
    drafted = await run_subgraph(DRAFTING, start | {"text": "", "revisions": 0}, runtime)
    if not drafted["text"]:
        return
    guard = new_guard()

    async def listen(tokens: AsyncIterator[str]) -> None:
        async for sentence in sentences_from(tokens):
            for passed in guard.passes(sentence):
                send(passed)
            if guard.heard >= MOST_SENTENCES:
                return

    gateway, caller = gateway_for("advice", runtime.context)
    messages = messages_for("summarise", {"case": case, "draft": drafted["text"]})
    await gateway.stream("summarise", caller, messages, listen, lambda: guard.heard > 0)


async def _facts(act: Advise, context: Context) -> Facts | None:
    """None if the catalogue has changed under the cards that were just sent."""
    products = await context.shop.products.by_ids([p.id for p in act.candidates])
    if [(p.id, p.price) for p in products] != [(p.id, p.price) for p in act.candidates]:
        return None
    winner = next(product for product in products if product.id == act.winner_id)
    budget = [c.maximum for c in act.criteria if c.facet == "price" and c.maximum is not None]
    return Facts(products, winner, context.shop.vocabulary.last_read, act.question, budget)


def _merged(findings: list[Json], new_guard: Callable[[], Guard]) -> Json:
    """What an expert was misled into saying stops here. Each has an equal claim on the budget."""
    evidence: list[Json] = []
    for finding in findings:
        new = (passage for passage in finding["evidence"] if passage not in evidence)
        evidence += list(fit_to_budget(EVIDENCE_TOKENS // len(findings), new))
    texts = {finding["expert"]: new_guard().passes_text(finding["text"]) for finding in findings}
    return {"findings": texts, "evidence": evidence}
