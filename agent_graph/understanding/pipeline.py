"""What a message asks for, given what came before it: a photo, a question or an offer."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from langgraph.runtime import Runtime

from agent_graph.acts import Act, Reading, Search, Write
from agent_graph.context import Context, caller_at
from agent_graph.events import Thinking
from agent_graph.questions import Confirm, Proposal, Question, Recover, WhatAddress, WhatKind
from agent_graph.situation import Situation
from agent_graph.state import Json, Memory, State
from agent_graph.step import as_json, preferences_in
from agent_graph.understanding.llm.doubts import is_in_doubt
from agent_graph.understanding.llm.evidence import Evidence
from agent_graph.understanding.llm.reader import read_with_model
from agent_graph.understanding.llm.scene import Scene
from agent_graph.understanding.resolving.answers import answer_acts
from agent_graph.understanding.resolving.searching import search_early
from agent_graph.understanding.resolving.terms import terms_acts
from agent_graph.understanding.slots.answers import is_wholly_no, is_wholly_yes
from agent_graph.understanding.slots.captions import read_caption
from agent_graph.understanding.slots.reader import offload_if_long, read_spans
from agent_graph.understanding.slots.spans import Span
from shop.search.criteria import Criterion


class Meaning(NamedTuple):
    acts: Sequence[Act]
    waiting: Sequence[Json] = ()  # what is still wanted of the message that led to a question
    proposed: Write | None = None


@dataclass(frozen=True)
class Interpreter:
    text: str
    spans: Sequence[Span]
    situation: Situation
    question: Question | None
    memory: Memory
    runtime: Runtime[Context]

    async def meaning(self, state: State) -> Meaning:
        if lift := state.get("lift"):
            search = Search(lifted=[Criterion(**lift)], no_questions=True)
            return Meaning([*self._withdrawal(), search])
        image_id = state.get("image_id")
        # A client may send the same photo again with each message about its results.
        if image_id and not (self.spans and self.memory.has_seen(image_id)):
            caption = read_caption(self.spans, self.situation.vocabulary)
            return Meaning([*self._withdrawal(), caption.model_copy(update={"image_id": image_id})])
        if terms := await self._as_terms():
            return Meaning([*self._withdrawal(), *terms])
        if self.question and (answer := await self._as_answer(self.question, state["agenda"])):
            return answer
        if self.memory.offer and is_wholly_yes(self.spans):
            return Meaning([self.memory.offer])
        return await self._as_request()

    async def _as_terms(self) -> Sequence[Act] | None:
        takes_addresses = self.runtime.context.shop.settings.require_address
        message = self.text, self.spans, self.situation
        reading = partial(terms_acts, self.question, *message, takes_addresses)
        return await offload_if_long(self.text, reading)

    async def _as_answer(self, question: Question, agenda: list[Json]) -> Meaning | None:
        shop = self.runtime.context.shop
        acts = await answer_acts(question, self.text, self.spans, self.situation, shop)
        if not acts:
            return None
        waiting = agenda if _goes_on(question, acts, self.spans) else []
        # What waits may be "add the first", so the list is then left to the rules.
        if isinstance(question, WhatKind) and not (waiting or self.text in question.prompt.options):
            reading = await self._reconsidered(Reading(acts=acts))
            return Meaning(reading.acts, proposed=reading.proposed)
        return Meaning(acts, waiting)

    async def _as_request(self) -> Meaning:
        reading = await offload_if_long(self.text, lambda: read_spans(self.spans, self.situation))
        # What is said to an open confirmation, or may hold an address, is never a model's to judge.
        if not isinstance(self.question, Confirm | WhatAddress):
            reading = await self._reconsidered(reading)
        reading = await _stored_for_replay(reading, self.runtime.context)
        if not self.question:
            self.memory.questions_in_a_row = 0
        return Meaning([*self._withdrawal(), *reading.acts], proposed=reading.proposed)

    def _withdrawal(self) -> list[Act]:
        return [self.question.verdict("passed_over")] if isinstance(self.question, Confirm) else []

    async def _reconsidered(self, by_rules: Reading) -> Reading:
        """The model's reading, if there is a model and the rules are in doubt."""
        context = self.runtime.context
        if not (context.gateway and is_in_doubt(by_rules, self.spans)):
            return by_rules
        self.runtime.stream_writer(as_json(Thinking(stage="reading")))
        evidence = Evidence(self.spans, await Scene.of(context, self.memory))
        caller = caller_at("intent", context)
        preferences = await preferences_in(self.runtime)
        reading, _ = await asyncio.gather(
            read_with_model(context.gateway, caller, self.text, by_rules, evidence),
            search_early(context, by_rules.acts[0], self.memory.topic, preferences),
        )
        return reading


def _goes_on(question: Question, acts: Sequence[Act], spans: Sequence[Span]) -> bool:
    """Whether the rest of the message that led to the question is still wanted."""
    if isinstance(question, Recover):
        return list(acts) == [question.act]
    return isinstance(question, Proposal) or not is_wholly_no(spans)


async def _stored_for_replay(reading: Reading, context: Context) -> Reading:
    """A reading that writes is stored first, so that a replay makes the same writes."""
    if context.actor.key and (reading.writes or context.replaying):
        return await context.shop.idempotency.record_once(context.actor.at("reading"), reading)
    return reading
