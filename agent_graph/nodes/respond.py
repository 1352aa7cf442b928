"""Sends what the other nodes had to say."""

from typing import Literal

from langchain_core.messages import AIMessage
from langgraph.runtime import Runtime
from langgraph.types import Command

from agent_graph.context import Context
from agent_graph.events import TextDelta
from agent_graph.replies.voice import Voice
from agent_graph.state import State
from agent_graph.step import as_json


async def respond(
    state: State, *, runtime: Runtime[Context]
) -> Command[Literal["supervisor", "__end__"]]:
    voice = Voice(state["speaking"])
    # No turn ends in silence.
    sentences = list(dict.fromkeys(filter(None, state["reply"]))) or [voice.say("nothing_done")]
    for place, sentence in enumerate(sentences):
        gap = voice.say("sentence_gap") if place else ""
        runtime.stream_writer(as_json(TextDelta(delta=gap + sentence)))
    return Command(
        update={"messages": [AIMessage(voice.prose(sentences))], "reply": []},
        goto="supervisor" if state.get("question") or state["agenda"] else "__end__",
    )
