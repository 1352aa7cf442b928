"""The rule reader: normalise, tag spans, split into clauses, build acts."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from agent_graph.reading.acts import (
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
from agent_graph.reading.clauses import Clause, split_clauses
from agent_graph.reading.homonyms import settle_homonyms
from agent_graph.reading.rules import RULES, stated_preferences
from agent_graph.reading.searches import read_search
from agent_graph.reading.situation import Situation
from agent_graph.reading.spans import Span, language_of, tag
from shop.catalog.vocabulary import Vocabulary

MOST_ACTS = 8
_ASIDES = ("greeting", "thanks", "nothing_pending", "unclear", "help")


def read(message: str, situation: Situation) -> Reading:
    return read_spans(spans_of(message, situation.vocabulary), situation)


def spans_of(message: str, vocabulary: Vocabulary) -> list[Span]:
    spans = tag(message, vocabulary)
    settle_homonyms(spans, message, vocabulary)
    return spans


def read_spans(spans: Sequence[Span], situation: Situation) -> Reading:
    clauses = split_clauses(spans)
    preferences = [p for clause in clauses for p in stated_preferences(clause, situation)]
    steps: list[ReadAct | Clause] = []
    now = situation
    for clause in clauses:
        if _retracts(clause) and steps and isinstance(steps[-1], EditCart):
            steps[-1] = Chat(remark="unchanged")
        elif steps and isinstance(steps[-1], Clause) and _goes_on_describing(clause):
            steps.append(clause)
        else:
            acts = next((acts for rule in RULES if (acts := rule(clause, now)) is not None), None)
            steps += [clause] if acts is None else acts
            now = _after(steps[-1], now)
    acts = _tidy(_with_searches(steps, situation))
    if preferences:
        acts = [Remember(preferences=preferences), *_still_wanted(acts, situation)]
    return Reading(acts=acts[:MOST_ACTS] or [Chat(remark="unclear")], language=language_of(spans))


def _retracts(clause: Clause) -> bool:
    is_bare = all(
        span.shape == "mark" or span.has("retract", "no", "filler") for span in clause.spans
    )
    return is_bare and clause.has("retract", "no")


def _goes_on_describing(clause: Clause) -> bool:
    """After a request, "it" is the thing requested: "I need a jacket. Make it red"."""
    is_placed = clause.has("position", "position_before", "number_sign", "cart")
    is_loose_verb = clause.verb in (None, "want", "take", "change", "keep", "put", "like")
    return is_loose_verb and not is_placed and not clause.has("remark", "orders", "total")


def _after(step: ReadAct | Clause, situation: Situation) -> Situation:
    if isinstance(step, EditCart | ViewCart):
        return replace(situation, subject="cart")
    if isinstance(step, Clause) and step.content:
        return replace(situation, subject="list")
    return situation


def _with_searches(steps: Sequence[ReadAct | Clause], situation: Situation) -> list[ReadAct]:
    acts: list[ReadAct] = []
    for is_search, run in groupby(steps, lambda step: isinstance(step, Clause)):
        group = list(run)
        acts += [step for step in group if not isinstance(step, Clause)]
        if is_search:
            clauses = [step for step in group if isinstance(step, Clause)]
            search = read_search(clauses, situation)
            is_reason = all(clause.opener.has("because") for clause in clauses)
            asks_for_goods = any(c.verb in ("find", "want", "take", "decide") for c in clauses)
            has_other_acts = len(group) < len(steps)
            if not (is_reason and has_other_acts) and (search != Search() or asks_for_goods):
                acts.append(search)
    return acts


def _tidy(acts: Sequence[ReadAct]) -> list[ReadAct]:
    """Drops pleasantries beside real requests, and joins edits so that they happen together."""
    requests = [act for act in acts if not (isinstance(act, Chat) and act.remark in _ASIDES)]
    if any(isinstance(act, EditCart) for act in requests):
        requests = [act for act in requests if act != Chat(remark="unchanged")]
    tidied: list[ReadAct] = []
    for act in requests or acts[:1]:
        earlier = tidied[-1] if tidied else None
        if isinstance(act, EditCart) and isinstance(earlier, EditCart):
            earlier.edits += act.edits
        elif isinstance(act, EditCart) and _only_points(earlier):
            # "The second looks good, add it."
            assert earlier is not None
            for edit in act.edits:
                if not edit.item.identifies:
                    choices = [*earlier.products[0].choices, *edit.item.choices]
                    edit.item = earlier.products[0].model_copy(update={"choices": choices})
            tidied[-1] = act
        elif act != earlier:
            tidied.append(act)
    return tidied


def _only_points(act: ReadAct | None) -> bool:
    is_bare = isinstance(act, Rate) or (isinstance(act, Ask) and not act.topics)
    return is_bare and act is not None and len(act.products) == 1


def _still_wanted(acts: Sequence[ReadAct], situation: Situation) -> list[ReadAct]:
    """ "I'm allergic to nuts" on its own starts no search, but it narrows one that is under way."""

    def is_wanted(act: ReadAct) -> bool:
        if isinstance(act, Search):
            has_kind = any(criterion.facet == "kind" for criterion in act.criteria)
            return has_kind or bool(act.occasions) or (situation.has_topic and bool(act.criteria))
        return not isinstance(act, Chat | Ask)

    return list(filter(is_wanted, acts))
