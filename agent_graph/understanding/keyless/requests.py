"""Reads free text: classifies each request in it, and builds the acts of its likeliest intent."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from agent_graph.acts import (
    Chat,
    Consult,
    EditCart,
    EditPlan,
    ReadAct,
    Reading,
    Remember,
    Search,
    Unsure,
    kind_of,
)
from agent_graph.situation import Situation, Subject
from agent_graph.understanding.classifier.model import Classifier
from agent_graph.understanding.classifier.splitting import split_requests
from agent_graph.understanding.exclusions.reading import Exclusions, read_exclusions
from agent_graph.understanding.keyless import cart, exclusions, plans, products, searches, service
from agent_graph.understanding.keyless.rankings import ranking
from agent_graph.understanding.keyless.request import Builders, Request
from agent_graph.understanding.slots.edits import followed_by
from agent_graph.understanding.slots.preferences import stated_preferences
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.spans import Span

MOST_ACTS = 8
LEAST_PROBABILITY = 0.02  # of an intent whose acts are worth building
LEAST_TOTAL = 0.05  # of the intents that the words can support
ASK_BELOW = 0.4  # of the best reading, if the next has at least `RIVAL`
RIVAL = 0.25

BUILDERS: Builders = {
    **searches.BUILDERS,
    **products.BUILDERS,
    **cart.BUILDERS,
    **plans.BUILDERS,
    **service.BUILDERS,
    **exclusions.BUILDERS,
}
_SUBJECT_AFTER: dict[str, Subject] = {
    "search": "list",
    "ask": "product",
    "compare": "product",
    "decide": "product",
    "edit_cart": "cart",
}


class Candidate(NamedTuple):
    acts: list[ReadAct]
    probability: float  # of all the intents that lead to this kind of act


def read_requests(
    text: str, spans: Sequence[Span], situation: Situation, classifier: Classifier
) -> Reading:
    acts: list[ReadAct] = []
    avoided = read_exclusions(text, spans, situation, classifier)
    text, spans, has_topic = avoided.text, avoided.spans, situation.has_topic
    parts = split_requests(text, spans, situation, classifier) if spans else []
    is_alone = len(parts) == 1 or all(part.intent in cart.CHANGES for part in parts)
    for part in parts:
        request = Request(part.text, part.spans, part.as_one_request, situation, is_alone)
        own = _likeliest(request, avoided, may_ask=len(parts) == 1 and not avoided.acts)
        own = exclusions.with_ingredients(service.documents_first(request, own), request, avoided)
        stated = [p for clause in request.clauses for p in stated_preferences(clause)]
        acts += _remembering(Remember(preferences=stated), own, request) if stated else own
        situation = _after(own, situation)
    # An allergy is kept whatever else the message is for, since missing one could do harm.
    acts = exclusions.after_remembering(avoided.acts, acts, has_topic=has_topic)
    return Reading(acts=_joined(acts)[:MOST_ACTS] or [Chat(remark="unclear")])


def _likeliest(request: Request, avoided: Exclusions, *, may_ask: bool) -> list[ReadAct]:
    """Intents that lead to the same kind of act pool their probability."""
    by_kind: dict[str, Candidate] = {}
    marked = exclusions.marked(request, avoided)
    for intent, share in request.intents.items():
        seen = request if intent in exclusions.POINTING else marked
        if share >= LEAST_PROBABILITY and (
            acts := ranking(seen, intent) or BUILDERS[intent](seen, intent)
        ):
            first, pooled = by_kind.get(kind := kind_of(acts[-1]), (acts, 0))
            by_kind[kind] = Candidate(first, pooled + share)
    if (total := sum(candidate.probability for candidate in by_kind.values())) < LEAST_TOTAL:
        return [Chat(remark="unclear")]
    best, *others = sorted(by_kind.values(), key=lambda candidate: -candidate.probability)
    if not others or others[0].probability < RIVAL * total:
        return best.acts
    rival = others[0].acts
    if isinstance(consult := best.acts[0], Consult) and not consult.otherwise:
        consult.otherwise, consult.is_tentative = list(rival), True  # the documents will tell
        return best.acts
    is_talk = any(isinstance(acts[-1], Chat) for acts in (best.acts, rival))  # no option to offer
    is_unsure = may_ask and best.probability < ASK_BELOW * total and not is_talk
    return [Unsure(readings=[best.acts, rival])] if is_unsure else best.acts


def _remembering(remember: Remember, acts: Sequence[ReadAct], request: Request) -> list[ReadAct]:
    """A size on its own starts no search, but it narrows one that is asked for or under way."""
    if any(isinstance(act, Remember) and act.forget for act in acts):
        return list(acts)
    if others := [act for act in acts if not isinstance(act, Remember | Chat | Unsure)]:
        return [remember, *others]
    search = read_search(request.clauses, request.situation)
    is_wanted = request.situation.has_topic or any(c.facet == "kind" for c in search.criteria)
    return [remember, search] if is_wanted and search.criteria else [remember]


def _after(acts: Sequence[ReadAct], situation: Situation) -> Situation:
    """In "find me a tent and add the first", there is a list by the time of the second request."""
    subject = _SUBJECT_AFTER.get(kind_of(acts[-1]), situation.subject)
    shows_plan = situation.shows_plan and not isinstance(acts[-1], Search)
    return replace(situation, subject=subject, shows_plan=shows_plan)


def _joined(acts: Sequence[ReadAct]) -> list[ReadAct]:
    """Edits in a row happen together or not at all. Pleasantries give way to requests."""
    joined: list[ReadAct] = []
    # An allergy holds for the whole message, wherever it is stated.
    in_order = sorted(acts, key=lambda act: not (isinstance(act, Remember) and act.preferences))
    for act in [act for act in in_order if not service.is_pleasantry(act)] or acts[-1:]:
        match joined[-1:], act:
            case [EditCart() as earlier], EditCart():
                earlier.edits = reduce(followed_by, act.edits, earlier.edits)
                earlier.asks_first |= act.asks_first
            case [Search(relation="rejected")], _ if any(ref.position for ref in act.references):
                joined[-1] = act  # in "not the first, add the second", no new list may come between
            case [EditPlan(verb="to_cart")], EditPlan(verb="drop" | "keep_only"):
                joined.insert(-1, act)  # "add the plan, but skip the tent"
            case [Search() as search], Search() if search != act:
                joined.append(searches.following(search, act))
            case _ if [act] != joined[-1:]:
                joined.append(act)
    return joined
