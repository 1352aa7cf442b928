"""The nodes that speak to the merchant."""

from langchain_core.messages import AIMessage, HumanMessage
from langgraph.types import interrupt

from agent_graph.analyst.events import send
from agent_graph.analyst.state import Answered, State, case_of
from agent_graph.events import TextDelta
from agent_graph.state import Json
from agent_graph.step import as_json

HISTORY_LENGTH = 4


async def clarification(state: State) -> Json:
    """A resume re-runs this node, so it does nothing else."""
    asks = case_of(state).asks
    assert asks
    answer = interrupt(asks.model_dump(exclude={"interrupt_id"}))
    text = answer.get("text", "") if isinstance(answer, dict) else answer  # Studio sends a string
    return {"messages": [AIMessage(asks.question), HumanMessage(str(text))]}


async def respond(state: State) -> Json:
    case, history = case_of(state), state.get("history", [])
    lines = [line[:1].upper() + line[1:] for line in case.findings or []]
    reply = case.refusal or "\n".join(lines)
    send(TextDelta(delta=reply))
    if case.result:
        answered = Answered(
            question=case.question,
            language=case.language,
            sql=case.result.sql,
            request=case.request if case.is_by_rules else None,
        )
        history = [*history, as_json(answered)][-HISTORY_LENGTH:]
    return {"messages": [AIMessage(reply)], "case": None, "history": history}
