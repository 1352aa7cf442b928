import asyncio
import json
import zlib

import pytest
from pydantic import SecretStr

from shop.importing.importer import import_files
from shop.recommend.matching import rank_within
from shop.search.encoders import ENGLISH, MULTILINGUAL
from shop.shop import open_shop
from shopgraph.evaluation.scratch import in_process
from tests.catalog import PRODUCTS, write_catalog
from tests.support import eventually
from tests.web import answer, website

CHINESE = [
    {"id": "umbrella", "title": "折叠雨伞", "description": "下雨天挡雨，轻便好带。"},
    {"id": "kettle", "title": "电热水壶", "description": "三分钟烧开一升水。"},
    {"id": "lamp", "title": "护眼台灯", "description": "光线柔和，适合看书。"},
]


class Endpoint:
    """Embeds a text as its bag of words, and takes "posy" for "vase"."""

    def __init__(self):
        self.batches, self.status = [], 200
        self.open = asyncio.Event()
        self.open.set()

    async def answer(self, request):
        texts = json.loads(request)["input"]
        self.batches.append(texts)
        await self.open.wait()
        data = [{"index": n, "embedding": self.vector(text)} for n, text in enumerate(texts)]
        body = json.dumps({"data": data[::-1]}).encode()
        return answer(body, self.status, Content_Type="application/json")

    def vector(self, text):
        vector = [0.0] * 256
        for word in text.lower().replace(".", " ").replace("posy", "vase").split():
            vector[zlib.crc32(word.encode()) % 256] += 7
        return vector


@pytest.fixture
async def endpoint(settings):
    async with website() as site:
        endpoint = Endpoint()
        site.posts["/v1/embeddings"], endpoint.requests = endpoint.answer, site.requests
        settings.text_model, settings.embeddings_url = "bag-of-words", f"{site.url}/v1"
        yield endpoint
        endpoint.open.set()


async def best(shop, text):
    return (await rank_within(shop, text, [], 1)).products[0].id


async def test_the_old_model_answers_until_the_new_one_has_every_product(endpoint, settings):
    async def text_model():
        return (await http.get("/health")).json()["models"]["text"]

    async def has_taken_over():
        return (await text_model())["name"] == "bag-of-words"

    endpoint.open.clear()
    async with in_process(settings) as (http, service):
        assert await best(service.shop, "somewhere to put a bouquet") == "vase"
        assert (await text_model())["name"] == ENGLISH
        endpoint.open.set()
        await eventually(has_taken_over)
        assert await text_model() == {
            "on": True,
            "name": "bag-of-words",
            "note": None,
            "waiting": 0,
        }
        assert await best(service.shop, "posy") == "vase"
    assert max(map(len, endpoint.batches)) <= 10


async def test_only_what_changed_is_embedded_again(endpoint, settings, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "another-servers-key")
    settings.embeddings_key = SecretStr("its-own-key")
    async with open_shop(settings) as shop:
        await shop.embed_products()
        endpoint.batches.clear()
        changed = [PRODUCTS[0] | {"price": "39.00"}, PRODUCTS[1] | {"description": "New."}]
        await import_files(shop.database.url, [write_catalog(tmp_path / "p.jsonl", changed)])
        await shop.embed_products()
    assert endpoint.batches == [["Dusk Watch. New."]]
    assert all("Bearer its-own-key" in request for request in endpoint.requests)


async def test_a_failing_endpoint_leaves_keywords_and_is_not_asked_each_time(endpoint, settings):
    async with open_shop(settings) as shop:
        await shop.embed_products()
        endpoint.status, endpoint.batches = 401, []
        assert [await best(shop, text) for text in ("biker", "mug")] == ["biker", "mug"]
        assert endpoint.batches == [["biker"]]


async def test_a_model_that_cannot_be_had_stops_nothing(settings, empty, tmp_path):
    settings.text_model = empty.text_model = str(tmp_path)
    async with open_shop(settings) as shop:
        await shop.embed_products()
        assert shop.vectors.serving.model.name == ENGLISH
        assert str(tmp_path) in shop.vectors.fault
    async with open_shop(empty) as shop:
        await import_files(shop.database.url, [write_catalog(tmp_path / "p.jsonl")])
        await shop.embed_products()
        assert "SHOPGRAPH_TEXT_MODEL" in shop.vectors.fault
        assert (shop.vectors.serving, await best(shop, "biker")) == (None, "biker")


@pytest.mark.slow
async def test_a_running_shop_follows_its_catalogue_into_chinese(empty, tmp_path):
    async def has_followed():
        return (await http.get("/health")).json()["models"]["text"]["name"] == MULTILINGUAL

    empty.text_model = "auto"
    async with in_process(empty) as (http, service), open_shop(empty) as importer:
        await import_files(importer.database.url, [write_catalog(tmp_path / "p.jsonl", CHINESE)])
        await importer.embed_products()
        await eventually(has_followed, seconds=300)
        assert await best(service.shop, "泡茶") == "kettle"
        assert await best(service.shop, "etwas gegen Regen") == "umbrella"
