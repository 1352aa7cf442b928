"""Decides which writes a message allows. Every reading passes through here.

- An order is placed or cancelled only on a plain yes to an open confirmation.
- The cart changes at once only if the classifier and the slots agree on the change and its
  object. An edit with no verb for it must not stand beside another kind of request.
  Otherwise the shopper is asked.
- A write that only a model read becomes a yes-or-no question, and only if the shopper's own words
  could be asking for it.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from agent_graph.acts import Act, CartEdit, CheckOut, Consult, EditPlan, Reading, Remember, Write
from agent_graph.questions import Confirm, WhichReading
from agent_graph.situation import Situation
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots.answers import is_wholly_no, is_wholly_yes
from agent_graph.understanding.slots.choices import option_at
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.edits import EditSlots
from agent_graph.understanding.slots.moods import asks
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span, is_placed, may_be_a_noun, points
from agent_graph.understanding.slots.verbs import EDIT_VERBS
from shop.text.spans import any_has

_BROWSING_VERBS = ("find", "about", "compare")
# The classifier's least probability of the edit, by how plainly the words command it.
SURE_IF_COMMANDED = 0.4  # "add it", "I'll take it", "one less"
SURE_IF_IMPLIED = 0.7  # "the blue one, please"
SURE_IF_HEDGED = 0.9  # below this, a question or a supposition is not even asked about
MOST_IMPLIED = 50  # a larger number, with no verb for it, may be neither a count nor a size
MOST_OFF_TOPIC = 0.1  # above this probability, the command may be meant for some other app

Judgement = Literal["make", "ask", "drop"]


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
    question = message.question
    withdrawal = [question.verdict("passed_over")] if isinstance(question, Confirm) else []
    # After an answer from the documents, the open question is asked again.
    question = None if isinstance(question, WhichReading) else question
    match reading.acts:
        # "Only if delivery is free" withdraws a quote, as any other remark does.
        case [Consult() as consult] if question and (not withdrawal or asks(message.spans)):
            consult.otherwise = consult.otherwise and [*withdrawal, *consult.otherwise]
            consult.interrupted = question.model_dump(mode="json")
            consult.afterwards = list(message.waiting)
            return Admitted([consult])
    return Admitted([*withdrawal, *reading.acts], reading.proposed)


def judge_edit(
    probability: float, off_topic: float, slots: EditSlots, situation: Situation, *, is_alone: bool
) -> Judgement:
    """What to do with a cart edit, given the classifier's probabilities for it and against it.

    `is_alone` is false if the message also asks for anything but edits of the cart.
    """
    if _is_denied(slots):
        return "drop"
    if any(clause.mood in ("question", "hypothetical") for clause in slots.clauses):
        return "ask" if probability >= SURE_IF_HEDGED else "drop"
    is_sure = probability >= _least(slots) and off_topic <= MOST_OFF_TOPIC
    is_plain = all(_object_is_known(clause, slots) for clause in slots.clauses)
    if not slots.is_stated:
        is_plain &= not (_adds_what_is_ruled_out(slots) or any(map(_may_be_a_price, slots.edits)))
    if not _is_commanded(slots):  # "that's the one" and "it said 40" may only lead up to the rest
        is_plain &= is_alone and all(clause.mood != "question" for clause in slots.later)
    return "make" if is_sure and is_plain and not _may_be_a_total(slots, situation) else "ask"


def _is_commanded(slots: EditSlots) -> bool:
    """A verb of wanting is not enough, since 要 is also "needs" and "will"."""
    return slots.is_stated or all(
        clause.verb not in (None, "want", "like")
        or clause.has("more", "fewer", "another", "in_cart")
        for clause in slots.clauses
    )


def _least(slots: EditSlots) -> float:
    if any(clause.mood == "negated" for clause in slots.clauses):
        return SURE_IF_HEDGED  # "don't buy it" may ask for a removal, or for nothing
    if _is_commanded(slots):
        return SURE_IF_COMMANDED
    is_picked = all(clause.verb or _picks_out(clause) for clause in slots.clauses)
    return SURE_IF_IMPLIED if is_picked else SURE_IF_HEDGED  # "cheaper is fine" may be a remark


def _adds_what_is_ruled_out(slots: EditSlots) -> bool:
    """As "my son can't have the peanut one" would."""
    words = {word.label for edit in slots.edits if edit.verb == "add" for word in edit.item.words}
    return any(span.text in words for c in slots.clauses for span in ruled_out(c.spans))


def _may_be_a_price(edit: CartEdit) -> bool:
    return (edit.quantity or 0) > MOST_IMPLIED


def _picks_out(clause: Clause) -> bool:
    is_counted = any(span.number is not None or span.has("size") for span in clause.spans)
    is_chosen = clause.has("one", "the") or any(map(option_at, clause.spans))
    return points(clause.spans) or is_chosen or is_counted


def judge_purchase(probability: float, spans: Sequence[Span]) -> Judgement:
    """For "order the second one", which adds a product on its way to the quote."""
    return "make" if any_has(spans, "buy") and probability >= SURE_IF_COMMANDED else "ask"


def judge_plan_edit(probability: float, edit: EditPlan, clauses: Sequence[Clause]) -> Judgement:
    """Putting the plan in the cart needs a command. Other edits must only not be forbidden."""
    if edit.verb != "to_cart":
        is_forbidden = all(c.mood == "negated" and c.verb in EDIT_VERBS for c in clauses)
        return "drop" if is_forbidden else "make"
    moods = {clause.mood for clause in clauses if clause.verb}
    if "negated" in moods or (moods - {"command"} and probability < SURE_IF_HEDGED):
        return "drop"
    verbs = {clause.verb for clause in clauses}
    is_commanded = moods == {"command"} and not verbs.isdisjoint(("add", "put", "take", "want"))
    return "make" if is_commanded and probability >= SURE_IF_COMMANDED else "ask"


def _may_be_a_total(slots: EditSlots, situation: Situation) -> bool:
    """Just after an add, a bare "two" may mean two more or two in all."""
    is_a_bare_add = all(edit.verb == "add" and not edit.item.identifies for edit in slots.edits)
    spans = [span for clause in slots.clauses for span in (clause.opener, *clause.spans)]
    is_further = slots.is_stated or any_has(spans, "more", "another", "also", "and")
    return situation.subject == "cart" and is_a_bare_add and not is_further


def _is_denied(slots: EditSlots) -> bool:
    """Whether the edit is forbidden, or taken back in the same breath."""
    last = slots.clauses[-1]
    for later in (clause for clause in slots.later if not clause.names_something):
        is_negation = later.mood == "negated" and later.verb in (None, last.verb)
        if is_negation or later.has("retract"):
            return True
    # "I don't want it any more" is the one denial that commands.
    if not slots.is_stated and all(edit.verb == "remove" for edit in slots.edits):
        return False
    said = [span for span in last.spans if span.shape != "mark" and not span.has("filler")]
    is_negated = any(clause.mood == "negated" for clause in slots.clauses)
    return is_negated or any_has(said[-1:], "retract", "no", "not")


def _object_is_known(clause: Clause, slots: EditSlots) -> bool:
    """False for "add this song to my playlist", "take your word on it" and "clear that up"."""
    if any(edit.item.how_many == "all" and edit.verb == "remove" for edit in slots.edits):
        is_only_the_verb = all(s.roles for s in clause.objects) and not points(clause.spans)
        return clause.names_cart or clause.has("all") or is_only_the_verb
    if any(span.code and span.code.owners and not span.code.is_whole for span in clause.spans):
        return False  # it may be a slip for another code
    is_at_hand = slots.is_stated or points(clause.spans) or clause.has("more", "another")
    if not is_at_hand and all(edit.is_bare for edit in slots.edits):
        return False
    after_verb = clause.spans[len(clause.before_verb) + 1 :] if clause.verb else []
    before_object = takewhile(lambda span: not (span.is_relevant or points([span])), after_verb)
    if points(after_verb) and any(span.is_content and not span.is_stray for span in before_object):
        return False
    # Words beyond a comma on either side of the verb are comments.
    lead = list(takewhile(lambda span: span.text != ",", reversed(clause.before_verb)))
    rest = clause.spans[len(clause.before_verb) :]
    own = [*lead, *takewhile(lambda span: not span.has("for") and span.text != ",", rest)]
    unknown = (span for span in own if span.is_content and not span.is_relevant)
    is_foreign = any(span.shape == "word" or may_be_a_noun(span) for span in unknown)
    return clause.names_cart or (slots.is_stated and is_placed(clause.spans)) or not is_foreign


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
