"""Finds the product that a shopper asked for by name, when search left it out as sold out."""

from shop.catalog.products import Product
from shop.recommend.findings import Findings
from shop.recommend.matching import SearchRequest
from shop.search.conditions import Mentions
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.search.tags import Place
from shop.shop import Shop
from shop.text.atoms import key_of
from shop.text.glossary import glossary

MOST_NAMED = 3  # words that more titles have are no name


async def find_sold_out(shop: Shop, request: SearchRequest, findings: Findings) -> list[Product]:
    """The products whose titles have the shopper's words, if every one of them is sold out."""
    words = [c for c in request.criteria if _may_be_in_a_title(c) and says(request.said, [c.label])]
    names = [word.label for word in words if not glossary().concept(key_of(word.label))]
    is_found = any(all(says(p.title, [name]) for name in names) for p in findings.products)
    if not names or is_found or request.skip:
        return []
    titled = [Mentions(phrases=[name], places=[Place.TITLE]) for name in names]
    described = [Mentions(phrases=word.wordings()) for word in words]
    products = await shop.search.browse([*titled, *described], "relevance", MOST_NAMED + 1)
    is_named = len(products) <= MOST_NAMED and not any(product.in_stock for product in products)
    # "A printed dress" describes many, and "the Juniper dress" names one.
    is_missed = (
        findings.blocker or findings.unmet or says(request.said, [p.title for p in products])
    )
    return products if is_named and is_missed else []


def _may_be_in_a_title(criterion: Criterion) -> bool:
    is_a_word = criterion.facet in ("kind", "brand", "feature") and not criterion.excluded
    return is_a_word and criterion.strength != "hint"
