"""Reads the sizes and the language that a shopper states."""

from collections.abc import Iterator, Sequence

from agent_graph.understanding.slots.choices import take_sizes
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.spans import Span, value_of
from tools.preferences import Preference


def mentioned_preferences(spans: Sequence[Span]) -> list[Preference]:
    """Of words that are known to state some."""
    if language := value_of(spans, "language"):
        return [Preference(kind="language", value=language)]
    return [Preference(kind="size", value=size.values[0].upper()) for size in take_sizes(spans)[0]]


def stated_preferences(clause: Clause) -> Iterator[Preference]:
    if clause.has("anymore", "if") or clause.verb == "forget":
        return
    if (language := value_of(clause.spans, "language")) and clause.has("speak"):
        yield Preference(kind="language", value=language)
    is_own_size = clause.has("own_size") or (clause.verb == "remember" and clause.has("wear", "my"))
    if is_own_size and clause.mood == "command" and not clause.has("recipient", "someone_else"):
        for size in take_sizes(clause.spans)[0]:
            yield Preference(kind="size", value=size.values[0].upper())
