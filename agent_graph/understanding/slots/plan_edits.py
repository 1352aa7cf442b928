"""Reads an edit of the plan: one that names it, or any while it is on show."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from agent_graph.acts import Chat, EditPlan, Reference, Search
from agent_graph.roles import Role, Roles
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.lists import goods_in, owned_in
from agent_graph.understanding.slots.plan_moves import read_move, targets_in
from agent_graph.understanding.slots.plans import budget_in
from agent_graph.understanding.slots.product_talk import Acts, references_in
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.spans import COMMA, Span, is_placed, may_be_a_noun, value_of
from shop.search.criteria import Criterion
from shop.text.spans import any_has

_EDITING: tuple[Role | None, ...] = (
    None,
    "add",
    "put",
    "remove",
    "change",
    "take",
    "want",
    "forget",
    "dislike",
    "keep",
    "find",
)
_FOLLOWING_ON: Roles = (
    "remove",
    "forget",
    "out",
    "change",
    "comparative",
    "sort_hint",
    "other",
    "another",
    "anymore",
    "not_after",
    "need_not",
    "dont_mind",
    "owns",
)
_RELATIONS: dict[str | None, Literal["cheaper", "pricier"]] = {
    "price_asc": "cheaper",
    "price_desc": "pricier",
}


def with_reasons_joined(clauses: Sequence[Clause], situation: Situation) -> Sequence[Clause]:
    """In "my brother is lending me a tent, so take that off", both clauses make one edit."""
    if not situation.shows_plan:
        return clauses
    joined: list[Clause] = []
    for clause in clauses:
        if joined and (both := _as_one_edit(joined[-1], clause, situation)):
            joined[-1] = both
        else:
            joined.append(clause)
    return joined


def _as_one_edit(earlier: Clause, later: Clause, situation: Situation) -> Clause | None:
    is_about_the_same = targets_in(earlier.spans) and not targets_in(later.spans)
    if not (is_about_the_same and later.has(*_FOLLOWING_ON)) or later.has(
        "all", "total", "the_plan"
    ):
        return None
    leading = later if later.verb or not earlier.verb else earlier
    both = replace(leading, spans=[*earlier.spans, COMMA, *later.spans])
    alone, together = (
        [act.verb for act in plan_edit(clause, situation) or [] if isinstance(act, EditPlan)]
        for clause in (earlier, both)
    )
    return both if together in (["drop"], ["change"]) and alone in ([], together) else None


def plan_edit(clause: Clause, situation: Situation) -> Acts:
    is_named = clause.has("the_plan")
    if not (is_named or situation.shows_plan):
        return None
    spans = [span for span in clause.spans if not span.has("the_plan")]
    edits = _edits(clause, spans, situation) if clause.verb in _EDITING else []
    if edits and _is_meant(clause, edits[0]):
        return [*edits]
    if edits and clause.verb not in (None, "find", "keep"):
        return [Chat(remark="unchanged")]
    return [EditPlan(verb="view")] if is_named and clause.verb != "checkout" else None


def _is_meant(clause: Clause, edit: EditPlan) -> bool:
    if clause.mood == "negated":  # "I don't want the tent", but not "don't drop it"
        return clause.verb in ("want", "take") and edit.verb in ("drop", "limit", "change")
    if edit.relation or (edit.sets_budget and clause.has("can", "polite")):
        only_asks = clause.has("which_one") or (clause.has("is_it") and not edit.sets_budget)
        return clause.mood != "hypothetical" and not only_asks
    if clause.verb in ("find", "keep"):  # "find me another tent", "keep it under 300"
        is_replaced = clause.verb == "find" and clause.has("another", "instead")
        return clause.mood == "command" and (is_replaced or edit.sets_budget)
    is_only_before = edit.move == "before" and not clause.has("if")  # which can also hedge
    return clause.mood == "command" or (clause.mood == "hypothetical" and is_only_before)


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
