"""The main job, over HTTP, against real processes that are killed along the way."""

import asyncio
import re
from decimal import Decimal
from pathlib import Path

from shop.infra.database.locks import is_locked
from shopgraph.client import ShopClient
from shopgraph.evaluation.server import Server
from tests.support import collect, eventually, named, reply, shown, stalled

JOURNEYS = [
    (
        "I need something",
        "a watch under $60",
        "compare the first and the second",
        "add the second one to my cart",
        "check out",
    ),
    ("我想买点东西", "60元以内的手表", "对比第一个和第二个", "把第二个加入购物车", "结算"),
]


def served(settings):
    url = settings.database_url.get_secret_value()
    return Server({"DATABASE_URL": url, "SHOPGRAPH_LEASE_SECONDS": "1"})


async def crash_and_restart(server):
    server.process.kill()
    await server.process.wait()
    await server.start()


async def test_from_a_vague_wish_to_one_order_across_two_crashes(shared, home, shopgraph):
    status, output = await shopgraph(
        "import", shared / "data/luma/products.jsonl", environment=home
    )
    assert (status, "Imported 191 products" in output) == (0, True), output
    server = Server(home)
    async with server.running() as http:
        shoppers = [(await ShopClient.guest(http, reconnects=1), *lines) for lines in JOURNEYS]
        for client, vague, *_ in shoppers:
            await collect(client.say(vague))
            assert client.pending["event"] == "clarification"

        await crash_and_restart(server)
        for client, _, answer, compare, add, check_out in shoppers:
            events = await collect(client.answer({"text": answer}))
            watches = [card["product"] for card in named(events, "product_card")]
            assert len(watches) == 5
            assert all("Gear/Watches" in watch["categories"] for watch in watches)
            assert all(Decimal(watch["price"]["amount"]) <= 60 for watch in watches)
            assert bool(re.search("[\u4e00-\u9fff]", reply(events))) != answer.isascii()
            [table] = named(await collect(client.say(compare)), "compare_card")
            assert table["products"] == watches[:2]
            await collect(client.say(add))
            await collect(client.say(check_out))
            assert client.pending["quote"]["total"] == watches[1]["price"]

        await crash_and_restart(server)
        for client, *_ in shoppers:
            quote = client.pending["quote"]
            await collect(client.answer({"approve": True}))
            [order] = (await client.call("GET", "/api/orders"))["items"]
            assert (order["total"], order["lines"]) == (quote["total"], quote["lines"])


async def test_a_turn_cut_off_by_a_kill_is_finished_after_the_restart(settings, shop):
    server = served(settings)
    async with server.running() as http:
        client = await ShopClient.guest(http, reconnects=240)
        async with stalled(shop, "postings") as reached:
            turn = asyncio.create_task(
                collect(client.say("add the Dawn Watch, then show me granola"))
            )
            await reached()
            await crash_and_restart(server)
        events = await turn
        assert "restarted" in [event.get("stage") for event in events]
        assert (len(shown(events)), len(named(events, "done"))) == (2, 1)
        assert (await client.call("GET", "/api/cart"))["lines"][0]["quantity"] == 1


async def test_pitfall_7_a_client_that_hangs_up_cancels_nothing(settings, shop):
    async with served(settings).running() as http:
        client = await ShopClient.guest(http)
        async with stalled(shop, "cart_lines") as reached:
            body = {"message": "add the Dawn Watch"}
            async with http.stream("POST", "/api/chat/stream", json=body, headers=client.headers):
                await reached()
            [thread] = (await client.call("GET", "/api/threads"))["items"]
            assert thread["running"]

        async def finished():
            state = await client.call("GET", f"/api/threads/{thread['thread_id']}")
            return not state["running"] and state

        assert "Added 1 × Dawn Watch" in (await eventually(finished))["messages"][-1]["content"]


async def test_the_terminal_client_searches_answers_and_orders(settings, shopgraph):
    server = served(settings)
    async with server.running():
        typed = "women's jackets\nadd it in red\n2\ncheck out\ny\n"
        status, output = await shopgraph("chat", "--url", server.url, environment={}, typed=typed)
    assert status == 0
    for expected in ("Keeps the rain out.", "2. M", "(M, Red)", "[y/n]", "is placed, for $75.00"):
        assert expected in " ".join(output.split()), output


async def test_the_terminal_client_fills_in_a_form(settings, shopgraph):
    server = served(settings)
    async with server.running():
        typed = "add the Harbor Jacket\n\nl\nblack\n"
        _, output = await shopgraph("chat", "--url", server.url, environment={}, typed=typed)
    for expected in ("Color [Red / Black]", "Color [Black]:", "Added 1 × Harbor Jacket (L, Black)"):
        assert expected in " ".join(output.split()), output


async def test_faults_of_setup_are_one_clear_line(shopgraph, home, tmp_path):
    (tmp_path / "bad.jsonl").write_text('{"id": "x"}')
    unreachable = {"DATABASE_URL": f"postgresql:///shop?host={tmp_path}"}
    for arguments, environment, cause in [
        (["serve"], unreachable, "Cannot reach the database in DATABASE_URL"),
        (["serve"], {"SHOPGRAPH_POOL_SIZE": "many"}, "SHOPGRAPH_POOL_SIZE"),
        (["chat", "--url", Server({}).url], {}, "No shop answers"),
        (["import", tmp_path / "bad.jsonl"], home, "bad.jsonl, line 1: title"),
    ]:
        status, output = await shopgraph(*arguments, environment=environment)
        assert (status, len(output.strip().splitlines())) == (1, 1), output
        assert cause in output


async def test_workers_leave_with_a_killed_parent_and_the_database_with_them(home):
    server = Server(home, options=["--workers", "2"])
    async with server.running() as http:
        assert len(shown(await collect((await ShopClient.guest(http)).say("cleansers")))) == 5
        server.process.kill()

        async def has_stopped():
            return not is_locked(Path(home["SHOPGRAPH_HOME"]) / "postgres/server.lock")

        await eventually(has_stopped, seconds=60)
