"""The nodes that wait for the shopper. A resume re-runs its node, so each does nothing else."""

from typing import Any, Literal

from langchain_core.messages import AIMessage, HumanMessage
from langgraph.types import Command, interrupt

from agent_graph.questions import Confirm, Recover
from agent_graph.state import Json, State
from agent_graph.step import as_json
from shop.text.safe import storable


def _ask(state: State) -> tuple[Json, Any]:
    question = state["question"]
    assert question
    prompt = {name: value for name, value in question["prompt"].items() if name != "interrupt_id"}
    return question, interrupt(prompt)


def _exchange(question: Json, answer: Any) -> Json:
    """Studio resumes with a bare string, and the API with an object."""
    if isinstance(answer, dict):
        answer = answer.get("text") or answer.get("value") or answer.get("action", "")
    text = storable(str(answer))
    return {"messages": [AIMessage(question["prompt"]["question"]), HumanMessage(text)]}


async def clarification(state: State) -> Json:
    """The answer is free text or a form's fields, and goes back to `intent` to be read."""
    question, answer = _ask(state)
    if not (isinstance(answer, dict) and (fields := answer.get("fields"))):
        return _exchange(question, answer)
    said = ", ".join(filter(None, fields.values()))
    return {**_exchange(question, said), "fields": fields, "language": state["speaking"]}


async def recovery(state: State) -> Command[Literal["supervisor", "intent"]]:
    """Text that replaces an MCP source's result is used as it is. `intent` reads other answers."""
    question, answer = _ask(state)
    asked, update = Recover.model_validate(question), _exchange(question, answer)
    action = answer.get("action") if isinstance(answer, dict) else None
    if action in ("retry", "skip"):  # these English words must not change the reply's language
        update["language"] = state["speaking"]
    if not (asked.source and action == "override"):
        return Command(update=update, goto="intent")
    agenda = [as_json(asked.supplying(update["messages"][-1].text))]
    return Command(update={**update, "agenda": agenda, "question": None}, goto="supervisor")


async def confirm(state: State) -> Command[Literal["supervisor", "intent"]]:
    question, answer = _ask(state)
    approve = answer.get("approve") if isinstance(answer, dict) else answer
    if not isinstance(approve, bool):
        return Command(update=_exchange(question, answer), goto="intent")
    verdict = Confirm.model_validate(question).verdict("approved" if approve else "declined")
    agenda = [as_json(verdict), *(state["agenda"] if approve else [])]
    return Command(update={"agenda": agenda, "question": None}, goto="supervisor")
