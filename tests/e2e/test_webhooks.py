import asyncio
import json
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager

import pytest

from shopgraph.client import ShopClient
from shopgraph.evaluation.server import Server, free_port
from tests.support import eventually

pytestmark = pytest.mark.slow

SECRET = "whsec_" + "c2hvcGdyYXBo" * 4
ADMIN = {"Authorization": "Bearer the admin key"}


@asynccontextmanager
async def receiving(port, heard):
    """Yields a function that waits for the next request and deals with it. Leaving kills it."""
    command = sys.executable, "-m", "tests.e2e.receiver", str(port), SECRET
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)

    async def meet(conduct):
        heard.append(json.loads(await asyncio.wait_for(process.stdout.readline(), 60)))
        process.stdin.write(f"{conduct}\n".encode())
        return heard[-1]

    try:
        yield meet
    finally:
        process.kill()
        await process.wait()


async def buy(client):
    await client.call("POST", "/api/cart/add", {"product_id": "dawn"})
    quote = await client.call("POST", "/api/checkout/quote", {"address": "12 Elm Road, Leeds"})
    orders = [await client.call("POST", "/api/checkout", quote) for _ in range(2)]
    return orders[0]


async def test_a_receiver_that_fails_hangs_and_restarts_gets_every_order(settings, capfd):
    port, heard, taken = free_port(), [], []
    server = Server(
        {
            "DATABASE_URL": settings.database_url.get_secret_value(),
            "SHOPGRAPH_ADMIN_KEY": "the admin key",
            "SHOPGRAPH_TEXT_MODEL": "off",
            "SHOPGRAPH_LEASE_SECONDS": "0.5",
            "SHOPGRAPH_CHECKOUT": "webhook",
            "SHOPGRAPH_WEBHOOK_URL": f"http://127.0.0.1:{port}/orders",
            "SHOPGRAPH_WEBHOOK_SECRET": SECRET,
            "SHOPGRAPH_WEBHOOK_SECONDS": "1",
            "SHOPGRAPH_DELIVERY_CHARGE": "5",
        }
    )
    async with server.running() as http:

        async def errors():
            waiting = (await http.get("/api/admin/webhooks", headers=ADMIN)).json()["items"]
            return [message["last_error"] for message in waiting]

        async def reports(*expected):
            async def does():
                return set(await errors()) == set(expected)

            await eventually(does)

        client = await ShopClient.guest(http)
        orders = [await buy(client), await buy(client)]
        await reports("the connection failed (ConnectError)")
        async with receiving(port, heard) as meet:
            await meet("fail")
            await meet("hang")
            await reports("the receiver answered 500", "no answer within 1 s")
            orders.append(await buy(client))
            await meet("hang")
            # One request is in flight, and one order has only just been committed.
            orders.append(await buy(client))
            await client.call("POST", f"/api/orders/{orders[0]['order_id']}/cancel")
            server.process.kill()
            await server.process.wait()

        async with receiving(port, heard) as meet:
            await server.start()
            while len({message["id"] for message in taken}) < 5:
                taken.append(await meet("take"))
            await reports()

    by_id = {message["id"]: message for message in taken}
    assert len(heard) > len(by_id)
    assert all(message == by_id[message["id"]] for message in heard)
    told = [(message["type"], message["data"]["order_id"]) for message in by_id.values()]
    placed = [("order.placed", order["order_id"]) for order in orders]
    cancelled = "order.cancelled", orders[0]["order_id"]
    assert sorted(told) == sorted([*placed, cancelled])
    assert told.index(placed[0]) < told.index(cancelled)
    for order in orders:
        assert any(order.items() <= message["data"].items() for message in taken)
        assert order["total"]["amount"] == "48.00"
    log = capfd.readouterr().err
    assert "will be sent again" in log
    assert "Elm Road" not in log
