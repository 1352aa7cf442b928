"""Reads what is waived: "any colour", "forget the budget", "leather is fine", 不限颜色."""

from collections.abc import Iterator, Sequence
from typing import cast, get_args

from agent_graph.situation import Situation
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span, names_a_property
from agent_graph.understanding.slots.verbs import find_verb
from shop.search.criteria import Criterion, Facet
from shop.text.spans import any_has, at


def lifted_in(spans: Sequence[Span], situation: Situation) -> list[Criterion]:
    if any(span.number is not None and not span.has("one") for span in spans):
        return []  # "drop the budget to 50" sets one
    is_dropped = find_verb(spans)[0] in ("remove", "forget", "clear", "cancel")
    is_dropped |= any_has(spans, "dont_mind", "need_not")
    lifted = list(_whole_facets(spans, is_dropped))
    if is_dropped and situation.has_topic and not any_has(spans, "also", "or", "except"):
        lifted += _named_values(spans, situation)
    return lifted


def _whole_facets(spans: Sequence[Span], is_dropped: bool) -> Iterator[Criterion]:
    for index, span in enumerate(spans):
        name = span.roles.get("facet")
        if name in get_args(Facet) and (is_dropped or _is_waived(spans, index)):
            yield Criterion(facet=cast(Facet, name))
        elif name and (is_dropped or _is_waived(spans, index)):
            yield Criterion(facet="option", name=name)
        elif is_dropped and names_a_property(span):
            yield Criterion(facet="measure")


def _is_waived(spans: Sequence[Span], index: int) -> bool:
    """As in "any colour", but not "no red colour"."""
    before, after = at(spans, index - 1), at(spans, index + 1)
    is_open = any_has([at(spans, index - 2), before], "any", "no", "not") or after.has("not_after")
    is_named = before.is_relevant or (before.is_content and not before.is_everyday)
    return is_open and not (is_named or after.is_relevant)


def _named_values(spans: Sequence[Span], situation: Situation) -> list[Criterion]:
    plain = [span for span in spans if not span.has("need_not", "dont_mind")]
    if ruled_out(plain) and not any_has(spans, "criteria", "forget"):
        return []  # 除了黑色都行: anything but black
    named = [c for c in criteria_in(plain, situation.vocabulary) if c.facet != "kind"]
    for criterion in named:
        # "Drop the leather" rules it out, unless it was asked for before.
        criterion.excluded = any_has(spans, "remove") and not any_has(spans, "criteria")
    return named
