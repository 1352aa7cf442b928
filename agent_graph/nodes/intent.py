"""Turns the latest message into an agenda of acts."""

import asyncio
from collections.abc import Sequence
from functools import partial

from langgraph.runtime import Runtime

from agent_graph.context import Context, caller_at
from agent_graph.events import Thinking
from agent_graph.knowledge.routing import with_consultation
from agent_graph.language import DEFAULT_LANGUAGE, languages
from agent_graph.model_reading.doubts import is_in_doubt
from agent_graph.model_reading.evidence import Evidence
from agent_graph.model_reading.reader import read_with_model
from agent_graph.model_reading.scene import Scene
from agent_graph.nodes.retrieval import search_early
from agent_graph.questions import QUESTION, Confirm, Proposal, Question, Recover, WhatKind
from agent_graph.reading.acts import Act, Reading, Search
from agent_graph.reading.answers import is_wholly_no, is_wholly_yes
from agent_graph.reading.captions import read_caption
from agent_graph.reading.reader import read_spans, spans_of, without_stalling
from agent_graph.reading.spans import Span
from agent_graph.reading.tagger import language_of
from agent_graph.resolving.answers import answer_acts
from agent_graph.resolving.proposals import question_about
from agent_graph.state import Json, Memory, State
from agent_graph.step import as_json, preferences_in
from agent_graph.voice import Voice
from shop.search.criteria import Criterion
from shop.text.safe import storable

LONGEST_MESSAGE = 2000


async def intent(state: State, *, runtime: Runtime[Context]) -> Json:
    context = runtime.context
    memory = Memory.model_validate(state.get("memory") or await _first_memory(runtime))
    vocabulary = await context.shop.vocabulary.current(context.glance.catalog_revision)
    situation = memory.situation(vocabulary)
    text = storable(state["messages"][-1].text)[:LONGEST_MESSAGE]
    spans = await without_stalling(text, lambda: spans_of(text, vocabulary))
    question = QUESTION.validate_python(asked) if (asked := state.get("question")) else None

    acts: Sequence[Act] | None = None
    waiting: list[Json] = []
    proposed = None
    withdrawal = [question.verdict("passed_over")] if isinstance(question, Confirm) else []
    if lift := state.get("lift"):
        acts = [*withdrawal, Search(lifted=[Criterion(**lift)], no_questions=True)]
    # A client may send the same photo again with each message about its results.
    elif (image_id := state.get("image_id")) and not (spans and memory.has_seen(image_id)):
        caption = read_caption(spans, vocabulary)
        acts = [*withdrawal, caption.model_copy(update={"image_id": image_id})]
    elif question and (acts := await answer_acts(question, text, spans, situation, context.shop)):
        waiting = state["agenda"] if _goes_on(question, acts, spans) else []
        # What waits may be "add the first", so the list is then left to the rules.
        if isinstance(question, WhatKind) and not (waiting or text in question.prompt.options):
            reading = await _reconsidered(Reading(acts=acts), text, spans, memory, runtime)
            acts, proposed = reading.acts, reading.proposed
    elif memory.offer and is_wholly_yes(spans):
        acts = [memory.offer]
    else:
        reading = await without_stalling(text, lambda: read_spans(spans, situation))
        if not withdrawal:  # what is said to an open confirmation is never a model's to judge
            reading = await _reconsidered(reading, text, spans, memory, runtime)
        reading = await _kept(reading, context)
        acts = [*withdrawal, *reading.acts]
        proposed = reading.proposed
        memory.questions_in_a_row *= question is not None
    memory.offer = None
    agenda = [*map(as_json, acts), *waiting]
    if not (lift or proposed or state.get("image_id")):
        consulting = partial(with_consultation, agenda, text, spans, situation, state)
        agenda = await without_stalling(text, consulting)

    spoken = (state.get("language"), memory.language, language_of(spans), state.get("speaking"))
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


def _goes_on(question: Question, acts: Sequence[Act], spans: Sequence[Span]) -> bool:
    """Whether the rest of the message that led to the question is still wanted."""
    if isinstance(question, Recover):
        return list(acts) == [question.act]
    return isinstance(question, Proposal) or not is_wholly_no(spans)


async def _first_memory(runtime: Runtime[Context]) -> Json:
    preferences = await preferences_in(runtime)
    return {"language": next((p.value for p in preferences if p.kind == "language"), None)}


async def _reconsidered(
    by_rules: Reading, text: str, spans: Sequence[Span], memory: Memory, runtime: Runtime[Context]
) -> Reading:
    """The model's reading, if there is a model and the rules are in doubt."""
    context = runtime.context
    if not (context.gateway and is_in_doubt(by_rules, spans)):
        return by_rules
    runtime.stream_writer(as_json(Thinking(stage="reading")))
    evidence = Evidence(spans, await Scene.of(context, memory))
    caller = caller_at("intent", context)
    preferences = await preferences_in(runtime)
    reading, _ = await asyncio.gather(
        read_with_model(context.gateway, caller, text, by_rules, evidence),
        search_early(context, by_rules.acts[0], memory.topic, preferences),
    )
    return reading


async def _kept(reading: Reading, context: Context) -> Reading:
    """A reading that writes is stored first, so that a replay makes the same writes."""
    if context.actor.key and (reading.writes or context.replaying):
        return await context.shop.ledger.keep(context.actor.at("reading"), reading)
    return reading
