"""Turns the codes in a request into criteria."""

from collections.abc import Sequence

from agent_graph.acts import Search
from agent_graph.situation import Situation
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span
from shop.search.conditions import option_name
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.text.glossary import glossary
from shop.text.spans import at


def by_code(search: Search, spans: Sequence[Span], situation: Situation) -> Search:
    """A code starts a search for its owners, unless it says what other goods are for."""
    coded = [span for span in spans if span.code and not _is_purpose(span, spans)]
    if not coded:
        return search
    others = criteria_in([span for span in spans if span not in coded], situation.vocabulary)
    unwanted = ruled_out(spans)
    rejected = [_owners([span], excluded=True) for span in coded if span in unwanted]
    if not (wanted := [span for span in coded if span not in unwanted]):
        return search.model_copy(update={"criteria": [*others, *rejected]})
    firm = [c for c in others if c.strength == "required" and c.facet != "kind"]
    criteria = [_owners(wanted), *variant_options(wanted, firm), *firm, *rejected]
    return Search(criteria=criteria, sort=search.sort, scope="fresh", no_questions=True)


def _is_purpose(code: Span, spans: Sequence[Span]) -> bool:
    """As in "a case for AB-1234" and "AB-1234 case", where that is a phone."""
    index, titles = spans.index(code), " | ".join(name.label for name in code.names)
    follows_goods = at(spans, index - 1).has("for", "with", "suits")
    goods = [span for span in (spans if follows_goods else spans[index:]) if span.is_good]
    wordings = [word for span in goods for word in glossary().wordings(span.text, covered=True)]
    return bool(goods) and not says(titles, wordings)


def _owners(spans: Sequence[Span], *, excluded: bool = False) -> Criterion:
    codes = [span.code for span in spans if span.code]
    label = " / ".join(code.typed for code in codes)
    ids = [owner.product_id for code in codes for owner in code.owners]
    if ids or excluded:
        return Criterion(facet="product", values=ids, excluded=excluded, label=label)
    # No product has it, though one may mention it.
    return Criterion(facet="kind", values=[code.typed for code in codes], label=label)


def variant_options(spans: Sequence[Span], stated: Sequence[Criterion]) -> list[Criterion]:
    """As criteria, a variant's options choose the card's picture, and hold for "add it"."""
    owners = [owner for span in spans if span.code for owner in span.code.owners]
    options = owners[0].options if len(owners) == 1 else {}
    return [
        Criterion(facet="option", name=option_name(name), values=[value], label=value)
        for name, value in options.items()
        if all(criterion.name != option_name(name) for criterion in stated)
    ]
