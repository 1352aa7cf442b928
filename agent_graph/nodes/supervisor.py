"""The only router: hands each act to its node, then has the reply sent and any question asked."""

from typing import Literal

from langgraph.types import Command

from agent_graph.state import State

Destination = Literal[
    "retrieval",
    "comparison",
    "cart",
    "checkout",
    "place",
    "orders",
    "memory",
    "small_talk",
    "respond",
    "clarification",
    "confirm",
]

NODE_FOR_ACT: dict[str, Destination] = {
    "search": "retrieval",
    "ask": "retrieval",
    "compare": "comparison",
    "decide": "comparison",
    "edit_cart": "cart",
    "view_cart": "cart",
    "check_out": "checkout",
    "verdict": "place",
    "list_orders": "orders",
    "cancel_order": "orders",
    "remember": "memory",
    "rate": "memory",
    "chat": "small_talk",
}


async def supervisor(state: State) -> Command[Destination]:
    question = state.get("question")
    if question and not state["reply"]:
        return Command(goto="confirm" if question["asks"] == "confirmation" else "clarification")
    if state["agenda"] and not question:
        return Command(goto=NODE_FOR_ACT[state["agenda"][0]["act"]])
    return Command(goto="respond")
