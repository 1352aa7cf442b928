"""The whole graph."""

from typing import Any

from langgraph.graph import START, StateGraph

from agent_graph.context import Context
from agent_graph.nodes.advice.node import advice, expert
from agent_graph.nodes.cart import cart
from agent_graph.nodes.checkout import checkout, place
from agent_graph.nodes.comparison import comparison
from agent_graph.nodes.intent import intent
from agent_graph.nodes.interrupts import clarification, confirm, recovery
from agent_graph.nodes.knowledge import knowledge
from agent_graph.nodes.memory import memory
from agent_graph.nodes.orders import orders
from agent_graph.nodes.plan.node import plan
from agent_graph.nodes.respond import respond
from agent_graph.nodes.retrieval.node import retrieval
from agent_graph.nodes.small_talk import small_talk
from agent_graph.nodes.supervisor import supervisor
from agent_graph.state import Input, State

# Each handles one act and reports back to the supervisor.
WORKERS = {
    "retrieval": retrieval,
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


def build_graph(context_schema: type[Any] = Context) -> StateGraph[State, Context, Input, State]:
    graph = StateGraph(State, context_schema, input_schema=Input)

    graph.add_node(intent)
    graph.add_node(supervisor)
    graph.add_edge(START, "intent")
    graph.add_edge("intent", "supervisor")

    for name, worker in WORKERS.items():
        graph.add_node(name, worker)
        graph.add_edge(name, "supervisor")

    graph.add_node(expert)
    graph.add_node(advice)
    graph.add_edge("expert", "advice")

    graph.add_node(clarification)
    graph.add_edge("clarification", "intent")
    graph.add_node(confirm)
    graph.add_node(recovery)
    graph.add_node(respond)
    return graph
