"""One request of a message, as the builders of acts see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from agent_graph.acts import ReadAct
from agent_graph.situation import Situation
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.classifier.labels import labelled
from agent_graph.understanding.classifier.model import classifier_language
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.negation import ruled_out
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
    is_alone: bool = True  # in its message, but for edits of the cart

    @cached_property
    def clauses(self) -> list[Clause]:
        return split_clauses(self.spans)

    @property
    def has_context(self) -> bool:
        return self.situation.subject != "nothing"

    def labelled(self, *, has_goods: bool = False) -> Self:
        """With its words labelled, so that a story is not read as criteria."""
        language = classifier_language(self.text, self.spans)
        has_goods &= not (self.has_context and any(s.is_kind for s in ruled_out(self.spans)))
        return replace(self, spans=labelled(self.spans, language, has_goods=has_goods))

    def probability(self, *intents: Intent) -> float:
        return sum(self.intents[intent] for intent in intents)
