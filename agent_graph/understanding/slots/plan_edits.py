"""Reads what an edit of the plan adds, drops, moves or changes."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from agent_graph.acts import EditPlan, Reference, Search
from agent_graph.roles import Role, Roles
from agent_graph.situation import Situation
from agent_graph.understanding.slots.choices import option_at, take_sizes
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.lists import goods_in, take_count
from agent_graph.understanding.slots.plan_moves import read_move, targets_in
from agent_graph.understanding.slots.plans import budget_in
from agent_graph.understanding.slots.references import references_in
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.spans import Span, is_placed, may_be_a_noun, value_of
from shop.search.criteria import Criterion
from shop.text.spans import any_has

Verb = Literal["add", "drop", "change"]
_VERBS: dict[Role | None, Verb] = {"add": "add", "put": "add", "remove": "drop", "change": "change"}
_OTHER_EDITS: Roles = ("remove", "change", "not", "dont", "not_after", "owns", "comparative")
_RELATIONS: dict[str | None, Literal["cheaper", "pricier"]] = {
    "price_asc": "cheaper",
    "price_desc": "pricier",
}


def read_plan_edits(clauses: Sequence[Clause], situation: Situation, verb: Verb) -> list[EditPlan]:
    """Clauses about one thing make one edit: "I can borrow a tent, so take that off"."""
    aimed = [clause for clause in clauses if targets_in(clause.spans)]
    kept = _all_that_stays([span for c in aimed or clauses for span in (c.opener, *c.spans)])
    if kept and verb != "add":
        return [EditPlan(verb="keep_only", targets=kept)]
    if len(aimed) > 1 and not any_has(aimed[-1].spans[:1], "into"):  # 皮带不要了，换成围巾
        parts = [(_VERBS.get(c.verb, verb), c.spans) for c in aimed if c.verb != "keep"]
    else:
        parts = [(verb, [s for c in clauses for s in (c.opener, *c.spans) if s.text])]
    return [edit for verb, spans in parts for edit in _edits(verb, spans, situation)]


def _all_that_stays(spans: Sequence[Span]) -> list[Reference]:
    """As in "I only need the tent" and "drop everything but the tent"."""
    for index, span in enumerate(spans):
        if span.has("except") and any_has(spans[: index + 1], "all") and any_has(spans, "remove"):
            return targets_in(spans[index + 1 :])
    is_limited = any(
        span.has("only") and (span.shape == "han" or any_has(spans, "want", "keep"))
        for span in spans
    )
    says_more = any(
        s.has(*_OTHER_EDITS, "other", "another", "out") or s.concept("color", "material", "feature")
        for s in spans
    )
    return targets_in(spans) if is_limited and not (says_more or take_count(spans)[0]) else []


def read_to_cart(spans: Sequence[Span]) -> EditPlan:
    """With the options given for some or all of it, and less what is excepted."""
    edit, is_excepted = EditPlan(verb="to_cart"), False
    for is_break, run in groupby(spans, lambda s: s.text == "," or s.has("stop", "and")):
        words = [span for span in run if not span.has("the_plan")]
        sizes, rest = take_sizes(words)
        choices = [*sizes, *filter(None, (option_at(s) for s in rest if s.concept("color")))]
        kinds = [
            Criterion(facet="kind", values=[*span.translations, span.text], label=span.text)
            for span in words
            if span.is_good
        ][-1:]
        is_excepted &= not (choices or any_has(words, "stop", "add"))
        is_excepted |= not (is_break or choices) and any_has(words, "except", "not", "not_after")
        # The shopper confirms the list if it is not clear what is to be left out.
        is_unclear = bool(choices) or not (kinds or is_break)
        edit.asks_first |= is_unclear and any_has(words, "except", "not", "not_after")
        if is_excepted:
            edit.lifted += kinds
        elif choices:
            edit.targets.append(Reference(words=kinds, choices=choices))
    return edit


def _edits(verb: Verb, words: list[Span], situation: Situation) -> list[EditPlan]:
    spans = [span for span in words if not span.has("the_plan")]
    if verb != "drop" and (move := read_move(spans)):
        return [move]
    said = read_search([Clause(spans, "find")], Situation(situation.vocabulary, has_topic=True))
    # "No mugs" names what is to go, but "no leather" is a condition.
    if verb == "drop" and not any(span.concept("material", "color") for span in spans):
        spans = [span for span in spans if not span.has("not", "dont", "not_after", "dislike")]
    is_for_all = not targets_in(spans)
    names_the_budget = any(s.roles.get("facet") == "price" or s.has("total") for s in spans)
    limits = _limits(said, spans, is_for_all=is_for_all) if is_for_all or names_the_budget else []
    if limits and is_for_all:
        return limits
    if limits:
        said.criteria = [criterion for criterion in said.criteria if criterion.facet != "price"]
    if verb == "add":
        edit = _add(spans, situation, names_the_plan=any_has(words, "the_plan"))
    else:
        edit = _drop(spans) if verb == "drop" else _change(spans, said, situation)
    return [*limits, edit] if edit else limits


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


def _drop(spans: Sequence[Span]) -> EditPlan | None:
    targets = targets_in(spans)
    # A plan may list a canoe, which neither the shop nor the glossary knows.
    if not targets and (nouns := [s.text for s in spans if s.is_content and may_be_a_noun(s)]):
        targets = [Reference(words=[Criterion(facet="kind", values=nouns, label=nouns[0])])]
    targets = targets or [Reference()] * any_has(spans, "it")
    return EditPlan(verb="drop", targets=targets) if targets else None


def _add(spans: Sequence[Span], situation: Situation, *, names_the_plan: bool) -> EditPlan | None:
    if is_placed(spans) or any(span.parts or span.has("it") for span in spans):
        products = references_in(spans) or [Reference()]
        return EditPlan(verb="add", products=products) if names_the_plan else None  # or the cart's
    goods, quantities = goods_in(spans, situation.vocabulary)
    is_further = any_has(spans, "more", "another")
    edit = EditPlan(verb="add", goods=goods, quantities=quantities, is_further=is_further)
    return edit if goods else None


def _change(spans: Sequence[Span], said: Search, situation: Situation) -> EditPlan | None:
    relation = _RELATIONS.get(value_of(spans, "comparative", "sort_hint"))
    quantity, spans = take_count(spans)
    old, new = _sides(spans)
    if targets_in(old) and new:
        said = read_search([Clause(list(new), "find")], Situation(situation.vocabulary))
    is_at_hand = any_has(spans, "it") and situation.subject == "product"
    targets = (targets_in(old) or targets_in(new) or [Reference()] * is_at_hand)[:1]
    waived = _waived(spans, situation)
    edit = EditPlan(verb="change", targets=targets, lifted=waived, relation=relation)
    firm = (criterion for criterion in said.criteria if criterion.strength != "hint")
    edit.criteria = [c for c in firm if not any(c.values == w.values for w in waived)]
    edit.quantity = quantity
    if not any(targets_in(words) for words in _stretches(spans) if any(s.number for s in words)):
        edit.budget = budget_in(spans, said.criteria)  # "Car broke down. Make that $300."
    return edit if targets or relation == "cheaper" else None


def _waived(spans: Sequence[Span], situation: Situation) -> list[Criterion]:
    """As by "it doesn't have to be mechanical" and 不是羽绒的也行."""
    words = [
        span
        for stretch in _stretches(spans)
        if any_has(stretch, "need_not")
        or (any_has(stretch, "dont_mind") and any_has(stretch, "not"))
        for span in stretch
        if span.is_content
    ]
    return criteria_in(words, situation.vocabulary)


def _stretches(spans: Sequence[Span]) -> list[list[Span]]:
    return [list(run) for _, run in groupby(spans, lambda s: s.text == "," or s.has("stop"))]


def _sides(spans: Sequence[Span]) -> tuple[Sequence[Span], Sequence[Span]]:
    """What goes, and what comes in its place."""
    for index, span in enumerate(spans):
        if span.has("instead_of"):
            return spans[index + 1 :], spans[:index]
        if span.has("into"):
            return spans[:index], spans[index + 1 :]
    return spans, []
