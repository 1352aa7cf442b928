"""Turns the latest message into an agenda of acts."""

from functools import partial

from langgraph.runtime import Runtime

from agent_graph.acts import Amend, Search
from agent_graph.context import Context
from agent_graph.language import DEFAULT_LANGUAGE, languages
from agent_graph.questions import QUESTION
from agent_graph.replies.voice import Voice
from agent_graph.state import Json, Memory, State
from agent_graph.step import as_json, preferences_in
from agent_graph.understanding.documents.routing import with_consultation
from agent_graph.understanding.pipeline import Interpreter
from agent_graph.understanding.resolving.proposals import question_about
from agent_graph.understanding.slots.reader import offload_if_long, spans_of
from agent_graph.understanding.slots.tagger import language_of
from shop.text.safe import storable

LONGEST_MESSAGE = 2000


async def intent(state: State, *, runtime: Runtime[Context]) -> Json:
    context = runtime.context
    memory = Memory.model_validate(state.get("memory") or await _first_memory(runtime))
    vocabulary = await context.shop.vocabulary.current(context.prefetch.catalog_revision)
    situation = memory.situation(vocabulary)
    text = storable(state["messages"][-1].text)[:LONGEST_MESSAGE]
    spans = await offload_if_long(text, lambda: spans_of(text, vocabulary))
    question = QUESTION.validate_python(asked) if (asked := state.get("question")) else None

    interpreter = Interpreter(text, spans, situation, question, memory, runtime)
    acts, waiting, proposed = await interpreter.meaning(state)
    memory.offer = None
    agenda = [*map(as_json, acts), *waiting]
    terms = next((act for act in acts if isinstance(act, Amend)), None)
    is_by_photo = any(isinstance(act, Search) and act.image_id for act in acts)
    if not (terms or proposed or state.get("lift") or is_by_photo):
        consulting = partial(with_consultation, agenda, text, spans, situation, state)
        agenda = await offload_if_long(text, consulting)

    # An address is in the language of its place, and a code in none.
    is_data = question and terms and (terms.address or terms.coupon == text)
    written = None if is_data else language_of(spans)
    spoken = (state.get("language"), memory.language, written, state.get("speaking"))
    speaking = next((code for code in spoken if code in languages()), DEFAULT_LANGUAGE)
    proposal = proposed and await question_about(proposed, Voice(speaking), context.shop)
    return {
        "agenda": agenda,
        "question": proposal and as_json(proposal),
        "reply": [],
        "memory": as_json(memory),
        "speaking": speaking,
        "language": None,
        "image_id": None,
        "lift": None,
    }


async def _first_memory(runtime: Runtime[Context]) -> Json:
    preferences = await preferences_in(runtime)
    return {"language": next((p.value for p in preferences if p.kind == "language"), None)}
