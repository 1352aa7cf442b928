import pytest

from shop.importing.importer import import_files
from shop.recommend.matching import SearchRequest, find, rank_within
from shop.search import ranking
from shop.search.criteria import Criterion
from shop.search.engine import EXACT_LIMIT
from shop.search.filters import Filters
from shop.shop import open_shop
from tests.catalog import write_catalog


async def ranked(shop, text, limit=20, **filters):
    findings = await rank_within(shop, text, Filters(**filters).conditions(), limit)
    return [product.id for product in findings.products]


@pytest.fixture
async def keyword_shop(settings):
    async with open_shop(settings.model_copy(update={"text_model": "off"})) as shop:
        yield shop


async def test_keywords_alone_find_model_numbers_chinese_and_stop_word_brands(keyword_shop):
    expected = {"wh1000xm5": "sony", "耳机": "sony", "降噪": "sony", "On": "dusk", "花瓶": "vase"}
    for text, first in expected.items():
        assert (await ranked(keyword_shop, text))[0] == first, text


async def test_vectors_find_what_shares_no_word(shop):
    assert (await ranked(shop, "breakfast muesli"))[0] in ("crunch", "plain")
    assert (await ranked(shop, "somewhere to put a bouquet"))[0] == "vase"


async def test_filters_are_hard(shop):
    expected = [
        ({"category": "Gear/Watches", "max_price": 55, "in_stock": True}, {"dawn", "dusk"}),
        ({"category": "jackets", "exclude": ["leather"]}, {"harbor"}),
        ({"category": "Sunscreens", "exclude": ["alcohol"]}, {"calm"}),
        ({"category": "Granola", "exclude": ["nuts"]}, {"plain"}),
        ({"color": "red", "size": "L"}, {"harbor"}),
        ({"color": "red", "size": "L", "in_stock": True}, set()),
        ({"has": ["waterproof"]}, {"dusk"}),
        ({"brand": "norra", "min_price": 100}, {"noon"}),
        ({"min_rating": 4}, {"dusk"}),
        ({"has": ["'); DROP TABLE products; --\\"]}, set()),
    ]
    for filters, products in expected:
        assert set(await ranked(shop, "leather jacket", **filters)) == products, filters


async def test_a_filter_does_not_starve_the_approximate_index(shop, tmp_path):
    """The matches are many, and all lie far from the query."""
    count = 3 * EXACT_LIMIT
    products = [{"id": str(n), "title": "Item", "price": 1000 + n % 2} for n in range(count)]
    await import_files(shop.database.url, [write_catalog(tmp_path / "many.jsonl", products)])
    near = (await shop.vectors.serving.embed("watch")).vector

    await shop.database.execute(
        f"""INSERT INTO {shop.vectors.serving.table}
        SELECT key, passage_digest, ARRAY(
            SELECT (x + sin(key * x * 1000) / 50) * CASE price WHEN 1000 THEN 1 ELSE -1 END
            FROM unnest(%s::halfvec::real[]) x)::halfvec
        FROM products WHERE price >= 1000""",
        [near],
    )
    await shop.database.execute("ANALYZE")
    found = await ranked(shop, "watch", limit=10, min_price=1001)
    assert [int(product_id) % 2 for product_id in found] == [1] * 10


async def test_a_rare_word_among_many_products_still_fills_the_list(
    keyword_shop, tmp_path, monkeypatch
):
    monkeypatch.setattr(ranking, "MOST_SCORED", EXACT_LIMIT)
    products = [{"id": str(n), "title": "Item", "popularity": n} for n in range(EXACT_LIMIT + 1)]
    await import_files(keyword_shop.database.url, [write_catalog(tmp_path / "p.jsonl", products)])
    assert await ranked(keyword_shop, "biker", limit=3) == [
        "biker",
        str(EXACT_LIMIT),
        str(EXACT_LIMIT - 1),
    ]


async def findings_for(shop, *criteria):
    return await find(shop, SearchRequest(criteria=criteria))


async def test_a_kind_is_not_its_accessory(shop):
    findings = await findings_for(shop, Criterion(facet="kind", values=["headphones"]))
    assert [product.id for product in findings.products] == ["sony"]


async def test_the_blocking_criterion_is_named_with_the_nearest_price(shop):
    budget = Criterion(facet="price", maximum=5)
    watches = Criterion(facet="kind", values=["watch"]), Criterion(facet="stock")
    blocker = (await findings_for(shop, budget, *watches)).blocker
    assert (blocker.criterion, blocker.count, blocker.lowest_price) == (budget, 3, 43)


async def test_a_preference_that_nothing_meets_is_reported_not_enforced(shop):
    wish = Criterion(facet="feature", values=["sparkly"], strength="preferred")
    findings = await findings_for(shop, Criterion(facet="kind", values=["granola"]), wish)
    assert (len(findings.products), findings.unmet) == (2, [wish])
