"""What a node works with: the state as objects, and methods to call tools and to reply."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from langchain_core.messages import AIMessage, ToolCall, ToolMessage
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
from agent_graph.skills import Skill, in_language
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


class Handover(NamedTuple):
    """Leaves the act on the agenda, for the next node to go on with."""

    progress: object  # given to that node in place of the act
    tool_calls: Sequence[ToolCall] = ()  # for `retrieval` to run first


class StopAct(Exception):  # noqa: N818 - an outcome, not a fault
    """Ends an act early. The shopper is asked `question`, or the acts in `instead` run next."""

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
        self.voice = Voice(state.get("speaking", DEFAULT_LANGUAGE), self.shop.vocabulary.last_read)
        self.memory = Memory.model_validate(state.get("memory", {}))
        self.question: Question | None = None
        self.message = last_message(state, "human")
        self.tool_messages: list[ToolMessage] = state.get("tool_messages", [])
        self.runtime = runtime
        self._reply = list(state.get("reply", []))
        head, *self._agenda = state["agenda"]
        self.act = ACT.validate_python(head)
        # The act's idempotency key. Unlike LangGraph's task ids, it is the same on a replay.
        self._key = f"{self.act.act}:{len(self._agenda)}"
        self.actor = runtime.context.actor.at(self._key)

    @property
    def currency(self) -> str:
        return self.shop.vocabulary.last_read.currency

    @property
    def is_last(self) -> bool:
        return not self._agenda

    def is_followed_by(self, *kinds: str) -> bool:
        return any(act["act"] in kinds for act in self._agenda)

    def emit(self, event: Event) -> None:
        self.runtime.stream_writer(as_json(event))

    def say(self, reply: str, **facts: Any) -> str:
        """Add to the reply the sentence that the language files have under this key."""
        return self.say_text(self.voice.say(reply, **facts))

    def say_text(self, sentence: str) -> str:
        self._reply.append(sentence)
        return sentence

    def say_now(self, sentence: str) -> None:
        """Stream it at once, after any sentences that were waiting for `respond`."""
        for waiting in (*self._reply, sentence):
            self.emit(TextDelta(delta=waiting + self.voice.say("sentence_gap")))
        self._reply.clear()

    def say_cautions(self, skills: Iterable[Skill]) -> None:
        """Each is said once in a thread."""
        cautions = (in_language(c, self.voice.language) for s in skills for c in s.cautions)
        self.warn(caution for caution in cautions if caution not in self.memory.warnings)

    def give_up(self, reply: str, **facts: Any) -> StopAct:
        """Raise this to end the act with that reply."""
        self.say(reply, **facts)
        return StopAct()

    def failure(self, name: str, rest: Search | None = None) -> StopAct:
        """Raise this to ask the shopper to retry the act, skip it, or supply what is missing."""
        return StopAct(Recover(prompt=self.voice.recovery(name), act=self.act, rest=rest))

    def queue_next(self, *acts: Act) -> None:
        # A fallback search is dropped if the shopper's own search is next on the agenda.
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
        """Call a tool and return its full result, or raise `ShopError`. An act may write once."""
        plain = to_jsonable_python(arguments)
        message = await call_tool(tool, plain, self.context, self._key, self.runtime.store)
        self.emit(ToolUsed(name=tool.name, arguments=plain, summary=message.text))
        return message.artifact

    async def replayed_result(self, kind: type[Receipt]) -> Receipt | None:
        """The receipt of this act's write, if an earlier attempt at the turn already made it."""
        if not self.context.replaying:
            return None
        return await self.shop.idempotency.receipt(self.actor, kind)

    async def preferences(self) -> list[Preference]:
        return await preferences_in(self.runtime)

    async def warner(self, criteria: Sequence[Criterion] | None = None) -> AllergyWarner:
        """Warns of remembered allergies, and of what `criteria` (or else the topic) excludes."""
        stated = avoided_in(self.memory.topic.criteria if criteria is None else criteria)
        avoided = (*stated, *allergies_in(await self.preferences()))
        by_name = {key_of(thing.name): thing for thing in avoided}  # as an allergy, if it is both
        return AllergyWarner(self.shop, list(by_name.values()), self.voice)

    def warn(self, warnings: Iterable[str]) -> None:
        for warning in warnings:
            self.memory.note_warning(self.say_text(warning))

    def was_warned(self, warning: str) -> bool:
        """Whether the shopper has seen it. One that is still waiting to be sent doesn't count."""
        return warning in self.memory.warnings and warning not in self._reply

    def update(self) -> Json:
        return {
            "agenda": self._agenda,
            "memory": self.memory.model_dump(mode="json"),
            "question": self.question and as_json(self.question),
            "reply": self._reply,
            "speaking": self.voice.language,
        }


def handles_act(handle: Callable[[Step, Any], Awaitable[Handover | None]]) -> Node:
    """Make a node of a function that handles the act at the head of the agenda.

    `StopAct` and a failed MCP source end the act, and a `ShopError` becomes the reply.
    """

    async def node(state: State, *, runtime: Runtime[Context]) -> Json:
        step = Step(state, runtime)
        try:
            if handover := await handle(step, state.get("progress") or step.act):
                progress, calls = handover
                return step.update() | {
                    "agenda": state["agenda"],
                    "progress": progress,
                    "tool_messages": [AIMessage("", tool_calls=calls)] if calls else [],
                }
        except StopAct as outcome:
            step.question = outcome.question
            step.queue_next(*outcome.instead)
        except McpSourceError as error:
            step.question = about_source(error.source, step.act, step.voice)
        except ShopError as refusal:
            step.say_text(step.voice.refusal(refusal))
        return step.update() | {"progress": None, "tool_messages": []}

    return node
