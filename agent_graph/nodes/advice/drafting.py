"""The subgraph that turns findings into a draft, and has it criticised and revised."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Literal

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from agent_graph.context import Context, gateway_for
from agent_graph.events import Thinking
from agent_graph.grounding import Guard, sentences_in
from agent_graph.llm.prompting import format_instructions, messages_for
from agent_graph.state import Json
from agent_graph.step import as_json

MOST_REVISIONS = 2
MOST_PROBLEMS = 8


class Critique(BaseModel):
    """What is wrong with the draft."""

    problems: list[Annotated[str, Field(max_length=500)]]


class Drafting(TypedDict):
    dossier: Json  # the case, the findings and the evidence
    new_guard: Callable[[], Guard]
    text: str
    problems: list[str]
    revisions: int


async def draft(
    state: Drafting, *, runtime: Runtime[Context]
) -> Command[Literal["critique", "__end__"]]:
    """If a revision fails, the draft before it stands."""
    runtime.stream_writer(as_json(Thinking(stage="drafting")))
    gateway, caller = gateway_for("draft", runtime.context)
    earlier = {"draft": state["text"], "problems": state["problems"]} if state["text"] else {}
    reply = await gateway.converse(
        "advise", caller, messages_for("draft", state["dossier"] | earlier)
    )
    if not (text := " ".join(sentences_in(reply.text if reply else ""))):
        return Command(goto="__end__")
    revisions = state["revisions"] + bool(earlier)
    return Command(
        update={"text": text, "revisions": revisions},
        goto="critique" if revisions < MOST_REVISIONS else "__end__",
    )


async def critique(
    state: Drafting, *, runtime: Runtime[Context]
) -> Command[Literal["draft", "__end__"]]:
    runtime.stream_writer(as_json(Thinking(stage="reviewing")))
    gateway, caller = gateway_for("critique", runtime.context)
    data = state["dossier"] | {"draft": state["text"]}
    messages = messages_for("critique", data, format_instructions(Critique))
    found = await gateway.structured("critique", caller, messages, Critique, lambda c: c.problems)
    guard = state["new_guard"]()
    await asyncio.to_thread(guard.passes_text, state["text"])
    refused = [f"The shop will not say this ({kind}): {text}" for text, kind in guard.faults]
    problems = [*refused, *(found or [])][:MOST_PROBLEMS]
    return Command(update={"problems": problems}, goto="draft" if problems else "__end__")


DRAFTING = (
    StateGraph(Drafting, Context)
    .add_node(draft)
    .add_node(critique)
    .add_edge(START, "draft")
    .compile(checkpointer=False, name="drafting")
)
