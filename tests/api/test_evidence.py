import pytest

from shop.importing.importer import import_files
from tests.catalog import product, write_catalog
from tests.support import collect, named, reply

REVIEWS = [
    {"rating": 5, "text": "Came quickly. It calmed my sensitive skin."},
    {"rating": 4, "text": "Fine on sensitive skin, and it is non stick."},
    {"rating": 1, "text": "Ugly tube. It stung my sensitive skin."},
    *[{"rating": 5, "text": f"Lovely, tube {n}."} for n in range(38)],
]
FAQ = [{"question": "Is it recyclable?", "answer": "Yes, all of it."}]


@pytest.fixture
async def stock(shop, tmp_path):
    async def load(description="A light serum. It sinks in fast.", reviews=REVIEWS):
        serum = product("dew/1 ?", "Dew Serum", "Serums", 9, description, reviews=reviews, faq=FAQ)
        await import_files(shop.database.url, [write_catalog(tmp_path / "p.jsonl", [serum])])

    await load()
    return load


async def said(client, message):
    return reply(await collect(client.say(message)))


async def test_every_reason_is_a_passage_that_the_route_returns(stock, client):
    sources = set()
    for message in ("nylon jackets", "serum", "serum for sensitive skin", "红色夹克"):
        cards = named(await collect(client.say(message)), "product_card")
        assert cards
        for card in cards:
            for passage in card["evidence"]:
                assert (await client.http.get(passage["url"])).json() == passage
                assert passage["product_id"] == card["product"]["id"]
                sources.add(passage["source"])
    assert sources == {"attribute", "description", "review"}


async def test_a_passage_that_was_reworded_is_gone(stock, client):
    [card] = named(await collect(client.say("serum")), "product_card")
    [passage] = card["evidence"]
    assert passage in (await client.http.get(passage["url"].rpartition("/")[0])).json()["items"]
    await stock("A rich serum.")
    assert (await client.http.get(passage["url"])).json()["code"] == "passage_not_found"


async def test_questions_are_answered_from_passages_in_proportion(stock, client):
    await said(client, "serum")
    answer = await said(client, "Is it good for sensitive skin?")
    for part in ("3 of 41 reviews", "It stung"):
        assert part in answer
    assert "It calmed" in answer or "Fine on" in answer
    assert not answer.startswith(("Yes", "No"))
    assert "1 of 41 reviews" in await said(client, "any complaints?")
    assert "One review says" in await said(client, "what do reviews say?")
    assert "Yes, all of it." in await said(client, "is it recyclable?")
    assert "doesn't mention" in await said(client, "is it waterproof?")


async def test_reviews_without_stars_are_still_reviews(stock, client):
    await stock(reviews=[{"text": "The cap leaks."}])
    await said(client, "serum")
    assert "The cap leaks." in await said(client, "any complaints?")
