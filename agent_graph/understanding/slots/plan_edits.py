"""Reads what an edit of the plan adds, drops, moves or changes."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from agent_graph.acts import EditPlan, Reference, Search
from agent_graph.roles import Role
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.lists import goods_in, owned_in
from agent_graph.understanding.slots.plan_moves import read_move, targets_in
from agent_graph.understanding.slots.plans import budget_in
from agent_graph.understanding.slots.references import references_in
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.spans import Span, is_placed, may_be_a_noun, value_of
from agent_graph.understanding.slots.verbs import EDIT_VERBS
from shop.search.criteria import Criterion
from shop.text.spans import any_has

_IMPLIED_VERBS: dict[str, Role] = {"plan_add": "add", "plan_drop": "remove"}
_RELATIONS: dict[str | None, Literal["cheaper", "pricier"]] = {
    "price_asc": "cheaper",
    "price_desc": "pricier",
}


def read_plan_edits(clauses: Sequence[Clause], situation: Situation, intent: str) -> list[EditPlan]:
    """Clauses about one thing make one edit: "I can borrow a tent, so take that off"."""
    if len(aimed := [clause for clause in clauses if targets_in(clause.spans)]) > 1:
        changing = (clause for clause in aimed if clause.verb != "keep")
        return [edit for clause in changing for edit in _edits(clause, clause.spans, situation)]
    spans = [span for clause in clauses for span in (clause.opener, *clause.spans) if span.text]
    verbs = [clause.verb for clause in clauses if clause.verb in EDIT_VERBS]
    implied = _IMPLIED_VERBS.get(intent)
    clause = Clause(spans, implied or next(iter(verbs), None) or (clauses[-1].verb))
    return _edits(clause, [span for span in spans if not span.has("the_plan")], situation)


def _edits(clause: Clause, spans: list[Span], situation: Situation) -> list[EditPlan]:
    if _is_for_the_cart(clause, spans, situation):
        return [EditPlan(verb="to_cart")]
    if clause.names_cart or clause.has("orders"):
        return []
    if move := read_move(clause, spans):
        return [move]
    said = read_search([Clause(spans, "find")], Situation(situation.vocabulary, has_topic=True))
    drop = _drop(clause, spans)
    is_for_all = not (drop or targets_in(spans))
    names_the_budget = any(s.roles.get("facet") == "price" or s.has("total") for s in spans)
    limits = _limits(said, spans, is_for_all=is_for_all) if is_for_all or names_the_budget else []
    if limits:
        said.criteria = [criterion for criterion in said.criteria if criterion.facet != "price"]
    if limits and is_for_all:
        return limits
    edit = drop or _add(clause, spans, situation) or _change(clause, spans, said, situation)
    return [*limits, edit] if edit else limits


def _is_for_the_cart(clause: Clause, spans: Sequence[Span], situation: Situation) -> bool:
    others = [span for span in spans if not span.has("bundle", "entire")]  # "the whole kit"
    says_more = is_placed(spans) or any(span.is_content or span.number for span in others)
    if clause.verb not in ("add", "put", "take") or says_more or clause.has("comparative", "other"):
        return False
    if clause.has("the_plan"):
        return clause.names_cart or not clause.has("it")  # not "add it to the plan"
    return clause.has("all", "them", "bundle") or (clause.has("it") and situation.subject == "list")


def _limits(said: Search, spans: Sequence[Span], *, is_for_all: bool) -> list[EditPlan]:
    budget = budget_in(spans, said.criteria)
    sets_budget = budget is not None or any(c.facet == "price" for c in said.lifted)
    edit = EditPlan(verb="limit", budget=budget, sets_budget=sets_budget)
    if is_for_all:
        firm = (criterion for criterion in said.criteria if criterion.strength == "required")
        edit.criteria = [
            criterion for criterion in firm if criterion.facet not in ("price", "kind")
        ]
        edit.lifted = [criterion for criterion in said.lifted if criterion.facet != "price"]
    return [edit] if sets_budget or edit.criteria or edit.lifted else []


def _drop(clause: Clause, spans: Sequence[Span]) -> EditPlan | None:
    denials = [span for span in spans if span.has("not", "dont", "not_after")]
    targets = targets_in([span for span in spans if span not in denials])
    is_described = any(span.concept("material", "color", "feature") for span in spans)
    is_denied = denials and not (
        is_described or clause.has("instead", "instead_of", "but", "too", "comparative")
    )
    is_unwanted = clause.verb in ("remove", "forget") or clause.has("anymore") or owned_in(spans)
    if clause.verb == "remove" and clause.has("it"):
        targets = targets or [Reference()]
    if is_unwanted and not (targets or is_described):
        targets = _unknown_goods(spans)
    is_dropped = is_unwanted or (is_denied and clause.verb in (None, "want", "take"))
    return EditPlan(verb="drop", targets=targets) if is_dropped and targets else None


def _unknown_goods(spans: Sequence[Span]) -> list[Reference]:
    """A plan may list a canoe, which neither the shop nor the glossary knows."""
    name = " ".join(span.text for span in spans if span.is_content)
    is_a_noun = any(span.is_content and may_be_a_noun(span) for span in spans)
    kind = Criterion(facet="kind", values=[name], label=name[:100])
    return [Reference(words=[kind])] if is_a_noun else []


def _add(clause: Clause, spans: Sequence[Span], situation: Situation) -> EditPlan | None:
    is_further = any(span.has("also") and not span.has("dont_mind") for span in clause.spans)
    if not (clause.verb in ("add", "put") or is_further):
        return None
    if is_placed(spans) or any(span.parts for span in spans) or clause.has("it"):
        products = references_in(spans) or [Reference()]
        # Without the plan's name, that is for the cart.
        return EditPlan(verb="add", products=products) if clause.has("the_plan") else None
    goods = goods_in([span for span in spans if span is not clause.verb_span], situation.vocabulary)
    return EditPlan(verb="add", goods=goods) if goods else None


def _change(
    clause: Clause, spans: Sequence[Span], said: Search, situation: Situation
) -> EditPlan | None:
    relation = _RELATIONS.get(value_of(spans, "comparative", "sort_hint"))
    old, new = _sides(spans)
    if targets_in(old) and new:
        said = read_search([Clause(list(new), "find")], Situation(situation.vocabulary))
    is_at_hand = clause.has("it") and situation.subject == "product"
    targets = (targets_in(old) or targets_in(new) or [Reference()] * is_at_hand)[:1]
    waived = _waived(spans, situation)
    criteria = [
        c
        for c in said.criteria
        if c.strength != "hint" and not any(c.values == w.values for w in waived)
    ]
    is_other = clause.verb in ("change", "dislike") or clause.has("other", "another", "instead")
    is_described = any(criterion.facet != "kind" for criterion in criteria)
    is_taken = clause.verb in ("add", "put") or (clause.verb == "take" and clause.has("the"))
    is_change = (relation or is_other or is_described) if targets else relation == "cheaper"
    if is_taken or not is_change:
        return None
    return EditPlan(
        verb="change", targets=targets, criteria=criteria, lifted=waived, relation=relation
    )


def _waived(spans: Sequence[Span], situation: Situation) -> list[Criterion]:
    """As by "it doesn't have to be mechanical" and 不是羽绒的也行."""
    stretches = (list(run) for _, run in groupby(spans, lambda span: span.text == ","))
    words = [
        span
        for stretch in stretches
        if any_has(stretch, "need_not")
        or (any_has(stretch, "dont_mind") and any_has(stretch, "not"))
        for span in stretch
        if span.is_content
    ]
    return criteria_in(words, situation.vocabulary)


def _sides(spans: Sequence[Span]) -> tuple[Sequence[Span], Sequence[Span]]:
    """What goes, and what comes in its place."""
    for index, span in enumerate(spans):
        if span.has("instead_of"):
            return spans[index + 1 :], spans[:index]
        if span.has("into"):
            return spans[:index], spans[index + 1 :]
    return spans, []
