"""One request of a message, as the builders of acts see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from agent_graph.acts import ReadAct
from agent_graph.situation import Situation
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.spans import Span

# None if the words or the situation cannot support the intent, such as "add it" with nothing shown.
Acts = list[ReadAct] | None
Builders = Mapping[Intent, Callable[["Request", Intent], Acts]]


@dataclass(frozen=True)
class Request:
    text: str
    spans: Sequence[Span]
    intents: dict[Intent, float]
    situation: Situation

    @cached_property
    def clauses(self) -> list[Clause]:
        return split_clauses(self.spans)

    @property
    def has_context(self) -> bool:
        return self.situation.subject != "nothing"

    def probability(self, *intents: Intent) -> float:
        return sum(self.intents[intent] for intent in intents)
