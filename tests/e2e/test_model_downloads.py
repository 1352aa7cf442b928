"""A real server, and a stand-in for the Hugging Face hub that holds back the model's graph."""

import asyncio
import hashlib

import pytest

from shop.inference.files import find_file
from shop.search.encoders import ENGLISH
from shop.shop import open_shop
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import stock
from shopgraph.evaluation.server import Server
from tests.catalog import PRODUCTS, write_catalog
from tests.support import collect, eventually, shown
from tests.web import answer, website

pytestmark = pytest.mark.slow

MODEL = "someone/slow-model"
GRAPH = "onnx/model_quint8_avx2.onnx"


class SlowHub:
    def __init__(self, site):
        self.url, self.asked, self.released = site.url, asyncio.Event(), asyncio.Event()
        self._site = site
        originals = {name: name for name in ("config.json", "tokenizer.json")}
        for name, original in {**originals, GRAPH: "onnx/model_quantized.onnx"}.items():
            self._offer(name, find_file(ENGLISH, original).read_bytes())

    def _offer(self, name, body):
        headers = {"ETag": hashlib.sha256(body).hexdigest(), "X_Repo_Commit": "a" * 40}
        head = answer(**headers, Content_Length=len(body))

        async def page(writer):
            is_download = self._site.requests[-1].startswith("GET")
            writer.write(head)
            if is_download and name == GRAPH:
                self.asked.set()
                await self.released.wait()
            if is_download:
                writer.write(body)
                await writer.drain()

        for revision in ("main", headers["X_Repo_Commit"]):
            self._site.pages[f"/{MODEL}/resolve/{revision}/{name}"] = page


@pytest.fixture
async def hub():
    async with website() as site:
        hub = SlowHub(site)
        yield hub
        hub.released.set()


@pytest.fixture
def environment(hub, empty, home, tmp_path):
    return {
        **home,
        "DATABASE_URL": empty.database_url.get_secret_value(),
        "SHOPGRAPH_CACHE": str(tmp_path / "cache"),
        "SHOPGRAPH_TEXT_MODEL": MODEL,
        "SHOPGRAPH_DEMO": "false",
        "HF_ENDPOINT": hub.url,
        "HF_HUB_CACHE": str(tmp_path / "hub"),
    }


async def test_the_shop_answers_during_a_download_and_vectors_follow(
    hub, environment, empty, tmp_path
):
    async def health():
        return (await http.get("/health")).json()

    async def is_embedded():
        return (await health())["catalog"]["embedded"] == len(PRODUCTS)

    await stock(
        empty.model_copy(update={"text_model": "off"}), [write_catalog(tmp_path / "p.jsonl")]
    )
    async with Server(environment).running() as http:
        await eventually(hub.asked.wait)
        text = (await health())["models"]["text"]
        assert (text["on"], text["waiting"]) == (False, len(PRODUCTS))
        assert f"{MODEL} is being downloaded" in text["note"]
        client = await ShopClient.guest(http)
        assert len(shown(await collect(client.say("granola")))) == 2
        hub.released.set()
        await eventually(is_embedded, seconds=120)
        text = (await health())["models"]["text"]
        assert text == {"on": True, "name": MODEL, "note": None, "waiting": 0}


async def test_shutdown_ends_a_download(hub, environment):
    async def has_no_fetcher():
        pgrep = await asyncio.create_subprocess_exec("pgrep", "-f", environment["SHOPGRAPH_CACHE"])
        return await pgrep.wait() == 1

    server = Server(environment)
    async with server.running():
        await eventually(hub.asked.wait)
        assert not await has_no_fetcher()
        server.process.terminate()
        assert await asyncio.wait_for(server.process.wait(), 30) == 0
        await eventually(has_no_fetcher)


async def test_an_import_waits_for_the_model(hub, environment, empty, shopgraph, tmp_path):
    catalog = write_catalog(tmp_path / "p.jsonl")
    command = asyncio.create_task(shopgraph("import", catalog, environment=environment))
    await eventually(hub.asked.wait, seconds=120)
    hub.released.set()
    status, output = await command
    assert status == 0, output
    async with open_shop(empty.model_copy(update={"text_model": "off"})) as shop:
        complete = "SELECT model FROM vector_indexes WHERE completed_at IS NOT NULL"
        assert await shop.database.rows(complete) == [{"model": MODEL}]
