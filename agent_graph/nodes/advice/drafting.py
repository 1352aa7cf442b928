"""The steps of advice that write a draft, criticise it and revise it."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Annotated, Any, Literal

from langgraph.channels import UntrackedValue
from langgraph.runtime import Runtime
from langgraph.types import Command
from pydantic import BaseModel, Field

from agent_graph.context import Context, gateway_for
from agent_graph.events import Thinking
from agent_graph.grounding import Guard, sentences_in
from agent_graph.llm.prompting import format_instructions, messages_for
from agent_graph.nodes.stopping import unless_stopped_or_failed
from agent_graph.state import Json, State
from agent_graph.step import as_json

MOST_REVISIONS = 2
MOST_PROBLEMS = 8


class Critique(BaseModel):
    """What is wrong with the draft."""

    problems: list[Annotated[str, Field(max_length=500)]]


class Advice(State):
    material: Json  # the case, the findings and the evidence
    new_guard: Annotated[Callable[[], Guard], UntrackedValue]
    draft: str
    problems: list[str]
    revisions: int


def optional(step: Callable[..., Coroutine[Any, Any, Command[Any]]]) -> Any:
    """If the step fails, or the shopper stops the turn, the subgraph ends with no advice."""

    @wraps(step)
    async def node(state: Advice, *, runtime: Runtime[Context]) -> Command[Any]:
        command = await unless_stopped_or_failed(step(state, runtime=runtime), runtime.context)
        return command or Command(update={"draft": ""}, goto="summarise")

    return node


@optional
async def draft(
    state: Advice, *, runtime: Runtime[Context]
) -> Command[Literal["critique", "summarise"]]:
    """If a revision fails, the draft before it stands."""
    runtime.stream_writer(as_json(Thinking(stage="drafting")))
    gateway, caller = gateway_for("draft", runtime.context)
    earlier = {"draft": state["draft"], "problems": state["problems"]} if state["draft"] else {}
    reply = await gateway.text("advise", caller, messages_for("draft", state["material"] | earlier))
    if not (text := " ".join(sentences_in(reply))):
        return Command(goto="summarise")
    revisions = state["revisions"] + bool(earlier)
    return Command(
        update={"draft": text, "revisions": revisions},
        goto="critique" if revisions < MOST_REVISIONS else "summarise",
    )


@optional
async def critique(
    state: Advice, *, runtime: Runtime[Context]
) -> Command[Literal["draft", "summarise"]]:
    runtime.stream_writer(as_json(Thinking(stage="reviewing")))
    gateway, caller = gateway_for("critique", runtime.context)
    data = state["material"] | {"draft": state["draft"]}
    messages = messages_for("critique", data, format_instructions(Critique))
    found = await gateway.structured("critique", caller, messages, Critique, lambda c: c.problems)
    guard = state["new_guard"]()
    await asyncio.to_thread(guard.passes_text, state["draft"])
    refused = [f"The shop will not say this ({kind}): {text}" for text, kind in guard.faults]
    problems = [*refused, *(found or [])][:MOST_PROBLEMS]
    return Command(update={"problems": problems}, goto="draft" if problems else "summarise")
