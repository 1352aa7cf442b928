"""Reads a message as the answer to an open question, if that is what it is."""

from collections.abc import Sequence

from agent_graph.acts import Reference
from agent_graph.roles import Role, Roles
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.references import items_in
from agent_graph.understanding.slots.spans import Span
from shop.text.spans import any_has

_REFUSALS: Roles = ("no", "not", "dont", "retract", "not_after")
_BESIDE_A_NO: Roles = (
    "filler",
    "checkout",
    "buy",
    "it",
    "the",
    "my",
    "orders",
    "now",
    "is",
    "want",
    "to",
    "maybe",
    "anymore",
    "cancel",
    "keep",
    "beside_a_yes",
    "actually",
)
_BESIDE_ANY: Roles = (
    "dont_mind",
    "any",
    "filler",
    "facet",
    "one",
    "is",
    "anything",
    "yes",
    "beside_a_yes",
)
NOT_IN_AN_ANSWER: Roles = (
    "find",
    "checkout",
    "remove",
    "compare",
    "cancel",
    "clear",
    "about",
)


def _all_are(spans: Sequence[Span], roles: Sequence[Role]) -> bool:
    def fits(span: Span) -> bool:
        is_courtesy = span.roles.get("remark") == "thanks"
        return span.has(*roles) or is_courtesy or span.text in (",", ".", "!", "。", "~", ";", "-")

    return all(map(fits, spans))


def is_wholly_yes(spans: Sequence[Span], *, to_cancel: bool = False) -> bool:
    """Only a few words may stand beside the yes. Any other may be a doubt or a condition."""
    verbs = ("cancel",) if to_cancel else ("checkout", "buy")
    # "It" and "the order" need their verb: "ok, my orders" is no yes.
    objects = ("it", "orders", "the", "my") if any_has(spans, *verbs, "confirm") else ()
    return any_has(spans, "yes") and _all_are(spans, ("yes", "beside_a_yes", *verbs, *objects))


def is_wholly_no(spans: Sequence[Span], *, to_cancel: bool = False) -> bool:
    refusals: Roles = (*_REFUSALS, "keep" if to_cancel else "cancel")
    return any_has(spans, *refusals) and _all_are(spans, (*refusals, *_BESIDE_A_NO))


def leaves_it_open(spans: Sequence[Span]) -> bool:
    """Whether the whole message is "don't mind", "any colour" or 随便."""
    return any_has(spans, "dont_mind", "any") and _all_are(spans, _BESIDE_ANY)


def picked(spans: Sequence[Span], *, numbers_are_positions: bool) -> list[Reference]:
    """What the message picks, unless it asks for something else."""
    clauses = split_clauses(spans)
    is_plain = all(c.mood == "command" and c.verb not in NOT_IN_AN_ANSWER for c in clauses)
    if not is_plain or any_has(spans, "instead"):
        return []
    items = items_in(spans, numbers_are_positions=numbers_are_positions)
    return [item.reference for item in items if item.reference.identifies or item.reference.choices]
