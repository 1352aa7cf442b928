"""Reads a search, or a change to the current one. Whatever no other rule takes ends up here."""

from collections.abc import Iterator, Sequence
from itertools import chain

from agent_graph.acts import Scope, Search
from agent_graph.situation import Situation
from agent_graph.understanding.slots.amounts import take_amounts
from agent_graph.understanding.slots.choices import size_at
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.code_searches import by_code
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.counting import LONGEST_LIST
from agent_graph.understanding.slots.lifts import lifted_in
from agent_graph.understanding.slots.negation import unknown_exclusions
from agent_graph.understanding.slots.relations import take_relation
from agent_graph.understanding.slots.sorting import read_order
from agent_graph.understanding.slots.spans import Span, points, text_of, without_titles
from agent_graph.understanding.slots.stories import without_story
from shop.search.criteria import Criterion
from shop.text.spans import NOTHING, any_has, at

FULL_STOP = Span(".", roles={"stop": ""})


def read_search(clauses: Sequence[Clause], situation: Situation) -> Search:
    """Clauses in a row describe one search: "I need a jacket. It should be red"."""
    search = Search()
    wanted: list[Span] = []
    for part in _parts(clauses):
        lifted = lifted_in(part, situation)
        search.lifted += lifted
        if not lifted or any(span.is_kind or span.has("except") for span in part):
            wanted += [span for span in part if all(span.text != c.label for c in lifted)]
    if situation.subject != "nothing" or any(span.parts for span in wanted):
        search.relation, search.products, wanted = take_relation(wanted)
    wanted = without_story(wanted)

    _, without_amounts = take_amounts(without_titles(wanted), situation.vocabulary.currency)
    order = read_order(without_amounts)
    search.sort, search.sort_by = order.sort, list(order.by)
    search.singles_out = any_has(without_amounts, "sort", "most", "least") and bool(order.sort)
    if search.sort and search.relation == "more":
        search.relation = None  # a new order starts from the top
    search.limit = _limit(without_amounts)

    unknown = list(unknown_exclusions(without_amounts))
    search.unapplied, spent = list(map(text_of, unknown)), {*order.spent, *chain(*unknown)}
    search.criteria = criteria_in([s for s in wanted if s not in spent], situation.vocabulary)
    if all(criterion.facet != "price" for criterion in search.criteria):
        search.criteria += _bare_budget(without_amounts)
    search.criteria += _figures_after_kinds(without_amounts, search.criteria)
    promotions = {span.roles["promotion"] for span in wanted if span.has("promotion")}
    search.criteria += [Criterion(facet="promotion", values=[name]) for name in sorted(promotions)]
    search.occasions = [span.roles["occasion"] for span in wanted if span.has("occasion")]
    search.scope = _scope(wanted, search)
    return by_code(search, wanted, situation)


def _parts(clauses: Sequence[Clause]) -> Iterator[list[Span]]:
    """The stretches between commas, each with the break before it."""
    for clause in clauses:
        is_joined = clause.opener is not NOTHING
        part = [clause.opener] if is_joined else [] if clause is clauses[0] else [FULL_STOP]
        for span in clause.spans:
            if span.text == "," or span.has("but", "pause"):
                yield part
                part = []
            part.append(span)
        yield part


def _scope(spans: Sequence[Span], search: Search) -> Scope:
    if any_has(spans, "start_over"):
        return "fresh"
    has_kind = any(criterion.facet == "kind" for criterion in search.criteria)
    is_shop_wide = any_has(spans, "occasion") or (any_has(spans, "whole_shop") and search.sort)
    if is_shop_wide and not has_kind and not search.relation:
        return "whole_shop"
    if any_has(spans, "also") and any_has(spans, "dont_mind"):  # "blue is fine too"
        return "widen"
    return "fresh" if any_has(spans, "anything") and search == Search() else "refine"


def _limit(spans: Sequence[Span]) -> int | None:
    """As in "show me 3 jackets", "the top ten" and 推荐三款."""
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        is_counted = before.has("find", "leading") or after.has("sort", "more")
        is_figure = after.has("size_after", "people")
        if is_counted and not is_figure and span.number and 1 < span.number <= LONGEST_LIST:
            return int(span.number)
    return None


def _figures_after_kinds(spans: Sequence[Span], found: Sequence[Criterion]) -> list[Criterion]:
    """The 32 of "jeans 32" is a size if the shop has it, and else a word to look for."""
    figures, labels = [], {criterion.label for criterion in found}
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        is_last = after.shape == "mark" or after.has("please", "in", "for")
        if span.shape == "number" and before.is_kind and is_last and span.text not in labels:
            word = Criterion(facet="feature", values=[span.text], label=span.text)
            option = next(iter(span.named("option")), None)
            changes = {"facet": "option", "name": option.owner} if option else {}
            figures.append(word.model_copy(update=changes or {"strength": "preferred"}))
    return figures


def _bare_budget(spans: Sequence[Span]) -> list[Criterion]:
    """A large number with no other job is a budget: "I have 200", "how about 80?"."""
    for index, span in enumerate(spans):
        if (span.number or 0) > LONGEST_LIST and not _has_a_job(spans, index):
            return [Criterion(facet="price", maximum=span.up_to or span.number, label=span.text)]
    return []


def _has_a_job(spans: Sequence[Span], index: int) -> bool:
    before, span, after = (at(spans, index + side) for side in (-1, 0, 1))
    if before.is_name or (span.shape == "number" and (before.is_content or after.is_content)):
        return True  # part of a name
    if size_at(spans, index) or after.has("counter", "people") or points([before, after]):
        return True
    is_new_limit = before.has("to") and at(spans, index - 2).number is None  # "up it to 80"
    return any_has([before, after], "figure", "or", "through", "between") and not is_new_limit
