"""A stretch of a message with at most one verb."""

from dataclasses import dataclass
from typing import Literal

from agent_graph.roles import Role
from agent_graph.understanding.slots.spans import Span, is_placed
from shop.text.spans import NOTHING, any_has

Mood = Literal["command", "question", "negated", "hypothetical"]


@dataclass
class Clause:
    spans: list[Span]
    verb: Role | None = None
    verb_span: Span = NOTHING
    mood: Mood = "command"
    opener: Span = NOTHING  # what joins it to the clause before

    def has(self, *roles: Role) -> bool:
        return any_has(self.spans, *roles)

    @property
    def before_verb(self) -> list[Span]:
        return self.spans[: self.spans.index(self.verb_span)] if self.verb else []

    @property
    def objects(self) -> list[Span]:
        return [span for span in self.spans if span is not self.verb_span]

    @property
    def content(self) -> list[Span]:
        """The words about products that the shop or the glossary knows."""
        return [span for span in self.spans if span.is_relevant]

    @property
    def has_name(self) -> bool:
        return any(span.is_name for span in self.spans)

    @property
    def names_cart(self) -> bool:
        return self.has("cart", "in_cart")

    @property
    def names_something(self) -> bool:
        """Whether it says which product, beyond "it" and a colour."""
        is_named = self.has_name or any(span.is_kind for span in self.spans)
        return is_named or is_placed(self.spans) or self.has("sort", "comparative", "both")
