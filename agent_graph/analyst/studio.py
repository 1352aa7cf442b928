"""The analyst's entry point in LangGraph Studio. It shares the shopping graph's shop."""

import asyncio
from typing import Any

from langgraph.graph.state import CompiledStateGraph

from agent_graph import studio
from agent_graph.analyst.graph import build_analyst
from agent_graph.analyst.language import languages
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.skills import skills

_graph = build_analyst(studio.StudioContext).compile(name="analyst")


async def make_graph() -> CompiledStateGraph[Any, Any, Any, Any]:
    await studio.make_graph()
    for read_files in (semantics, languages, skills):
        await asyncio.to_thread(read_files)
    return _graph
