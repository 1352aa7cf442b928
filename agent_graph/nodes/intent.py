"""Turns the latest message into an agenda of acts."""

from collections.abc import Sequence

from langgraph.runtime import Runtime

from agent_graph.context import Context
from agent_graph.language import DEFAULT_LANGUAGE, languages
from agent_graph.questions import QUESTION, Confirm
from agent_graph.reading.acts import Act, Reading
from agent_graph.reading.answers import is_wholly_no, is_wholly_yes
from agent_graph.reading.captions import read_caption
from agent_graph.reading.reader import read_spans, spans_of
from agent_graph.reading.situation import Situation
from agent_graph.reading.spans import Span
from agent_graph.reading.tagger import language_of
from agent_graph.resolving.answers import answer_acts
from agent_graph.state import Json, Memory, State
from agent_graph.step import as_json
from shop.text.safe import storable
from tools.preferences import Preferences

LONGEST_MESSAGE = 2000


async def intent(state: State, *, runtime: Runtime[Context]) -> Json:
    context = runtime.context
    memory = Memory.model_validate(state.get("memory") or await _first_memory(runtime))
    vocabulary = await context.shop.vocabulary.current()
    situation = Situation(
        vocabulary, memory.subject, memory.topic.kind is not None, bool(memory.lines)
    )
    text = storable(state["messages"][-1].text)[:LONGEST_MESSAGE]
    spans = spans_of(text, vocabulary)
    question = QUESTION.validate_python(asked) if (asked := state.get("question")) else None

    acts: Sequence[Act] | None = None
    waiting: list[Json] = []
    withdrawal = [question.verdict("passed_over")] if isinstance(question, Confirm) else []
    # A client may send the same photo again with each message about its results.
    if (image_id := state.get("image_id")) and (image_id != memory.topic.image_id or not spans):
        caption = read_caption(spans, vocabulary)
        acts = [*withdrawal, caption.model_copy(update={"image_id": image_id})]
    elif question and (acts := await answer_acts(question, text, spans, situation, context.shop)):
        waiting = [] if is_wholly_no(spans) else state["agenda"]
    elif memory.offer and is_wholly_yes(spans):
        acts = [memory.offer]
    else:
        acts = [*withdrawal, *(await _reading(spans, situation, context)).acts]
        memory.questions_in_a_row *= question is not None
    memory.offer = None

    spoken = (state.get("language"), memory.language, language_of(spans), state.get("speaking"))
    return {
        "agenda": [*map(as_json, acts), *waiting],
        "question": None,
        "reply": [],
        "memory": as_json(memory),
        "speaking": next((code for code in spoken if code in languages()), DEFAULT_LANGUAGE),
        "language": None,
        "image_id": None,
    }


async def _first_memory(runtime: Runtime[Context]) -> Json:
    assert runtime.store
    preferences = await Preferences(runtime.store, runtime.context.actor.shopper_id).all()
    return {"language": next((p.value for p in preferences if p.kind == "language"), None)}


async def _reading(spans: Sequence[Span], situation: Situation, context: Context) -> Reading:
    """A reading that writes is stored first, so that a replay makes the same writes."""
    reading = read_spans(spans, situation)
    if context.actor.key and (reading.writes or context.replaying):
        return await context.shop.ledger.keep(context.actor.at("reading"), reading)
    return reading
