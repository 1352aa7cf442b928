"""Reads the words that come with a photo. "This" is then the photo, so they only ever search."""

from collections.abc import Sequence

from agent_graph.acts import Search
from agent_graph.language import languages
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.searches import read_search
from agent_graph.understanding.slots.spans import Span
from shop.search.criteria import Criterion
from shop.search.engine import Sort
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import key_of
from shop.text.glossary import glossary

# What is in the photo has no price to be cheaper than.
SORTS: dict[str | None, Sort] = {"cheaper": "price_asc", "pricier": "price_desc"}


def read_caption(spans: Sequence[Span], vocabulary: Vocabulary) -> Search:
    photo_words = {key_of(w) for language in languages().values() for w in language.photo_words}
    clauses = split_clauses([span for span in spans if key_of(span.text) not in photo_words])
    said = read_search(clauses, Situation(vocabulary, "product", True)) if clauses else Search()
    return Search(
        criteria=[c for c in said.criteria if _is_firm(c, vocabulary)],
        sort=said.sort or SORTS.get(said.relation),
        sort_by=said.sort_by,
        limit=said.limit,
        scope="fresh",
    )


def _is_firm(criterion: Criterion, vocabulary: Vocabulary) -> bool:
    """The photo says what the thing is better than "gizmo" does."""
    if criterion.excluded or criterion.facet not in ("kind", "feature"):
        return True
    return any(
        glossary().concepts[key_of(value)] or vocabulary.phrases[key_of(value)]
        for value in criterion.values
    )
