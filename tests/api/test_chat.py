import asyncio
import json

import pytest

from shopgraph.client import ProblemError, ShopClient
from tests.support import collect, named, reply, shown


async def code_of(request):
    with pytest.raises(ProblemError) as error:
        await request
    return error.value.problem["status"], error.value.problem["code"]


async def frames(client, last_event_id):
    headers = {**client.headers, "Last-Event-ID": str(last_event_id)}
    response = await client.http.get(f"/api/threads/{client.thread_id}/events", headers=headers)
    assert response.headers["content-type"].startswith("text/event-stream")
    blocks = (block.splitlines() for block in response.text.strip().split("\n\n") if block)
    return [dict(line.split(": ", 1) for line in block) for block in blocks]


async def order_count(client):
    return len((await client.call("GET", "/api/orders"))["items"])


async def reach_a_quote(client):
    await collect(client.say("add the Dawn Watch and check out"))
    return client.pending


async def test_a_search_turn_keeps_the_contract(client):
    events = await collect(client.say("a waterproof watch under $60"))
    assert (events[0]["event"], events[-1]["status"]) == ("thinking", "completed")
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    assert len({(event["thread_id"], event["turn_id"]) for event in events}) == 1
    [card], [criteria] = named(events, "product_card"), named(events, "criteria_card")
    assert (card["rank"], card["product"]["price"]) == (1, {"amount": "55.00", "currency": "USD"})
    assert card["reason"] == "Waterproof: Yes. It glows at night."
    assert {"label": "under $60.00", "source": "said"}.items() <= criteria["criteria"][-1].items()


async def test_replay_gives_what_came_after_an_id(client):
    events = await collect(client.say("watches")) + await collect(client.say("granola"))
    replayed = await frames(client, 3)
    assert [json.loads(frame["data"]) for frame in replayed] == events[3:]
    assert [(int(f["id"]), f["event"]) for f in replayed] == [
        (e["seq"], e["event"]) for e in events[3:]
    ]
    assert await frames(client, len(events)) == []


async def test_a_repeated_message_id_replays_and_runs_nothing(client):
    body = {"message": "add the Dawn Watch", "message_id": "m1"}
    results = await asyncio.gather(*(client.call("POST", "/api/chat", body) for _ in range(4)))
    thread_id = results[0]["events"][0]["thread_id"]
    results.append(await client.call("POST", "/api/chat", {**body, "thread_id": thread_id}))
    assert all(result == results[0] for result in results)
    assert (await client.call("GET", "/api/cart"))["lines"][0]["quantity"] == 1
    assert len((await client.call("GET", "/api/threads"))["items"]) == 1


async def test_pitfall_2_simultaneous_resumes_run_once(client):
    await collect(client.say("add the Trail Shoes"))
    results = await asyncio.gather(*[collect(client.answer({"text": "41"})) for _ in range(5)])
    assert all(result == results[0] for result in results)
    assert (await client.call("GET", "/api/cart"))["lines"][0]["quantity"] == 1


async def test_pitfall_2_simultaneous_messages_are_run_or_refused_never_lost(client):
    await collect(client.say("hello"))
    sent = (collect(client.say("add the Speckled Mug")) for _ in range(6))
    results = await asyncio.gather(*sent, return_exceptions=True)
    refused = [result.problem["code"] for result in results if isinstance(result, Exception)]
    assert set(refused) == {"thread_busy"}
    assert (await client.call("GET", "/api/cart"))["lines"][0]["quantity"] == 6 - len(refused)


async def test_pitfall_3_a_yes_for_one_cart_approves_no_other(client):
    stale = await reach_a_quote(client)
    await collect(client.say("add the Noon Watch and check out"))
    client.pending = stale
    assert await code_of(collect(client.answer({"approve": True}))) == (
        409,
        "interrupt_not_pending",
    )
    assert await order_count(client) == 0


async def test_the_same_answer_replays_and_another_is_refused(client):
    question = await reach_a_quote(client)
    first = await collect(client.answer({"approve": True}))
    client.pending = question
    assert await collect(client.answer({"approve": True})) == first
    client.pending = question
    assert await code_of(collect(client.answer({"approve": False}))) == (
        409,
        "interrupt_not_pending",
    )
    assert await order_count(client) == 1


async def test_pitfall_6_an_empty_answer_is_refused_and_the_question_stays(client):
    question = await reach_a_quote(client)
    for answer in (None, {}, {"approve": "true"}, {"text": " "}, {"approve": True, "text": "no"}):
        assert await code_of(collect(client.answer(answer))) == (422, "invalid_request")
    assert (await client.call("GET", f"/api/threads/{client.thread_id}"))["pending"] == question


async def test_an_approval_is_no_answer_to_a_clarification(client):
    await collect(client.say("add the Trail Shoes"))
    assert await code_of(collect(client.answer({"approve": True}))) == (422, "wrong_answer")


async def test_a_button_edit_withdraws_the_quote_in_chat(client):
    await reach_a_quote(client)
    await client.call("POST", "/api/cart/add", {"product_id": "mug"})
    assert (await client.call("GET", f"/api/threads/{client.thread_id}"))["pending"] is None
    await collect(client.answer({"approve": True}))
    assert (await order_count(client), client.pending["quote"]["total"]["amount"]) == (0, "43.10")


async def test_pitfall_10_unstorable_characters_are_dropped(client):
    body = rb'{"message": "gra\u0000nola \ud800", "message_id": "\u0000x"}'
    headers = {**client.headers, "Content-Type": "application/json"}
    response = await client.http.post("/api/chat", content=body, headers=headers)
    assert set(shown(response.json()["events"])) == {"crunch", "plain"}


async def test_replies_follow_the_shoppers_language(client):
    assert "为您找到" in reply(await collect(client.say("推荐手表")))
    assert "尺码" in (await collect(client.say("把 Harbor Jacket 红色加入购物车")))[-2]["question"]
    assert "已加入" in reply(await collect(client.say("M")))
    assert "Here are" in reply(await collect(client.say("show me watches")))
    assert "为您找到" in reply(await collect(client.say("show me watches", language="zh-CN")))


async def test_a_thread_has_its_transcript_until_it_is_deleted(client, shop):
    await collect(client.say("hello"))
    question = await reach_a_quote(client)
    path = f"/api/threads/{client.thread_id}"
    messages = (await client.call("GET", path))["messages"]
    assert [message["role"] for message in messages] == ["user", "assistant"] * 2
    assert messages[-1]["content"].endswith(question["question"])
    await client.call("DELETE", path)
    assert await code_of(client.call("GET", path)) == (404, "thread_not_found")
    assert await shop.database.rows("SELECT FROM checkpoints UNION ALL SELECT FROM events") == []


async def test_nothing_of_another_shopper_can_be_reached(client, http):
    await reach_a_quote(client)
    [done] = named(await collect(client.answer({"approve": True})), "order")
    question, order, thread = await reach_a_quote(client), done["order"], client.thread_id
    other = await ShopClient.guest(http)
    resume = {
        "thread_id": thread,
        "interrupt_id": question["interrupt_id"],
        "answer": {"approve": True},
    }
    for method, path, body in [
        ("GET", f"/api/threads/{thread}", None),
        ("DELETE", f"/api/threads/{thread}", None),
        ("GET", f"/api/threads/{thread}/events", None),
        ("POST", f"/api/threads/{thread}/cancel", None),
        ("POST", "/api/chat", {"message": "yes", "thread_id": thread}),
        ("POST", "/api/chat/resume", resume),
        ("POST", "/api/checkout", {"quote_id": question["quote"]["quote_id"]}),
        ("GET", f"/api/orders/{order['order_id']}", None),
        ("POST", f"/api/orders/{order['order_id']}/cancel", None),
        ("POST", "/api/feedback", {"thread_id": thread, "product_id": "dawn", "signal": "like"}),
    ]:
        assert (await code_of(other.call(method, path, body)))[0] == 404, path
    for path, field in (
        ("/api/threads", "items"),
        ("/api/orders", "items"),
        ("/api/cart", "lines"),
    ):
        assert (await other.call("GET", path))[field] == []


async def test_a_token_without_the_scope_cannot_approve_or_widen_itself(client, http):
    narrow = await client.call("POST", "/api/tokens", {"scopes": ["shop"]})
    agent = ShopClient(http, narrow["token"])
    quote_id = (await reach_a_quote(agent))["quote"]["quote_id"]
    for request in (
        collect(agent.answer({"approve": True})),
        agent.call("POST", "/api/checkout", {"quote_id": quote_id}),
        agent.call("POST", "/api/tokens", {"scopes": ["shop", "approve"]}),
    ):
        assert await code_of(request) == (403, "missing_scope")
    assert (await client.call("POST", "/api/checkout", {"quote_id": quote_id}))[
        "status"
    ] == "placed"
