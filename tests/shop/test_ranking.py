import math

import pytest

from shop.catalog.records import Listing
from shop.importing.importer import import_files
from shop.infra.errors import NotFoundError
from shop.recommend.matching import rank_within
from shop.search import traces
from shop.search.filters import Filters
from shop.search.kinds import ANYTHING, kinds_of
from shop.shop import open_shop
from tests.catalog import write_catalog


@pytest.fixture(params=["with vectors", "off"])
async def rank(request, empty, tmp_path):
    """Ranks products that have no categories, and returns their titles."""
    empty.text_model = "off" if request.param == "off" else empty.text_model
    async with open_shop(empty) as shop:

        async def stock_and_rank(products, *queries):
            records = [{"title": p} if isinstance(p, str) else p for p in products]
            records = [{"id": str(n), **record} for n, record in enumerate(records)]
            await import_files(shop.database.url, [write_catalog(tmp_path / "p.jsonl", records)])
            await shop.embed_products()
            found = [await rank_within(shop, query, [], 5) for query in queries]
            return [[product.title for product in findings.products] for findings in found]

        yield stock_and_rank


async def test_a_product_outranks_its_accessories(rank):
    firsts = {
        "laptop": "Veyra Air 14 Notebook, 16 GB, 512 GB SSD, grey",
        "laptop bag": "Laptop Bag",
        "telescope": "Orlan 130 mm Reflector Telescope with two eyepieces",
        "camera": "Lumo X7 Mirrorless Camera with Strap",
        "zx900": "Nordel ZX-900 Wireless Headphones",
        "笔记本电脑": "Veyra Air 14 Notebook, 16 GB, 512 GB SSD, grey",
    }
    others = [
        "Laptop Sleeve",
        "Charger for Laptop",
        "Telescope Tripod",
        "Camera Case",
        "ZX-900 Case",
    ]
    found = await rank([*others, *set(firsts.values())], *firsts)
    assert [titles[0] for titles in found] == list(firsts.values())


async def test_slips_synonyms_and_model_numbers_find_the_product(rank):
    firsts = {
        "wirless keybord": "Wireless Keyboard",
        "zephira": "Zephyra Kettle",
        "couch": "Linen Sofa",
        "tk 4410 toner": "TK-4410 Black",
        "TK4420": "TK-4420 Black",
    }
    others = ["Toner TK-3300", {"title": "Wired Keyboard", "codes": ["KB-77"]}]
    found = await rank([*others, *firsts.values()], *firsts, "kb77")
    assert [titles[0] for titles in found] == [*firsts.values(), "Wired Keyboard"]


async def test_options_attributes_and_popularity_decide_between_equals(rank):
    def jacket(name, **fields):
        return {"title": f"Rain Jacket {name}", "popularity": 10, **fields}

    products = [
        jacket("11"),
        jacket("12", variants=[{"id": "red", "options": {"Colour": "Red"}}]),
        jacket("13", attributes={"material": ["Nylon"]}),
        jacket("14", popularity=5000),
        {"title": "Garden Hose", "popularity": 10**9},
    ]
    found = await rank(products[:4], "red rain jacket", "nylon rain jacket", "rain jacket")
    assert [titles[0][-2:] for titles in found] == ["12", "13", "14"]
    [titles] = await rank(products, "rain jacket")
    assert titles[-1] == "Garden Hose"


async def test_near_duplicates_do_not_fill_the_list(rank):
    twins = [f"Patch Cable {n} m {color}" for n in (1, 2, 3, 5) for color in ("Red", "Blue")]
    others = ["Flat Shielded Patch Cable", "Outdoor Patch Cable on a reel"]
    [titles] = await rank([*twins, *others, "Desk Lamp"], "patch cable")
    assert set(others) < set(titles) < {*twins, *others}


@pytest.mark.parametrize(
    ("title", "named", "served"),
    [
        ("Laptop Bag", "bag", {"laptop", ANYTHING}),
        ("Glass protector 2 pcs for Tablet", "protector", {"tablet", ANYTHING}),
        ("Printer Paper", "paper", {"printer"}),
        ("Cable Knit Sweater", "clothing", set()),
        ("Green Tea Bags", "tea", set()),
        ("Filter Coffee, 250 g", "coffee", set()),
        ("Optical Mouse, retractable cable", "mouse", set()),
        ("Case Craft Camera 200", "camera", set()),
        ("轻薄手机壳", "case", {"phone", ANYTHING}),
    ],
)
def test_what_a_title_names_and_serves(title, named, served):
    kinds = kinds_of(Listing(id="1", title=title, brand="Case Craft"))
    assert named in kinds.named
    assert served <= kinds.served
    assert (ANYTHING in kinds.served) == (ANYTHING in served)


async def test_keyword_scores_are_bm25(empty, tmp_path):
    titles = {
        "a": "quartz",
        "b": "quartz quartz basalt",
        "c": "basalt gneiss schist",
        "d": "basalt",
    }
    records = [{"id": name, "title": title} for name, title in titles.items()]
    async with open_shop(empty.model_copy(update={"text_model": "off"})) as shop:
        await import_files(shop.database.url, [write_catalog(tmp_path / "p.jsonl", records)])
        trace = await shop.traces.get((await rank_within(shop, "quartz basalt", [], 4)).search_id)

    def bm25(title, weight=3, mean_length=6):
        words, score = title.split(), 0
        for term, products in (("quartz", 2), ("basalt", 3)):
            rarity = math.log(1 + (4 - products + 0.5) / (products + 0.5))
            count, length = weight * words.count(term), weight * len(words)
            score += rarity * count * 2.2 / (count + 1.2 * (0.25 + 0.75 * length / mean_length))
        return score

    expected = {name: bm25(title) / bm25(titles["b"]) for name, title in titles.items()}
    assert {c.id: c.signals["words"] for c in trace.candidates} == pytest.approx(expected, abs=1e-3)


async def test_a_trace_has_channels_filters_and_scores(shop, monkeypatch):
    filters = Filters(max_price=100).conditions()
    findings = await rank_within(shop, "waterproof watch", filters, 2)
    trace = await shop.traces.get(findings.search_id)
    best = trace.candidates[0]
    assert trace.shown == [p.id for p in findings.products] == [c.id for c in trace.candidates[:2]]
    assert (best.id, best.channels["words"], trace.filters) == ("dusk", 1, filters)
    assert "meaning" in best.channels
    assert best.score == pytest.approx(sum(trace.weights[s] * v for s, v in best.signals.items()))

    monkeypatch.setattr(traces, "SLOTS", 2)
    later = [(await rank_within(shop, "mug", [], 1)).search_id for _ in range(2)]
    assert [summary.search_id for summary in await shop.traces.latest(5)] == later[::-1]
    with pytest.raises(NotFoundError):
        await shop.traces.get(findings.search_id)


@pytest.mark.slow
async def test_the_reranker_reads_query_and_listing_together(settings):
    async with open_shop(settings.model_copy(update={"reranker": "on"})) as shop:
        await shop.reranker.ready()
        findings = await rank_within(shop, "what glows at night", [], 3)
        candidates = (await shop.traces.get(findings.search_id)).candidates
    assert max(candidates, key=lambda c: c.signals["reranker"]).id == candidates[0].id == "dusk"
