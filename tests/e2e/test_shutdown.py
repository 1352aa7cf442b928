import asyncio

import httpx
import pytest

from shopgraph.client import ShopClient
from shopgraph.evaluation.server import Server
from tests.support import collect, eventually, shown, stalled


@pytest.mark.slow
async def test_sigterm_takes_no_new_request_and_streams_a_running_turn_to_its_end(settings, shop):
    server = Server({"DATABASE_URL": settings.database_url.get_secret_value()})

    async def is_closed():
        async with server.client() as http:
            try:
                await http.get("/health")
            except httpx.TransportError:
                return True
        return False

    async with server.running() as http:
        client = await ShopClient.guest(http)  # who never reconnects
        async with stalled(shop, "postings") as reached:
            turn = asyncio.create_task(collect(client.say("granola")))
            await reached()
            server.process.terminate()
            await eventually(is_closed)
            await asyncio.sleep(1)  # streams hear of the signal within half a second
        assert len(shown(await turn)) == 2
        assert await server.process.wait() == 0
