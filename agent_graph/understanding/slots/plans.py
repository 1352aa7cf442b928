"""Reads a request for a whole plan: "kit me out for a hike, under $400"."""

from collections.abc import Sequence
from decimal import Decimal

from agent_graph.acts import MakePlan, ReadAct
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.lists import goods_in, owned_in
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.spans import Span, is_placed, text_of
from shop.search.criteria import Criterion
from shop.text.spans import any_has, at

LONGEST_REQUEST = 500
_OTHER_VERBS = ("restore", "remove", "clear", "checkout", "cancel", "compare", "decide", "about")


def read_plan_request(
    clauses: Sequence[Clause], situation: Situation
) -> tuple[list[ReadAct], Sequence[Clause]]:
    """The plan that the message asks for, if any, and the clauses that are about something else."""
    own = [clause for clause in clauses if clause.has("plan") or not _is_other_business(clause)]
    asking = [clause for clause in own if _asks_for_a_plan(clause)]
    if refused := [clause for clause in asking if clause.mood == "negated"]:
        return [], _without(clauses, refused) or clauses
    spans = [span for clause in own for span in (clause.opener, *clause.spans) if span.text]
    may_list = _may_be_a_shopping_list(own, spans, situation)
    if not (asking or may_list):
        return [], clauses

    owned = owned_in(spans)
    wanted = [span for span in spans if span not in owned and not span.has("add", "put")]
    search = read_search([Clause(wanted, "find")], Situation(situation.vocabulary))
    budget = budget_in(wanted, search.criteria)
    is_explicit = any_has(spans, "plan")
    goods = goods_in(wanted, situation.vocabulary) if is_explicit or may_list else []
    goods = goods if len(goods) > 1 else []
    if not (asking or (goods and budget)):
        return [], clauses
    # What describes one of the goods does not hold for all.
    search.criteria = [c for c in search.criteria if not any(c in one for one in goods)]
    search.scope = "fresh"
    act = MakePlan(
        request=text_of(wanted)[:LONGEST_REQUEST],
        search=search,
        budget=budget,
        goods=goods,
        owned=[criteria[0] for criteria in goods_in(owned, situation.vocabulary)],
        is_explicit=is_explicit,
    )
    return [act], _without(clauses, own)


def budget_in(spans: Sequence[Span], criteria: Sequence[Criterion]) -> Decimal | None:
    """A search for "around $100" shows dearer things too, but a plan stays within the figure."""
    price = next((c for c in criteria if c.facet == "price" and c.maximum is not None), None)
    if not (price and price.maximum and price.minimum):
        return price.maximum if price else None
    middle = (price.minimum + price.maximum) / 2
    return next((s.number for s in spans if s.number == middle), price.maximum)


def _without(clauses: Sequence[Clause], taken: Sequence[Clause]) -> list[Clause]:
    return [clause for clause in clauses if not any(clause is other for other in taken)]


def _is_other_business(clause: Clause) -> bool:
    """Not so "keep it under $700" or "don't put in a candle"."""
    is_aimed = clause.names_cart or clause.has("the_plan") or is_placed(clause.spans)
    if clause.verb in ("add", "put"):
        return is_aimed or clause.mood != "negated"
    return is_aimed if clause.verb in ("change", "keep") else clause.verb in _OTHER_VERBS


def _asks_for_a_plan(clause: Clause) -> bool:
    is_free = not (clause.names_cart or clause.has("the_plan"))
    places = range(len(clause.spans))
    return clause.has("plan") or (is_free and any(_is_a_bundle(clause.spans, i) for i in places))


def _is_a_bundle(spans: Sequence[Span], index: int) -> bool:
    """Not in "a serum for my routine", "Essentials fleece pants" or "a chocolate gift box"."""
    span, before, after = (at(spans, index + side) for side in (0, -1, 1))
    if not span.has("bundle") or (span.shape == "word" and after.is_content):
        return False
    if span.has("pack") and (before.number or at(spans, index + 2).number):  # "a pack of 4"
        return False
    if span.has("counter") and not any_has(spans, "compose"):  # 一套护肤品, but not 第一个来一套
        is_named = is_placed(spans) or any(word.parts for word in spans)
        if before.number != 1 or is_named or not any(word.is_content for word in spans):
            return False
    # Only what is said of the bundle itself counts: "my dad loves coffee, make him a gift set".
    start = max((i for i in range(index) if spans[i].text == ","), default=0)
    if any_has(spans[start:index], "my", "the", "in", "it") and not any_has(spans, "compose"):
        return False
    is_boxed_goods = bool(before.concept("good")) or after.has("of")
    if span.roles["bundle"] == "loose":  # "build me a coffee kit", but not "a complete tea set"
        is_composed = any(s.has("compose") for s in spans if s is not span)
        return is_composed or (any_has(spans[start:index], "entire") and not is_boxed_goods)
    return not (span.roles["bundle"] == "gift" and is_boxed_goods)


def _may_be_a_shopping_list(
    clauses: Sequence[Clause], spans: Sequence[Span], situation: Situation
) -> bool:
    """As "a tent and a mug, $200 for both" is, where "both under $200" is a search."""
    is_an_edit = situation.shows_plan and any_has(spans, "also", "more", "instead", "into")
    if is_an_edit or any_has(spans, "or") or all(c.mood != "command" for c in clauses):
        return False
    if any_has(spans, "total", "compose"):
        return True
    if any_has(spans, "each") or any(clause.verb == "find" for clause in clauses):
        return False
    return any(
        (span.roles.get("facet") == "price" and not _is_said_of_one(spans, i))
        or (span.has("all", "both") and (at(spans, i - 1).has("for") or at(spans, i + 1).has("in")))
        for i, span in enumerate(spans)
    )


def _is_said_of_one(spans: Sequence[Span], budget_at: int) -> bool:
    """A budget for all comes before the list or after it, not as in 电脑预算1万，笔记本."""
    return at(spans, budget_at - 1).is_kind and any(span.is_kind for span in spans[budget_at:])
