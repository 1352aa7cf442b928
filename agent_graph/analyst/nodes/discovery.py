"""Finds out what a question is about, and whether the records can answer it."""

import asyncio
import re

from langgraph.runtime import Runtime

from agent_graph.analyst.events import send
from agent_graph.analyst.language import languages
from agent_graph.analyst.obstacles import refusal_reason, refuse_or_ask
from agent_graph.analyst.periods import today
from agent_graph.analyst.reading.reader import read
from agent_graph.analyst.records import load_names, load_records
from agent_graph.analyst.state import Case, State, case_of, history_of, to_update
from agent_graph.context import Context
from agent_graph.events import Thinking
from agent_graph.language import DEFAULT_LANGUAGE
from agent_graph.state import Json
from shop.text.atoms import has_han
from shop.text.safe import storable

LONGEST_QUESTION = 8000  # with the answers that were added to it

_SQL = re.compile(
    r"""\s*(select\b.*(\bfrom\s+\S*[_;]|[(*;]) | select\s+\w+(,\s*\w+)*\s+from\s+\w+\s*$
    | with\s.*\bas\s*\( | insert\s+into\b | update\s+\S+\s+set\b | delete\s+from\b
    | (create|alter|drop)\s+(table|view|role|schema|database|function)\b)""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)


async def discovery(state: State, runtime: Runtime[Context]) -> Json:
    database, message = runtime.context.shop.database, state["messages"][-1]
    text = storable(message.text)
    unfinished = case_of(state) if state.get("case") else None
    last = next(reversed(history_of(state)), None)
    before = unfinished or last
    case = Case(
        message_id=message.id,
        question=text,
        language=_language(text, state.get("language"), before.language if before else None),
        records=await load_records(database),
    )
    if _SQL.match(text):
        case.sql = text
        return to_update(case)

    names, earlier = await load_names(database, question=text), before.request if before else None
    asked = unfinished.lacks if unfinished else None
    reading = await asyncio.to_thread(read, text, today(), names, earlier, asked)
    case.request, case.skills, case.leftovers = reading.request, reading.skills, reading.leftovers
    case.lacks = reading.lacks
    answers_the_model = unfinished and unfinished.is_for_model
    if unfinished and (reading.follows_up or answers_the_model):
        case.question = f"{unfinished.question}\n{text}"[-LONGEST_QUESTION:]
        case.skills = list(dict.fromkeys(unfinished.skills + case.skills))
        case.ignored = unfinished.ignored
    send(Thinking(stage="discovery", skills=case.skills))

    follows_sql = reading.follows_up and before and earlier is None
    is_beyond_rules = case.leftovers or refusal_reason(case) or answers_the_model or follows_sql
    if reading.asks_to_write:
        case.refusal = case.voice.say("read_only")
    elif runtime.context.gateway and is_beyond_rules:
        case.is_for_model = True
    else:
        refuse_or_ask(case)
    return to_update(case)


def _language(text: str, asked_for: str | None, spoken_before: str | None) -> str:
    """A one-word reply such as "Q3" keeps the language of the message before it."""
    if asked_for in languages():
        return asked_for
    if has_han(text):
        return "zh"
    return spoken_before if spoken_before and len(text.split()) < 2 else DEFAULT_LANGUAGE
