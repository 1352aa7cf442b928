"""The router: hands each act to its node, then has the reply sent and any question asked."""

from langgraph.types import Command, Send

from agent_graph.nodes.advice.experts import briefs_for
from agent_graph.state import State

NODE_FOR_ACT = {
    "search": "prepare_retrieval",
    "ask": "prepare_retrieval",
    "compare": "comparison",
    "decide": "comparison",
    "make_plan": "plan",
    "edit_plan": "plan",
    "consult": "knowledge",
    "edit_cart": "cart",
    "view_cart": "cart",
    "check_out": "checkout",
    "amend": "checkout",
    "verdict": "place",
    "list_orders": "orders",
    "cancel_order": "orders",
    "remember": "memory",
    "rate": "memory",
    "chat": "small_talk",
    "unsure": "small_talk",
}
NODE_FOR_QUESTION = {
    "clarification": "clarification",
    "confirmation": "confirm",
    "recovery": "recovery",
}
DESTINATIONS = (*NODE_FOR_ACT.values(), *NODE_FOR_QUESTION.values(), "expert", "respond")


async def supervisor(state: State) -> Command[str]:
    question, act = state.get("question"), next((a["act"] for a in state["agenda"]), "")
    if act in NODE_FOR_ACT and not question:
        return Command(goto=NODE_FOR_ACT[act])
    # The shopper hears what there is to say before waiting for experts, or being asked anything.
    if state["reply"] or not (question or act):
        return Command(goto="respond")
    if question:
        return Command(goto=NODE_FOR_QUESTION[question["prompt"]["event"]])
    return Command(goto=[Send("expert", brief) for brief in briefs_for(state)])
