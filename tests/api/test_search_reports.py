import gzip
import json
import re

import ir_measures
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shop.importing.demo import DEMO_FILES
from shop.infra.errors import InvalidError
from shop.shop import open_shop
from shopgraph.evaluation import scale, search
from shopgraph.evaluation.scratch import stock
from tests.catalog import write_catalog
from tests.support import sampled

IDS = st.sampled_from([f"p{n}" for n in range(20)])


@given(st.lists(IDS, min_size=1, unique=True), st.dictionaries(IDS, st.integers(0, 3), min_size=1))
def test_ndcg_agrees_with_trec_eval(ranking, grades):
    measure = ir_measures.nDCG(gains={0: 0, 1: 1, 2: 3, 3: 7}, judged_only=True) @ 10
    run = {"q": {product_id: -float(place) for place, product_id in enumerate(ranking)}}
    expected = ir_measures.calc_aggregate([measure], {"q": grades}, run)[measure]
    assert search.ndcg(ranking, grades) == pytest.approx(expected)


def test_judgements_are_read_as_a_spreadsheet_saves_them(tmp_path):
    file = tmp_path / "judgements.csv"
    file.write_text("Our grades\n\nQuery;Product ID;Grade\n雨衣;0042;3,0\n", "utf-16")
    assert search.read_judgements(file) == {"雨衣": {"0042": 3}}
    file.write_text("query,product_id,grade\nmug,1,3\nmug,2,good\n")
    with pytest.raises(InvalidError, match="row 3: the grade 'good'"):
        search.read_judgements(file)


async def test_the_report_scores_a_folder(tmp_path, capsys):
    write_catalog(tmp_path / "products.jsonl")
    with pytest.raises(InvalidError, match="query, product_id, grade"):
        await search.report_on(tmp_path, rerank=False, verbose=False)
    grades = "query,product_id,grade\nmug,mug,3\nmug,vase,0\nvase,vase,0\nvase,mug,1\n"
    (tmp_path / "judgements.csv").write_text(grades)
    await search.report_on(tmp_path, rerank=False, verbose=True)
    assert "0.631  vase\n1.000  mug\n" in capsys.readouterr().out


@pytest.mark.slow
async def test_search_on_icecat_meets_its_targets(shared, empty, tmp_path):
    folder = shared / "data" / "icecat"
    judgements = search.read_judgements(folder / "judgements.csv")
    with gzip.open(search.catalog_in(folder)) as lines:
        products = list(map(json.loads, lines))
    kept = {product["id"] for product in sampled(products)}.union(*judgements.values())
    products = [product for product in products if product["id"] in kept]
    await stock(empty, [write_catalog(tmp_path / "products.jsonl", products)])
    for reranker, target in [("off", 0.915), ("on", 0.93)]:
        async with open_shop(empty.model_copy(update={"reranker": reranker})) as shop:
            if reranker == "on":
                await shop.reranker.ready()
            found = await search.rankings(shop, list(judgements))
        ndcg = sum(search.scores(found, list(judgements.values()))) / len(found)
        print(f"Reranker {reranker}: nDCG@10 is {ndcg:.3f} on {len(products)} products")
        assert ndcg >= target


@pytest.mark.slow
async def test_the_indexes_find_what_an_exact_scan_finds(capsys):
    await scale.report_on(DEMO_FILES[0], 4000)
    recall = re.search(r"^all .*× +([\d.]+)", capsys.readouterr().out, re.MULTILINE)
    # The vector index is built at random: five runs gave 0.971 to 1.
    assert float(recall[1]) >= 0.96
