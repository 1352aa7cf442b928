"""Decides which writes a message allows. Every reading passes through here.

- An order is placed or cancelled only on a plain yes to an open confirmation.
- A write that the rules read as a command is carried out at once.
- A write that only a model read becomes a yes-or-no question, and only if the shopper's own words
  could be asking for it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from agent_graph.acts import Act, CheckOut, Consult, Reading, Remember, Write
from agent_graph.questions import Confirm
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots.answers import is_wholly_no, is_wholly_yes
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.spans import Span, points
from shop.text.spans import any_has

_BROWSING_VERBS = ("find", "about", "compare", "decide")


class Admitted(NamedTuple):
    acts: Sequence[Act]  # to carry out, in order
    to_confirm: Write | None = None  # to ask the shopper about first


def answer_to_confirmation(message: Message) -> Admitted | None:
    """Returns None unless the whole message is a yes or a no to an open confirmation.

    No reader is asked, so none can approve an order.
    """
    question = message.question
    if not isinstance(question, Confirm) or message.image_id or message.removed_filter:
        return None
    to_cancel = question.prompt.action == "cancel_order"
    if is_wholly_yes(message.spans, to_cancel=to_cancel):
        return Admitted([question.verdict("approved"), *message.waiting])
    if is_wholly_no(message.spans, to_cancel=to_cancel):
        return Admitted([question.verdict("declined")])
    return None


def admit(reading: Reading, message: Message) -> Admitted:
    """Any other message withdraws an open confirmation, so that a later "yes" cannot approve it."""
    if not isinstance(message.question, Confirm):
        return Admitted(reading.acts, reading.proposed)
    withdrawal = message.question.verdict("passed_over")
    match reading.acts:
        # The confirmation is shown again after an answer from the documents.
        case [Consult(interrupted=dict()) as consult]:
            otherwise = consult.otherwise and [withdrawal, *consult.otherwise]
            return Admitted([consult.model_copy(update={"otherwise": otherwise})])
    return Admitted([withdrawal, *reading.acts], reading.proposed)


def may_propose(write: Write, spans: Sequence[Span]) -> bool:
    """False if the message only asks, supposes, denies or browses, whatever a model made of it."""
    clauses = split_clauses(spans)
    if any(c.mood in ("question", "hypothetical") for c in clauses) or any_has(spans, "retract"):
        return False
    if isinstance(write, Remember):
        return True  # "I can't eat nuts" is a denial, and still states an allergy
    if isinstance(write, CheckOut) and (points(spans) or any(span.is_kind for span in spans)):
        return False
    is_browsing = any(clause.verb in _BROWSING_VERBS for clause in clauses)
    return not (is_browsing or any_has(spans, "dont", "not", "no", "not_after"))
