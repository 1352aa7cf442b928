"""Reads the sizes, allergies and language that a shopper states."""

from collections.abc import Iterator, Sequence

from agent_graph.understanding.slots.choices import take_sizes
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.negation import allergens_of, ruled_out_by
from agent_graph.understanding.slots.spans import Span, value_of, without_titles
from shop.text.spans import any_has
from tools.preferences import Preference


def mentioned_preferences(spans: Sequence[Span], *, allergies: bool) -> list[Preference]:
    """The ingredients, or else the sizes and language, of words that are known to state some."""
    if allergies:
        materials = (span for span in without_titles(spans) if span.concept("material"))
        return [Preference(kind="allergy", value=span.text[:100]) for span in materials]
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
    spans = without_titles(clause.spans)
    for index, span in enumerate(spans):
        if span.has("allergic") and not any_has(spans[max(index - 1, 0) : index], "not", "dont"):
            # Elsewhere in the clause, a kind of goods may be what is asked about: 这个面霜过敏吗.
            named = set(allergens_of(spans, index))
            for allergen in ruled_out_by(spans, index):
                if allergen in named or not allergen.is_kind or allergen.concept("material"):
                    yield Preference(kind="allergy", value=allergen.text[:100])
