"""Uploads and feeds against real processes, which are stopped and killed along the way."""

import asyncio
from pathlib import Path

import httpx
import pytest

from shopgraph.evaluation.server import Server
from tests.support import eventually, stalled
from tests.web import answer, website

pytestmark = pytest.mark.slow

KITE = b'{"id": "kite", "title": "Box Kite", "price": "20.00"}\n'


@pytest.fixture
def settings(settings):
    return settings.model_copy(update={"text_model": "off"})


@pytest.fixture
def environment(settings, home, tmp_path):
    return {
        **home,
        "DATABASE_URL": settings.database_url.get_secret_value(),
        "TMPDIR": str(tmp_path),
        "SHOPGRAPH_TEXT_MODEL": "off",
        "SHOPGRAPH_LEASE_SECONDS": "1",
        "SHOPGRAPH_ALLOW_PRIVATE_LINKS": "true",
    }


@pytest.mark.parametrize("end", ["kill", "terminate"])
async def test_an_import_is_finished_by_the_next_server(end, environment, shop, tmp_path, capfd):
    server = Server(environment)
    async with server.running() as http:
        key_file = Path(environment["SHOPGRAPH_HOME"], "admin-key")
        key = await asyncio.to_thread(key_file.read_text)
        http.headers["Authorization"] = f"Bearer {key.strip()}"
        async with stalled(shop, "variants") as until_waiting:
            upload = asyncio.create_task(http.post("/api/admin/import", files={"file": KITE}))
            await until_waiting()
            assert list(tmp_path.glob("shopgraph-import-*"))
            getattr(server.process, end)()
            if end == "kill":
                with pytest.raises(httpx.TransportError):
                    await upload
            else:
                assert (await upload).json()["code"] == "server_stopping"
            await server.process.wait()
            await eventually(lambda: asyncio.sleep(0, not any(tmp_path.glob("shopgraph-import-*"))))
        await server.start()

        async def finished():
            [run] = (await http.get("/api/admin/imports")).json()["items"]
            return run["finished_at"] and run

        assert (await eventually(finished, 60))["report"]["products"] == 1
        assert (await http.get("/api/products/kite")).is_success
    log = capfd.readouterr().err
    assert (str(key_file) in log, key.strip() in log, "Traceback" in log) == (True, False, False)


async def test_feeds_are_managed_without_a_server(environment, shop, shopgraph):
    def feeds(*arguments):
        return shopgraph("feeds", *arguments, environment=environment)

    async with website() as site:
        status, output = await feeds("add", f"{site.url}/[b]feed?key=hunter2", "--every", "6h")
        assert (status, "404 Not Found" in output) == (1, True), output
        status, output = await feeds("list")
        assert ("[b]feed" in output, "404" in output, "hunter2" in output) == (True, True, False)
        site.pages["/[b]feed"] = answer(KITE)
        status, output = await feeds("run", 1)
        assert (status, "1 product" in output) == (0, True), output
    assert (await shop.products.get("kite")).title == "Box Kite"
    assert (await feeds("remove", 1))[0] == 0
    assert await shop.database.rows("SELECT FROM feeds") == []
