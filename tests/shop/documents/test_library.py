import re

import pytest

from shop.documents import index
from shop.importing.importer import import_files
from shop.shop import open_shop
from shopgraph.evaluation.documents import report_on
from tests.catalog import write_catalog
from tests.documents import MERCHANT, RETURNS


async def quotes(shop, question, **options):
    return [
        source.citation.quote for source in await shop.passages.find_answers(question, **options)
    ]


async def test_other_words_and_another_language_find_the_passage(shop):
    await shop.documents.add("returns.md", RETURNS.encode())
    for question in ("I wore these sneakers, can I send them back?", "穿过的鞋能退吗"):
        assert "worn outside" in (await quotes(shop, question))[0]
    assert await quotes(shop, "Do you sell gift cards?") == []


async def test_a_manual_answers_only_for_its_own_kind_of_goods(shop):
    await shop.documents.add("a.txt", (MERCHANT / "earbuds-manual.txt").read_bytes())
    assert "棉签" in (await quotes(shop, "how do I clean it?", about=["Dot Earbuds"]))[0]
    assert await quotes(shop, "how do I clean it?", about=["Kestrel Tent"]) == []


async def test_a_products_manual_does_not_answer_for_another_of_its_kind(shop):
    await shop.vocabulary.current()
    await shop.documents.add(
        "a.md", b"# Dawn watch manual\n\n## Cleaning\n\nClean it with a brush."
    )
    assert await quotes(shop, "how do I clean it?", about=["Dawn Watch"])
    assert await quotes(shop, "how do I clean my watch?")
    assert await quotes(shop, "how do I clean it?", about=["Dusk Watch"]) == []
    assert await quotes(shop, "how do I clean the Dusk watch?") == []


async def test_a_later_model_and_a_later_analysis_catch_up(settings, monkeypatch):
    indexed = "SELECT key, (SELECT count(*) FROM passage_vectors WHERE passage = key) FROM passages"
    async with open_shop(settings.model_copy(update={"text_model": "off"})) as shop:
        await shop.documents.add("returns.md", RETURNS.encode())
        assert "longest toe" in (await quotes(shop, "how do I measure my feet?"))[0]
        before = await shop.database.rows(indexed)
    monkeypatch.setattr(index, "analysis_version", lambda: "another")
    async with open_shop(settings) as shop:
        await shop.embed_products()
        after = await shop.database.rows(indexed)
    assert [row["count"] > 0 for row in before + after] == [False] * 4 + [True] * 4
    assert {row["key"] for row in before}.isdisjoint(row["key"] for row in after)


async def test_the_demos_documents_stay_deleted_and_leave_with_the_demo(settings, tmp_path):
    async with open_shop(settings.model_copy(update={"text_model": "off"})) as shop:
        library = shop.documents
        await shop.database.execute("UPDATE catalog SET is_demo = true")
        await library.add_demo()
        await library.delete("doc_demo_sizes_zh")
        await library.add_demo()
        assert len(await library.all()) == 5
        await library.add("returns.en.md", RETURNS.encode())
        await import_files(shop.database.url, [write_catalog(tmp_path / "own.jsonl")])
        await library.add_demo()
        assert [(d.title, d.version) for d in await library.all()] == [("Returns", 2)]
        assert await quotes(shop, "Can I pay with PayPal?") == []


@pytest.mark.slow
async def test_labelled_questions_are_answered_as_well_as_measured(capsys):
    sets = [MERCHANT.parent / f"{name}.yaml" for name in ("demo-4", "demo-7", "merchant-1")]
    await report_on(sets, verbose=True)
    report = capsys.readouterr().out

    def misses(label):
        counts = re.findall(rf"{label} cited for (\d+) of (\d+)", report)
        assert len(counts) == len(sets)
        return sum(int(asked) - int(right) for right, asked in counts)

    # 8 of 125 and none of 42 as measured, and some more since int8 differs between processors.
    assert misses("right passage") <= 11, report
    assert misses("none") <= 2, report
    assert len(re.findall(r" (\d+) of \1 citations verify", report)) == len(sets), report
