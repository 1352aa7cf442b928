"""The whole graph."""

from typing import Any, Literal

from langgraph.graph import START, StateGraph

from agent_graph.context import Context
from agent_graph.nodes.advice.experts import EXPERT
from agent_graph.nodes.advice.node import ADVICE, after_advice
from agent_graph.nodes.cart.node import cart
from agent_graph.nodes.checkout import checkout, place
from agent_graph.nodes.comparison import comparison
from agent_graph.nodes.intent import intent
from agent_graph.nodes.interrupts import clarification, confirm, recovery
from agent_graph.nodes.knowledge import knowledge
from agent_graph.nodes.memory import memory
from agent_graph.nodes.orders import orders
from agent_graph.nodes.plan.graph import plan
from agent_graph.nodes.respond import respond
from agent_graph.nodes.retrieval.nodes import prepare_retrieval, present_results
from agent_graph.nodes.retrieval.tool_node import retrieval
from agent_graph.nodes.small_talk import small_talk
from agent_graph.nodes.supervisor import DESTINATIONS, supervisor
from agent_graph.state import Input, State

# Each handles one act and reports back to the supervisor.
WORKERS: dict[str, Any] = {
    "comparison": comparison,
    "plan": plan,
    "knowledge": knowledge,
    "cart": cart,
    "checkout": checkout,
    "place": place,
    "orders": orders,
    "memory": memory,
    "small_talk": small_talk,
}


async def _retrieve_or_finish(state: State) -> Literal["retrieval", "supervisor"]:
    return "retrieval" if state["tool_messages"] else "supervisor"


def build_graph(context_schema: type[Any] = Context) -> StateGraph[State, Context, Input, State]:
    graph = StateGraph(State, context_schema, input_schema=Input)

    graph.add_node(intent)
    graph.add_node(supervisor, destinations=DESTINATIONS)
    graph.add_edge(START, "intent")
    graph.add_edge("intent", "supervisor")

    graph.add_node("prepare_retrieval", prepare_retrieval)
    graph.add_node("retrieval", retrieval)
    graph.add_node("present_results", present_results)
    graph.add_conditional_edges("prepare_retrieval", _retrieve_or_finish)
    graph.add_edge("retrieval", "present_results")
    graph.add_conditional_edges("present_results", _retrieve_or_finish)

    for name, worker in WORKERS.items():
        graph.add_node(name, worker)
        graph.add_edge(name, "supervisor")

    graph.add_node("expert", EXPERT)
    graph.add_node("advice", ADVICE)
    graph.add_edge("expert", "advice")
    graph.add_conditional_edges("advice", after_advice)

    graph.add_node(clarification)
    graph.add_edge("clarification", "intent")
    graph.add_node(confirm)
    graph.add_node(recovery)
    graph.add_node(respond)
    return graph
