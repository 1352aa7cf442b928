"""Decides which messages are put to the documents.

Only a search of the documents can tell whether "how do I descale it?" is for them. So a `Consult`
carries the acts that it replaces, and those are carried out if no passage answers.
"""

from agent_graph.acts import (
    Act,
    Amend,
    Ask,
    Chat,
    CheckOut,
    Consult,
    EditCart,
    ReadAct,
    Reading,
    Search,
)
from agent_graph.questions import Confirm
from agent_graph.understanding.documents.signs import Signs
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots.reader import read_spans
from shop.text.atoms import has_han

POLICY = Chat(remark="policy")
PERSON = Chat(remark="person")
_CATALOGUE_TOPICS = {"price", "stock", "reviews", "complaints", "color"}
_STILL_DUE = ("list_orders", "cancel_order")  # even if a passage answers


def with_document_question(reading: Reading, message: Message) -> Reading:
    """Returns the reading unchanged if the message asks the documents nothing."""
    has_terms = any(isinstance(act, Amend) for act in reading.acts)
    if has_terms or reading.proposed or message.removed_filter or message.image_id:
        return reading
    signs = Signs(message.text, message.spans, message.situation)
    return reading.model_copy(update={"acts": _routed(reading.acts, message, signs)})


def _routed(acts: list[ReadAct], message: Message, signs: Signs) -> list[ReadAct]:
    is_on_service = POLICY in acts or signs.names_a_service
    if acts == [PERSON] and not (is_on_service or message.question):
        # Shoppers ask for a human, but documents speak of customer service.
        heading = "客服" if has_han(message.text) else "customer service"
        return [Consult(question=heading, otherwise=acts)]
    if not (is_on_service or signs.is_question or signs.is_complaint):
        return acts
    if signs.has_a_request:
        beside = Consult(question=signs.beside_requests or message.text)
        return [beside if act == POLICY else act for act in acts]
    by_rules = read_spans(message.spans, message.situation).acts
    if is_on_service or (signs.may_ask_for_help and all(_yields(a, signs) for a in by_rules)):
        return [_consult(acts, by_rules, message, signs)]
    return acts


def _consult(
    acts: list[ReadAct], by_rules: list[ReadAct], message: Message, signs: Signs
) -> Consult:
    is_asked = (POLICY in acts or signs.names_a_service) and signs.is_question
    is_guessed = all(map(_is_a_guess, by_rules))
    has_no_rival = POLICY in acts or (is_asked and is_guessed)
    is_first_guess = is_guessed and message.situation.subject == "nothing"
    # "Only if delivery is free" is no question, so it withdraws a quote as any other remark does.
    withdraws = isinstance(message.question, Confirm) and not signs.is_question
    interrupted = None if withdraws else message.question
    asks = [act for act in by_rules if isinstance(act, Ask)]
    return Consult(
        question=message.text,
        products=[reference for ask in asks for reference in ask.products],
        about=[criterion for ask in asks for criterion in ask.about],
        is_tentative=not (has_no_rival or is_asked or signs.wants_help or is_first_guess),
        otherwise=[] if has_no_rival else acts,
        afterwards=message.waiting if interrupted else [a for a in acts if a.act in _STILL_DUE],
        interrupted=interrupted and interrupted.model_dump(mode="json"),
    )


def _yields(act: Act, signs: Signs) -> bool:
    """Whether the act gives way to a passage, though no service is named."""
    match act:
        case Search():
            return signs.wants_help or not (act.relation or act.sort)
        case Ask():
            return signs.wants_help or _CATALOGUE_TOPICS.isdisjoint(act.topics)
        case Chat():
            return act.remark not in ("greeting", "thanks", "goodbye", "recap", "person")
        case CheckOut() | EditCart():
            return signs.cannot_be_a_write
    return act.act in ("list_orders", "cancel_order", "decide")


def _is_a_guess(act: Act) -> bool:
    """Beside a question on a service, these are only the reader's last resort."""
    if isinstance(act, Search):
        return not any(c.facet == "kind" and c.strength == "required" for c in act.criteria)
    return isinstance(act, CheckOut) or act == Chat(remark="unclear")
