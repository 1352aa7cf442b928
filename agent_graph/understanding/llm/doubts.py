"""Decides which part of a rule reading is open to a model's second opinion, if any is."""

from collections.abc import Sequence

from agent_graph.acts import (
    CancelOrder,
    Chat,
    Consult,
    MakePlan,
    Rate,
    ReadAct,
    Reading,
    Search,
    Unsure,
)
from agent_graph.understanding.slots.spans import Span

_DELIBERATE = ("unchanged", "not_ordering", "complaint")


def split_settled(reading: Reading) -> tuple[list[ReadAct], list[ReadAct]]:
    """A write is settled, and so is all before it, which decides what "the first" is."""
    end = max((n for n, act in enumerate(reading.acts, 1) if _is_settled(act)), default=0)
    return reading.acts[:end], reading.acts[end:]


def _is_settled(act: ReadAct) -> bool:
    match act:
        case Chat():
            return act.remark in _DELIBERATE
        case Consult():
            return not act.is_tentative
        case Search():
            return act.relation == "rejected"  # which is kept as a dislike
    return isinstance(act, Rate | CancelOrder | MakePlan) or Reading(acts=[act]).writes


def is_in_doubt(reading: Reading, spans: Sequence[Span]) -> bool:
    """Whether the message has words that the rules passed over, or could only guess at."""
    _, open_acts = split_settled(reading)
    return bool(open_acts) and (any(map(_is_unknown, spans)) or any(map(_is_a_guess, open_acts)))


def _is_unknown(span: Span) -> bool:
    return span.is_content and not (span.is_relevant or span.is_stray or span.unit)


def _is_a_guess(act: ReadAct) -> bool:
    if isinstance(act, Search):
        has_kind = any(criterion.facet == "kind" for criterion in act.criteria)
        return act.is_need or (not has_kind and any(c.strength == "hint" for c in act.criteria))
    return isinstance(act, Unsure) or act == Chat(remark="unclear")
