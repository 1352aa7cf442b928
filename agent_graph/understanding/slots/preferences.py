"""Rules for what the shop should remember of a shopper, show them, or forget."""

from collections.abc import Iterator

from agent_graph.acts import ReadAct, Remember
from agent_graph.situation import Situation
from agent_graph.understanding.slots.choices import take_sizes
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.negation import allergens_of, ruled_out_by
from agent_graph.understanding.slots.spans import value_of, without_titles
from shop.text.spans import any_has
from tools.preferences import Preference, PreferenceKind


def memory(clause: Clause, situation: Situation) -> list[ReadAct] | None:
    kinds: list[PreferenceKind] = []
    kinds += ["size"] if clause.has("own_size") and clause.has("facet") else []
    kinds += ["allergy"] if clause.has("allergic") else []
    no_longer = clause.has("allergic") and clause.has("anymore")
    if (clause.verb in ("forget", "remove", "clear") and clause.mood == "command") or no_longer:
        if clause.has("preferences"):
            return [Remember(forget=["size", "allergy", "language"])]
        if kinds and not clause.has("cart"):
            return [Remember(forget=kinds, forget_values=[span.text for span in clause.content])]
    is_asked = clause.mood == "question" or clause.verb == "find"
    return (
        [Remember()]
        if clause.has("preferences") or (is_asked and clause.verb == "remember")
        else None
    )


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
