"""The rule reader: normalise, tag spans, split into clauses, build acts."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import groupby, pairwise
from typing import TypeVar

from agent_graph.acts import (
    Ask,
    Chat,
    EditCart,
    Rate,
    ReadAct,
    Reading,
    Remember,
    Search,
    ViewCart,
)
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.edits import followed_by
from agent_graph.understanding.slots.homonyms import settle_homonyms
from agent_graph.understanding.slots.plan_edits import with_reasons_joined
from agent_graph.understanding.slots.plans import read_plan_request
from agent_graph.understanding.slots.preferences import stated_preferences
from agent_graph.understanding.slots.rules import RULES
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.spans import Span, is_placed
from agent_graph.understanding.slots.tagger import tag
from shop.search.vocabulary import Vocabulary

Result = TypeVar("Result")

MOST_ACTS = 8
SHORT_MESSAGE = 120  # characters; a longer one can take more than a few milliseconds
TERSE = 4  # words beside those about the product
_PLEASANTRIES = ("greeting", "thanks", "goodbye", "nothing_pending", "unclear", "help", "unchanged")


def read(message: str, situation: Situation) -> Reading:
    return read_spans(spans_of(message, situation.vocabulary), situation)


async def offload_if_long(message: str, step: Callable[[], Result]) -> Result:
    """Takes a step of reading a message: for a long one in a thread, so that other turns go on."""
    return step() if len(message) <= SHORT_MESSAGE else await asyncio.to_thread(step)


def spans_of(message: str, vocabulary: Vocabulary) -> list[Span]:
    spans = tag(message, vocabulary)
    settle_homonyms(spans, message, vocabulary)
    return spans


def read_spans(spans: Sequence[Span], situation: Situation) -> Reading:
    clauses = split_clauses(spans)
    plan, others = read_plan_request(clauses, situation)
    others = with_reasons_joined(others, situation)
    acts = _tidy([*plan, *_with_searches(_steps(others, situation), situation)])
    if preferences := [p for clause in clauses for p in stated_preferences(clause)]:
        acts = [Remember(preferences=preferences), *_still_wanted(acts, situation)]
    return Reading(acts=acts[:MOST_ACTS] or [Chat(remark="unclear")])


def _steps(clauses: Sequence[Clause], situation: Situation) -> list[ReadAct | Clause]:
    """Acts, and in their order the clauses that no rule took, which describe searches."""
    steps: list[ReadAct | Clause] = []
    is_describing = False
    for clause, following in pairwise([*clauses, Clause([])]):
        if steps and isinstance(steps[-1], EditCart) and _retracts(clause, clauses):
            steps[-1] = Chat(remark="unchanged")
            continue
        if situation.subject == "cart" and _is_reason_for(clause, following):
            continue
        rules = () if is_describing and _goes_on_describing(clause) else RULES
        acts = next(filter(None, (rule(clause, situation) for rule in rules)), None)
        steps += acts or [clause]
        if acts is None and _is_request(clause):
            situation, is_describing = replace(situation, subject="list"), True
        elif acts and isinstance(acts[-1], EditCart | ViewCart):
            situation, is_describing = replace(situation, subject="cart"), False
    return steps


def _is_reason_for(clause: Clause, following: Clause) -> bool:
    """In "I want room for thick socks, so make it a 39", no socks are asked for."""
    if following.verb in ("change", "remove") and _tells_of_excess(clause):
        return True
    is_change = following.verb == "change" and not following.names_something
    return (
        is_change and clause.verb in (None, "want") and not clause.has("more", "fewer", "anymore")
    )


def _tells_of_excess(clause: Clause) -> bool:
    """As 太多了 and "that's more than I need" do, which ask for no more."""
    has_detail = any(span.is_content or span.number is not None for span in clause.spans)
    return clause.verb is None and clause.has("bound", "bound_after") and not has_detail


def _retracts(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """As in "add it... never mind" and "empty my cart, no, don't empty it"."""
    is_bare = all(s.shape == "mark" or s.has("retract", "no", "filler") for s in clause.spans)
    is_denied = clause.mood == "negated" and not clause.names_something
    is_denied &= any(other.verb == clause.verb and other.mood == "command" for other in clauses)
    return is_denied or (is_bare and clause.has("retract", "no"))


def _is_request(clause: Clause) -> bool:
    is_asked = clause.verb in ("find", "want", "take") or clause.has("a", "any")
    return is_asked and any(span.is_content for span in clause.spans) and clause.mood != "negated"


def _goes_on_describing(clause: Clause) -> bool:
    """After a request, "it" is the thing requested: "I need a jacket. Make it red"."""
    is_loose = clause.verb in (None, "want", "take", "change", "keep", "put", "like")
    is_elsewhere = is_placed(clause.spans) or clause.has("cart", "in_cart", "orders")
    is_elsewhere |= clause.has("remark") and clause.mood == "question"
    return is_loose and not is_elsewhere and not any(span.parts for span in clause.spans)


def _with_searches(steps: Sequence[ReadAct | Clause], situation: Situation) -> list[ReadAct]:
    """Pleasantries do not cut a search in two."""
    requests = [step for step in steps if not _is_pleasantry(step)]
    acts: list[ReadAct] = []
    for is_search, run in groupby(requests, lambda step: isinstance(step, Clause)):
        group = list(run)
        clauses = [step for step in group if isinstance(step, Clause)]
        acts += [step for step in group if not isinstance(step, Clause)]
        if is_search:
            search = read_search(clauses, situation)
            is_alone = len(group) == len(requests) and Chat(remark="unchanged") not in steps
            if _is_worth_running(search, clauses, is_alone):
                acts.append(search)
    pleasantries = [step for step in steps if isinstance(step, Chat)]
    return acts or [*sorted(pleasantries, key=lambda chat: chat.remark == "unclear")[:1]]


def _is_pleasantry(step: ReadAct | Clause) -> bool:
    return isinstance(step, Chat) and step.remark in _PLEASANTRIES


def _is_worth_running(search: Search, clauses: Sequence[Clause], is_alone: bool) -> bool:
    is_asked = any(
        c.verb in ("find", "want", "take", "decide") or c.has("anything", "dont_mind")
        for c in clauses
    )
    firm = [criterion for criterion in search.criteria if criterion.strength != "hint"]
    if is_alone:
        is_story = not (firm or search.relation) and all(
            c.verb and c.mood != "command" for c in clauses
        )
        return is_asked or (search != Search() and not is_story)
    # Beside another act, words that ask for nothing are only its reasons.
    if all(clause.opener.has("because") or clause.mood == "negated" for clause in clauses):
        return False
    if search.sort or search.relation or search.lifted:
        return True
    required = {criterion.facet for criterion in firm if criterion.strength == "required"}
    is_terse = all(len(clause.spans) - len(clause.content) <= TERSE for clause in clauses)
    return bool(required & {"price", "option"} or (required and (is_asked or is_terse)))


def _tidy(acts: Sequence[ReadAct]) -> list[ReadAct]:
    """Joins edits in a row, so that they happen together or not at all."""
    tidied: list[ReadAct] = []
    for act in acts:
        earlier = tidied[-1] if tidied else None
        if isinstance(act, EditCart) and isinstance(earlier, EditCart):
            earlier.edits = reduce(followed_by, act.edits, earlier.edits)
        elif _only_passes_over(earlier) and any(ref.position for ref in act.references):
            tidied[-1] = act
        elif act != earlier:
            tidied.append(act)
    return tidied


def _only_passes_over(act: ReadAct | None) -> bool:
    """In "not the first, add the second", a new list would make another product the second."""
    return isinstance(act, Search) and act == Search(relation="rejected", products=act.products)


def _still_wanted(acts: Sequence[ReadAct], situation: Situation) -> list[ReadAct]:
    """An allergy on its own starts no search, but it narrows one that is under way."""

    def is_wanted(act: ReadAct) -> bool:
        if isinstance(act, Search):
            is_request = any(c.facet == "kind" for c in act.criteria) or act.occasions
            return bool(is_request or (situation.has_topic and act.criteria))
        return not isinstance(act, Chat | Ask | Rate)

    return list(filter(is_wanted, acts))
