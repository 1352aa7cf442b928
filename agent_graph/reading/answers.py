"""Reads a message as the answer to an open question, if that is what it is."""

from collections.abc import Sequence

from agent_graph.reading.acts import Reference
from agent_graph.reading.clauses import split_clauses
from agent_graph.reading.references import items_in
from agent_graph.reading.spans import Span, any_has

_BESIDE_A_YES = ("yes", "filler", "checkout", "buy", "it", "the", "my", "orders", "now", "praise")
_BESIDE_A_YES += ("is", "and", "want", "to", "can")
_BESIDE_A_NO = (*_BESIDE_A_YES[1:], "no", "not", "dont", "retract", "not_after", "maybe", "anymore")
_NOT_IN_AN_ANSWER = ("find", "checkout", "remove", "compare", "decide", "cancel", "clear", "about")


def _all_are(spans: Sequence[Span], roles: Sequence[str]) -> bool:
    def fits(span: Span) -> bool:
        is_courtesy = span.roles.get("remark") == "thanks"
        return span.has(*roles) or is_courtesy or span.text in (",", ".", "!", "。", "~", ";")

    return all(map(fits, spans))


def is_wholly_yes(spans: Sequence[Span], *, to_cancel: bool = False) -> bool:
    """Any other word may be a condition or a doubt, so it makes this false."""
    roles = _BESIDE_A_YES
    if to_cancel:
        roles = (*(role for role in roles if role not in ("checkout", "buy")), "cancel")
    is_hedged = any_has(spans, "maybe", "if", "retract", "actually")
    return any_has(spans, "yes") and not is_hedged and _all_are(spans, roles)


def is_wholly_no(spans: Sequence[Span], *, to_cancel: bool = False) -> bool:
    refusals = ("no", "not", "dont", "retract", "not_after", "keep" if to_cancel else "cancel")
    return any_has(spans, *refusals) and _all_are(spans, (*_BESIDE_A_NO, *refusals, "cancel"))


def leaves_it_open(spans: Sequence[Span]) -> bool:
    """ "Don't mind", "any", 随便."""
    return any_has(spans, "dont_mind", "any") and not any(
        s.is_content or s.has("size") for s in spans
    )


def picked(spans: Sequence[Span], *, numbers_are_positions: bool) -> list[Reference]:
    """What the message picks, unless it asks for something else."""
    clauses = split_clauses(spans)
    is_plain = all(c.mood == "command" and c.verb not in _NOT_IN_AN_ANSWER for c in clauses)
    if not is_plain or any_has(spans, "instead"):
        return []
    items = items_in(spans, numbers_are_positions=numbers_are_positions)
    return [item.reference for item in items if item.reference.identifies or item.reference.choices]
