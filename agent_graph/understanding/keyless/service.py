"""Builds what is not shopping: orders, questions for the documents, preferences and talk."""

from typing import cast

from agent_graph.acts import (
    Act,
    Amend,
    CancelOrder,
    Chat,
    Consult,
    ListOrders,
    ReadAct,
    Remark,
    Remember,
    Search,
    Unsure,
)
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.keyless.request import Acts, Builders, Request
from agent_graph.understanding.slots.preferences import mentioned_preferences
from agent_graph.understanding.slots.references import references_in
from shop.text.atoms import has_han
from shop.text.spans import any_has
from tools.preferences import AVOIDED_KINDS, PreferenceKind

MAY_CONSULT = 0.01
TERSE, MAY_CONSULT_IF_TERSE = 6, 0.05  # a search of so few words is seldom a question for the shop
# Beside a request, these need no reply.
_PLEASANTRIES = (
    "greeting", "thanks", "goodbye", "nothing_pending", "chitchat", "unchanged", "unclear", "help",
)  # fmt: skip
_REMARKS: dict[Intent, Remark] = {"yes": "nothing_pending", "no": "unchanged", "haggle": "haggling"}


def cancel_order(request: Request, intent: Intent) -> Acts:
    """It only asks for a confirmation, which names the order."""
    asking = [clause for clause in request.clauses if clause.verb == "cancel"]
    if asking and all(clause.mood in ("negated", "hypothetical") for clause in asking):
        return [Chat(remark="unchanged")]
    return [CancelOrder(products=references_in(request.spans)[:1])]


def consult(request: Request, intent: Intent) -> Acts:
    verbs = {clause.verb for clause in request.clauses}
    remark = "how_to_cancel" if "cancel" in verbs else "checkout" in verbs and "how_to_order"
    is_asked_how = remark and any_has(request.spans, "how")
    return [Consult(question=request.text, otherwise=[Chat(remark=remark)] if is_asked_how else [])]


def documents_first(request: Request, acts: list[ReadAct]) -> list[ReadAct]:
    """If the request could be for the documents, a passage that clearly answers it comes first."""
    chance = request.probability("policy", "support", "complaint")
    chance += 0 if request.has_context else request.probability("ask")
    may_yield = all(isinstance(act, Search | Chat | Unsure | Amend | ListOrders) for act in acts)
    is_terse = len(request.spans) <= TERSE and all(isinstance(act, Search) for act in acts)
    if not may_yield or chance < (MAY_CONSULT_IF_TERSE if is_terse else MAY_CONSULT):
        return acts
    still_due = [act for act in acts if isinstance(act, ListOrders)]
    consult = Consult(question=request.text, is_tentative=True, chance=chance, otherwise=acts)
    consult.afterwards += still_due
    return [consult]


def complaint(request: Request, intent: Intent) -> Acts:
    ask_a_person = [Chat(remark="person")]
    return [Chat(remark="complaint"), Consult(question=request.text, otherwise=ask_a_person)]


def person(request: Request, intent: Intent) -> Acts:
    # Shoppers ask for a human, but documents speak of customer service.
    heading = "客服" if has_han(request.text) else "customer service"
    return [Consult(question=heading, otherwise=[Chat(remark="person")])]


def off_topic(request: Request, intent: Intent) -> Acts:
    """Only the documents know all that this shop will speak of."""
    return [Consult(question=request.text, is_tentative=True, otherwise=talk(request, intent))]


def talk(request: Request, intent: Intent) -> Acts:
    return [Chat(remark=_REMARKS.get(intent) or cast(Remark, intent))]


def is_pleasantry(act: Act) -> bool:
    return isinstance(act, Chat) and act.remark in _PLEASANTRIES


def remember(request: Request, intent: Intent) -> Acts:
    """What the slots alone can tell is kept at once. This is the rest, which is asked about."""
    preferences = mentioned_preferences(request.spans)
    return [Remember(preferences=preferences, asks_first=True)] if preferences else None


def forget(request: Request, intent: Intent) -> Acts:
    spans, kinds = request.spans, list[PreferenceKind]()
    if any(c.verb in ("forget", "remove") and c.mood != "command" for c in request.clauses):
        return None
    # Unknown words count too, since naming nothing forgets all.
    named = [span.text for span in spans if span.is_content and not span.is_stray]
    kinds += ["size"] if any(span.roles.get("facet") == "size" for span in spans) else []
    kinds += AVOIDED_KINDS if any_has(spans, "allergic") else []
    is_plain = bool(kinds) or any_has(spans, "preferences")
    if not (is_plain or any(span.is_relevant for span in spans)):
        return None
    kinds = kinds or ["size", *AVOIDED_KINDS, "language"]
    return [Remember(forget=kinds, forget_values=named, asks_first=not is_plain)]


BUILDERS: Builders = {
    "order_status": lambda *_: [ListOrders()],
    "cancel_order": cancel_order,
    "policy": consult,
    "complaint": complaint,
    "person": person,
    "remember": remember,
    "forget": forget,
    "recall": lambda *_: [Remember()],
    **dict.fromkeys(("off_topic", "haggle", "privacy"), off_topic),
    **dict.fromkeys(
        ("yes", "no", "greeting", "thanks", "goodbye", "help", "chitchat", "recap"), talk
    ),
}
