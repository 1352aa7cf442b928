"""What the search index holds for one product."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from shop.catalog.products import Product
from shop.catalog.records import Listing
from shop.search.marks import product_marks
from shop.search.tags import stated_facts
from shop.text import glossary
from shop.text.terms import terms_of
from shop.text.words import words_of

# Raise this with any change to how text is analysed: the next start then indexes afresh.
ANALYSIS_VERSION = 9

TITLE_WEIGHT = 3.0
LABEL_WEIGHT = 2.0
DESCRIPTION_WEIGHT = 1.0
ATTRIBUTE_WEIGHT = 0.5
MARK_WEIGHT = 0.001  # next to nothing, so that marks do not lengthen a listing
LONGEST_PASSAGE = 1000


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


@cache
def index_version() -> str:
    glossaries = (path.read_text("utf-8") for path in sorted(glossary.FOLDER.glob("*.yaml")))
    return f"{ANALYSIS_VERSION}:{digest(''.join(glossaries))}"


def term_frequencies(listing: Listing) -> dict[str, float]:
    """How often each term occurs, weighted by its field, as BM25F counts."""
    frequencies: dict[str, float] = defaultdict(float)
    for text, weight in _fields(listing):
        for term in terms_of(words_of(text)):
            frequencies[term] += weight
    return frequencies | dict.fromkeys(product_marks(listing), MARK_WEIGHT)


def _fields(listing: Listing) -> Iterator[tuple[str, float]]:
    yield from ((title, TITLE_WEIGHT) for title in listing.titles)
    yield from ((label, LABEL_WEIGHT) for label in (*listing.categories, listing.brand or ""))
    yield from ((text, DESCRIPTION_WEIGHT) for text in listing.descriptions)
    yield from (
        (fact, ATTRIBUTE_WEIGHT) for fact, holds in stated_facts(listing.attributes) if holds
    )


def text_to_embed(listing: Listing | Product) -> str:
    return f"{listing.title}. {listing.description}"[:LONGEST_PASSAGE]
