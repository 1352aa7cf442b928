"""What a turn is compared with: an empty five-node graph, in process, on the stock saver."""

import time
import uuid
from itertools import pairwise
from typing import Any, TypedDict

from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.graph import END, START, StateGraph
from langgraph.pregel import Pregel

from shopgraph.evaluation.bench.shoppers import Timing


class Count(TypedDict):
    count: int


def empty_graph(saver: AsyncPostgresSaver) -> Pregel[Any, Any, Any, Any]:
    async def nothing(state: Count) -> Count:
        return state

    builder, names = StateGraph(Count), [f"node_{number}" for number in range(5)]
    for name in names:
        builder.add_node(name, nothing)
    for edge in pairwise([START, *names, END]):
        builder.add_edge(*edge)
    return builder.compile(saver)


class EmptyThread:
    def __init__(self, graph: Pregel[Any, Any, Any, Any]) -> None:
        self._graph = graph
        self._id = uuid.uuid4().hex

    async def turn(self) -> Timing:
        start = time.perf_counter()
        await self._graph.ainvoke({"count": 0}, {"configurable": {"thread_id": self._id}})
        return Timing(time.perf_counter() - start)
