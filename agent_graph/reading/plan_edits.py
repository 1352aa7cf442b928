"""Reads an edit of the plan: one that names it, or any while it is on show."""

from collections.abc import Sequence
from typing import Literal

from agent_graph.reading.acts import Chat, EditPlan, Reference, Search
from agent_graph.reading.clause import Clause
from agent_graph.reading.plan_moves import read_move, targets_in
from agent_graph.reading.plans import goods_in
from agent_graph.reading.product_talk import Acts, references_in
from agent_graph.reading.searches import read_search
from agent_graph.reading.situation import Situation
from agent_graph.reading.spans import Span, any_has, is_placed, value_of

_EDITING = (None, "add", "put", "remove", "change", "take", "want", "forget", "dislike")
_RELATIONS: dict[str | None, Literal["cheaper", "pricier"]] = {
    "price_asc": "cheaper",
    "price_desc": "pricier",
}


def plan_edit(clause: Clause, situation: Situation) -> Acts:
    is_named = clause.has("the_plan")
    if not (is_named or situation.shows_plan):
        return None
    spans = [span for span in clause.spans if not span.has("the_plan")]
    edits = _edits(clause, spans, situation) if clause.verb in _EDITING else []
    if edits and _is_meant(clause, edits[0]):
        return [*edits]
    if edits and clause.verb:
        return [Chat(remark="unchanged")]
    return [EditPlan(verb="view")] if is_named and clause.verb != "checkout" else None


def _is_meant(clause: Clause, edit: EditPlan) -> bool:
    if clause.mood == "negated":  # "I don't want the tent", but not "don't drop it"
        return clause.verb in ("want", "take") and edit.verb in ("drop", "limit", "change")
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
    limits = _limits(said, is_for_all=is_for_all) if is_for_all or names_the_budget else []
    if limits:
        said.criteria = [criterion for criterion in said.criteria if criterion.facet != "price"]
    if limits and is_for_all:
        return limits
    edit = drop or _add(clause, spans, situation) or _change(clause, spans, said, situation)
    return [*limits, edit] if edit else limits


def _is_for_the_cart(clause: Clause, spans: Sequence[Span], situation: Situation) -> bool:
    says_more = is_placed(spans) or any(span.is_content or span.number for span in spans)
    if clause.verb not in ("add", "put", "take") or says_more or clause.has("comparative", "other"):
        return False
    if clause.has("the_plan"):
        return clause.names_cart or not clause.has("it")  # not "add it to the plan"
    return clause.has("all", "them") or (clause.has("it") and situation.subject == "list")


def _limits(said: Search, *, is_for_all: bool) -> list[EditPlan]:
    budget = next((c.maximum for c in said.criteria if c.facet == "price"), None)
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
    is_denied = denials and not (is_described or clause.has("instead", "instead_of", "but", "too"))
    is_unwanted = clause.verb in ("remove", "forget") or any_has(spans, "owns", "anymore")
    if clause.verb == "remove" and clause.has("it"):
        targets = targets or [Reference()]
    is_dropped = is_unwanted or (is_denied and clause.verb in (None, "want", "take"))
    return EditPlan(verb="drop", targets=targets) if is_dropped and targets else None


def _add(clause: Clause, spans: Sequence[Span], situation: Situation) -> EditPlan | None:
    if not (clause.verb in ("add", "put") or clause.has("also")):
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
    criteria = [criterion for criterion in said.criteria if criterion.strength != "hint"]
    is_other = clause.verb in ("change", "dislike") or clause.has("other", "another", "instead")
    is_described = any(criterion.facet != "kind" for criterion in criteria)
    is_taken = clause.verb in ("add", "put") or (clause.verb == "take" and clause.has("the"))
    is_change = (relation or is_other or is_described) if targets else relation == "cheaper"
    if is_taken or not is_change:
        return None
    return EditPlan(verb="change", targets=targets, criteria=criteria, relation=relation)


def _sides(spans: Sequence[Span]) -> tuple[Sequence[Span], Sequence[Span]]:
    """What goes, and what comes in its place."""
    for index, span in enumerate(spans):
        if span.has("instead_of"):
            return spans[index + 1 :], spans[:index]
        if span.has("into"):
            return spans[:index], spans[index + 1 :]
    return spans, []
