"""Decides which messages are put to the documents.

Only the documents can tell whether "how do I descale it?" is for them. So a `Consult` carries the
agenda that it displaces, and hands that back if no passage answers.
"""

from collections.abc import Sequence

from agent_graph.acts import Act, Ask, Chat, CheckOut, Consult, EditCart, Search
from agent_graph.situation import Situation
from agent_graph.state import Json, State
from agent_graph.understanding.documents.signs import Message
from agent_graph.understanding.slots.reader import read_spans
from agent_graph.understanding.slots.spans import Span
from shop.text.atoms import has_han

POLICY = Chat(remark="policy").model_dump(mode="json")
PERSON = Chat(remark="person").model_dump(mode="json")
_CATALOGUE_TOPICS = {"price", "stock", "reviews", "complaints", "color"}
_STILL_DUE = ("verdict", "list_orders", "cancel_order")  # though a passage answers


def with_consultation(
    agenda: list[Json], text: str, spans: Sequence[Span], situation: Situation, state: State
) -> list[Json]:
    message = Message(text, spans, situation)
    is_on_service = POLICY in agenda or message.names_a_service
    if agenda == [PERSON] and not (is_on_service or state.get("question")):
        # Shoppers ask for a human, where documents speak of customer service.
        heading = "客服" if has_han(text) else "customer service"
        return [Consult(question=heading, otherwise=agenda).model_dump(mode="json")]
    if not (is_on_service or message.is_question or message.is_complaint):
        return agenda
    if message.has_a_request:
        beside = Consult(question=message.beside_requests or text).model_dump(mode="json")
        return [beside if act == POLICY else act for act in agenda]
    acts = read_spans(spans, situation).acts
    if not (is_on_service or (message.may_ask_for_help and all(_yields(a, message) for a in acts))):
        return agenda

    is_asked, is_guessed = is_on_service and message.is_question, all(map(_is_a_guess, acts))
    has_no_rival = POLICY in agenda or (is_asked and is_guessed)
    is_likely = is_asked or message.wants_help or (is_guessed and situation.subject == "nothing")
    # "Only if delivery is free" is no question, so it withdraws a quote as any other remark does.
    withdraws = not message.is_question and any(act["act"] == "verdict" for act in agenda)
    interrupted = None if withdraws else state.get("question")
    asks = [act for act in acts if isinstance(act, Ask)]
    consult = Consult(
        question=text,
        products=[reference for ask in asks for reference in ask.products],
        about=[criterion for ask in asks for criterion in ask.about],
        is_tentative=not (has_no_rival or is_likely),
        otherwise=[] if has_no_rival else agenda,
        afterwards=state["agenda"]
        if interrupted
        else [a for a in agenda if a["act"] in _STILL_DUE],
        interrupted=interrupted,
    )
    return [consult.model_dump(mode="json")]


def _yields(act: Act, message: Message) -> bool:
    """Whether the act gives way to a passage, though no service is named."""
    match act:
        case Search():
            return message.wants_help or not (act.relation or act.sort)
        case Ask():
            return message.wants_help or _CATALOGUE_TOPICS.isdisjoint(act.topics)
        case Chat():
            return act.remark not in ("greeting", "thanks", "goodbye", "recap", "person")
        case CheckOut() | EditCart():
            return message.cannot_be_a_write
    return act.act in ("list_orders", "cancel_order", "decide")


def _is_a_guess(act: Act) -> bool:
    """Beside a question on a service, these are only the reader's last resort."""
    if isinstance(act, Search):
        return not any(c.facet == "kind" and c.strength == "required" for c in act.criteria)
    return isinstance(act, CheckOut) or act == Chat(remark="unclear")
