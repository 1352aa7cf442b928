"""One node's view of the run: the state as objects, and the means to act and to speak."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, Protocol, TypeVar

from langchain_core.tools import BaseTool
from langgraph.runtime import Runtime
from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_jsonable_python

from agent_graph.acts import Act, EditCart, Search
from agent_graph.context import Context
from agent_graph.events import Event, TextDelta, Thinking, ToolUsed
from agent_graph.language import DEFAULT_LANGUAGE
from agent_graph.llm.mcp_sources import McpSourceError
from agent_graph.questions import Question, Recover, about_source
from agent_graph.replies.voice import Voice
from agent_graph.replies.warner import AllergyWarner
from agent_graph.skills import Skill
from agent_graph.state import Json, Memory, State, last_message
from shop.infra.errors import ShopError
from shop.recommend.avoidance import avoided_in
from shop.search.criteria import Criterion
from shop.text.atoms import key_of
from tools.base import call_tool
from tools.preferences import Preference, Preferences, allergies_in

Receipt = TypeVar("Receipt", bound=BaseModel)

ACT: TypeAdapter[Act] = TypeAdapter(Act)


class Node(Protocol):
    async def __call__(self, state: State, *, runtime: Runtime[Context]) -> Json: ...


class StopAct(Exception):  # noqa: N818 - an outcome, not a fault
    """Ends the handling of an act: with a question, with other acts in its place, or as said."""

    def __init__(self, question: Question | None = None, *, instead: Sequence[Act] = ()) -> None:
        self.question = question
        self.instead = instead


def as_json(model: BaseModel) -> Json:
    return model.model_dump(mode="json")


async def preferences_in(runtime: Runtime[Context]) -> list[Preference]:
    assert runtime.store
    if not runtime.context.prefetch.may_have_preferences:
        return []
    return await Preferences(runtime.store, runtime.context.actor.shopper_id).all()


class Step:
    def __init__(self, state: State, runtime: Runtime[Context]) -> None:
        self.context = runtime.context
        self.shop = runtime.context.shop
        self.voice = Voice(state.get("speaking", DEFAULT_LANGUAGE))
        self.memory = Memory.model_validate(state.get("memory", {}))
        self.question: Question | None = None
        self.message = last_message(state, "human")
        self.runtime = runtime
        self._reply = list(state.get("reply", []))
        head, *self._agenda = state["agenda"]
        self.act = ACT.validate_python(head)
        # The same on every attempt at the turn, unlike LangGraph's task ids.
        self._key = f"{self.act.act}:{len(self._agenda)}"
        self.actor = runtime.context.actor.at(self._key)

    @property
    def currency(self) -> str:
        return self.shop.vocabulary.last_read.currency

    @property
    def is_last(self) -> bool:
        return not self._agenda

    def emit(self, event: Event) -> None:
        self.runtime.stream_writer(as_json(event))

    def say(self, reply: str, **facts: Any) -> str:
        return self.say_text(self.voice.say(reply, **facts))

    def say_text(self, sentence: str) -> str:
        self._reply.append(sentence)
        return sentence

    def say_now(self, sentence: str) -> None:
        """Say it at once, after whatever was waiting for `respond`."""
        for waiting in (*self._reply, sentence):
            self.emit(TextDelta(delta=waiting + self.voice.say("sentence_gap")))
        self._reply.clear()

    def give_up(self, reply: str, **facts: Any) -> StopAct:
        self.say(reply, **facts)
        return StopAct()

    def failure(self, name: str, rest: Search | None = None) -> StopAct:
        """Lets the shopper retry this act, skip it, or supply what the step would have given."""
        return StopAct(Recover(prompt=self.voice.recovery(name), act=self.act, rest=rest))

    def queue_next(self, *acts: Act) -> None:
        # A search that stands in for an unclear act gives way to one that the shopper asked for.
        is_superseded = [a["act"] for a in self._agenda[:1]] == [a.act for a in acts] == ["search"]
        self._agenda[:0] = [] if is_superseded else map(as_json, acts)

    def drop_acts_needing_results(self) -> None:
        """After a search that found nothing, "add the first" would land on an earlier list."""
        acts = list(map(ACT.validate_python, self._agenda))
        references = (ref for act in acts for ref in act.references if not ref.product_ids)
        if any(ref.position or not ref.words for ref in references):
            self._agenda = []
            if any(isinstance(act, EditCart) for act in acts):
                self.say("cart_same")

    def choose_skills(self, node: str, subjects: Iterable[str]) -> Sequence[Skill]:
        """Choose the skills for this act, and name them in the turn's trace."""
        chosen = self.context.skills.choose(node, self.act.act, subjects)
        self.emit(Thinking(stage=node, skills=[skill.name for skill in chosen]))
        return chosen

    async def use(self, tool: BaseTool, **arguments: Any) -> Any:
        """Call a tool and return its full result. An act may write through only one call."""
        plain = to_jsonable_python(arguments)
        message = await call_tool(tool, plain, self.context, self._key, self.runtime.store)
        self.emit(ToolUsed(name=tool.name, arguments=plain, summary=message.text))
        return message.artifact

    async def replayed_result(self, kind: type[Receipt]) -> Receipt | None:
        """What this act wrote before a crash. Reading the shop again would see its own effect."""
        return (
            await self.shop.idempotency.receipt(self.actor, kind)
            if self.context.replaying
            else None
        )

    async def preferences(self) -> list[Preference]:
        return await preferences_in(self.runtime)

    async def warner(self, criteria: Sequence[Criterion] | None = None) -> AllergyWarner:
        """For the remembered allergies, and the exclusions of the thread, or else of `criteria`."""
        stated = avoided_in(self.memory.topic.criteria if criteria is None else criteria)
        avoided = (*stated, *allergies_in(await self.preferences()))
        by_name = {key_of(thing.name): thing for thing in avoided}  # as an allergy, if it is both
        return AllergyWarner(self.shop, list(by_name.values()), self.voice)

    def warn(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            self.memory.note_warning(self.say_text(warning))

    def was_warned(self, warning: str) -> bool:
        """Not so one that is still waiting to be sent."""
        return warning in self.memory.warnings and warning not in self._reply

    def update(self) -> Json:
        return {
            "agenda": self._agenda,
            "memory": self.memory.model_dump(mode="json"),
            "question": self.question and as_json(self.question),
            "reply": self._reply,
            "speaking": self.voice.language,
        }


def handles_act(handle: Callable[[Step, Any], Awaitable[None]]) -> Node:
    """Make a node of a function that handles the act at the head of the agenda."""

    async def node(state: State, *, runtime: Runtime[Context]) -> Json:
        step = Step(state, runtime)
        try:
            await handle(step, step.act)
        except StopAct as outcome:
            step.question = outcome.question
            step.queue_next(*outcome.instead)
        except McpSourceError as error:
            step.question = about_source(error.source, step.act, step.voice)
        except ShopError as refusal:
            step.say_text(step.voice.refusal(refusal))
        return step.update()

    return node
