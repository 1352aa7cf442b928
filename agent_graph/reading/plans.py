"""Reads a request for a whole plan: "kit me out for a hike, under $400"."""

from collections.abc import Iterator, Sequence

from agent_graph.reading.acts import MakePlan, ReadAct
from agent_graph.reading.clause import Clause
from agent_graph.reading.constraints import criteria_in
from agent_graph.reading.searches import read_search
from agent_graph.reading.situation import Situation
from agent_graph.reading.spans import Span, any_has, at
from agent_graph.reading.verbs import EDIT_VERBS
from shop.catalog.vocabulary import Vocabulary
from shop.search.criteria import Criterion

LONGEST_REQUEST = 500
_OTHER_BUSINESS = (*EDIT_VERBS, "checkout", "cancel", "compare", "decide", "about")


def read_plan_request(
    clauses: Sequence[Clause], situation: Situation
) -> tuple[list[ReadAct], Sequence[Clause]]:
    """The plan that the message asks for, if any, and the clauses that are about something else."""
    own = [c for c in clauses if c.verb not in _OTHER_BUSINESS or c.has("plan")]
    asking = [clause for clause in own if _asks_for_a_plan(clause)]
    if not asking or any(clause.mood == "negated" for clause in asking):
        return [], clauses
    spans = [span for clause in own for span in (clause.opener, *clause.spans) if span.text]
    owned = list(_owned(spans))
    wanted = [Clause([span for span in spans if span not in owned], "find")]
    fresh = Situation(situation.vocabulary)
    is_explicit = any_has(spans, "plan")
    goods = goods_in(wanted[0].spans, situation.vocabulary) if is_explicit else []
    search = read_search(wanted, fresh).model_copy(update={"scope": "fresh"})
    if len(goods) > 1:  # what describes one of them does not hold for all
        search.criteria = [c for c in search.criteria if not any(c in one for one in goods)]
    act = MakePlan(
        request=_text(wanted[0].spans),
        search=search,
        goods=goods if len(goods) > 1 else [],
        owned=[criteria[0] for criteria in goods_in(owned, situation.vocabulary)],
        is_explicit=is_explicit,
    )
    return [act], [clause for clause in clauses if not any(clause is c for c in own)]


def _asks_for_a_plan(clause: Clause) -> bool:
    is_free = not (clause.names_cart or clause.has("the_plan"))
    places = range(len(clause.spans))
    return clause.has("plan") or (is_free and any(_is_a_bundle(clause.spans, i) for i in places))


def _is_a_bundle(spans: Sequence[Span], index: int) -> bool:
    """Not in "a serum for my routine", "Essentials fleece pants" or "a chocolate gift box"."""
    span, before, after = (at(spans, index + side) for side in (0, -1, 1))
    if not span.has("bundle") or any_has(spans[:index], "my", "the", "in", "it"):
        return False
    is_boxed_goods = span.roles["bundle"] == "gift" and (before.concept("good") or after.has("of"))
    return not (is_boxed_goods or (span.shape == "word" and after.is_content))


def _text(spans: Sequence[Span]) -> str:
    pieces = (span.text if span.shape == "han" else f" {span.text}" for span in spans)
    return "".join(pieces).strip()[:LONGEST_REQUEST]


def _owned(spans: Sequence[Span]) -> Iterator[Span]:
    """The goods after "I already have", up to the end of that statement."""
    is_owning = False
    for span in spans:
        is_owning = span.has("owns") or (is_owning and not span.has("stop", "but", "want", "plan"))
        is_owning &= span.text != ","
        if is_owning and (span.concept("good") or span.has("and")):
            yield span


def goods_in(spans: Sequence[Span], vocabulary: Vocabulary) -> list[list[Criterion]]:
    """Each thing of a list, with its kind first: "a light tent, two mugs and a stove"."""
    items: list[list[Span]] = [[]]
    for span in spans:
        is_break = span.text in (",", ":") or span.has("and", "stop")
        items += [[]] * is_break
        items[-1] += [span] * (not is_break)
    things = (item for item in items if any_has(item[:1], "a") or any(s.is_kind for s in item))
    found = (criteria_in(item, vocabulary) for item in things)
    return [
        [c for c in criteria if c.facet != "price" and not c.excluded]
        for criteria in found
        if criteria and criteria[0].facet == "kind"
    ]
