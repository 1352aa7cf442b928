import asyncio
from decimal import Decimal

import pytest
from prometheus_client.parser import text_string_to_metric_families
from pydantic import SecretStr

from api.observer.reports import MAX_REPORTS, record_report
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.provider import reads, status
from tests.support import RETRIEVAL, collect, named, shown, stalled

KEY = "open sesame"
VAGUE = "my sister is moving flat and I have no idea what she would want, honestly"


@pytest.fixture
def settings(settings, tmp_path):
    changes = {"text_model": "off", "home": tmp_path, "admin_key": SecretStr(KEY)}
    return settings.model_copy(update=changes)


def looker(http):
    async def look(path, **query):
        headers = {"Authorization": f"Bearer {KEY}"}
        response = await http.get(f"/api/admin/{path}", params=query, headers=headers)
        return response.text if path == "metrics" else response.json()

    return look


@pytest.fixture
def look(http):
    return looker(http)


async def turn_of(look, stream):
    events = await collect(stream)
    return events, await look(f"turns/{events[0]['turn_id']}")


def path(turn):
    return [step["node"] for step in turn["steps"] if step["node"] != "supervisor"]


async def test_a_turn_is_known_from_its_reading_to_its_evidence(client, look):
    events, turn = await turn_of(look, client.say("a mug under $5"))
    assert path(turn) == ["intent", *RETRIEVAL, "respond"]
    assert [act["act"] for act in turn["reading"]] == ["search"]
    assert [event["data"] for event in turn["events"]] == events
    [search] = turn["searches"]
    assert search["search_id"] == named(events, "criteria_card")[0]["search_id"]
    assert search["shown"] == shown(events) == ["mug"]

    moments = [step[end] for step in turn["steps"] for end in ("start_ms", "end_ms")]
    assert moments == sorted(moments)
    assert moments[-1] <= turn["duration_ms"]
    [retrieval] = (step for step in turn["steps"] if step["node"] == "retrieval")
    [tool] = (event for event in turn["events"] if event["data"]["event"] == "tool")
    assert retrieval["start_ms"] < tool["at_ms"] <= retrieval["end_ms"]
    assert (await look("turns/none"))["code"] == "turn_not_found"


async def test_changes_name_their_turn_or_the_api(client, look):
    await client.call("POST", "/api/cart/add", {"product_id": "mug"})
    _, asking = await turn_of(look, client.say("check out"))
    _, placing = await turn_of(look, client.answer({"approve": True}))
    assert (asking["status"], path(asking)[-1], asking["changes"]) == ("interrupted", "confirm", [])
    assert [act["act"] for act in placing["reading"]] == ["verdict"]
    assert [change["action"] for change in placing["changes"]] == ["order_placed", "line_removed"]

    trail = (await look("audit"))["items"]
    origins = [(change["channel"], change["turn_id"]) for change in trail]
    assert origins == [("chat", placing["turn_id"])] * 2 + [("api", None)]
    assert (await look("audit", before=trail[1]["id"]))["items"] == trail[2:]
    assert (await look("overview"))["sales"] == [{"amount": "0.10", "currency": "USD"}]

    await client.call("DELETE", f"/api/threads/{client.thread_id}")
    assert (await look("turns"))["items"] == []
    assert (await look("audit"))["items"] == trail


async def test_a_replayed_turn_is_recorded_and_audited_once(client, look, shop):
    await collect(client.say("a mug"))
    async with stalled(shop, "turn_records") as reached_its_end:
        adding = asyncio.create_task(turn_of(look, client.say("add it to my cart")))
        await reached_its_end()
        await shop.database.execute(
            """SELECT pg_terminate_backend(pid) FROM pg_locks
            WHERE relation = 'turn_records'::regclass AND NOT granted"""
        )
    _, turn = await adding
    assert (turn["attempts"], turn["status"]) == (2, "completed")
    assert [change["action"] for change in turn["changes"]] == ["line_added"]
    assert (await look("overview"))["turns"] == 2


async def test_failures_and_misses_are_counted_and_can_be_found(client, look, monkeypatch):
    for message in ("a mug", "a lawn mower", "a lawn mower", "100% 雨衣"):
        await collect(client.say(message))
    monkeypatch.setattr("tools.catalog.find", lambda *_: 1 / 0)
    _, asking = await turn_of(look, client.say("a vase"))
    assert (asking["error"], path(asking)[-1]) == ("search_failed", "recovery")
    monkeypatch.setattr("agent_graph.nodes.retrieval.search.request_for", lambda *_: 1 / 0)
    client.thread_id, first_thread = None, client.thread_id
    _, failed = await turn_of(look, client.say("a jacket"))
    assert (failed["error"], path(failed)) == ("ZeroDivisionError", ["intent", "prepare_retrieval"])

    async def found(**query):
        return [turn["request"]["text"] for turn in (await look("turns", **query))["items"]]

    assert await found(status="failed") == ["a jacket"]
    assert await found(status="recovering") == ["a vase"]
    assert await found(about="%") == await found(about="雨衣") == ["100% 雨衣"]
    assert await found(about="LAWN", before=failed["created_at"], limit=1) == ["a lawn mower"]
    assert len(await found(about=first_thread)) == 5

    overview = await look("overview", hours=1)
    assert (overview["turns"], overview["failed"], overview["recovering"]) == (6, 1, 1)
    assert sum(period["turns"] for period in overview["periods"]) == 6
    assert {node["node"]: node["runs"] for node in overview["nodes"]}["intent"] == 6
    misses = (await look("searches/misses"))["items"]
    assert (misses[0]["text"], misses[0]["count"]) == ("lawn mower", 2)
    assert misses[0]["message"] == "a lawn mower"
    assert sum(miss["count"] for miss in misses) == overview["found_nothing"]


async def test_the_search_box_misses_only_when_no_word_is_found(http, look):
    async def search(words):
        body = {"query": words, "only_related": True}
        ranking = (await http.post("/api/search/text", json=body)).json()
        return [product["id"] for product in ranking["items"]], ranking["is_guess"]

    assert await search("speckled mug") == (["mug"], False)
    assert await search("enormous mug") == (["mug"], True)
    assert await search("lawn mower") == ([], False)
    assert [miss["text"] for miss in (await look("searches/misses"))["items"]] == ["lawn mower"]
    assert (await look("overview"))["searches"] == 3


async def test_a_turn_shows_its_model_calls_and_their_cost(settings, provider, tmp_path):
    (profiles := tmp_path / "profiles.toml").write_text(
        "[read]\ninput_price = 2\noutput_price = 20"
    )
    model = {"model": "small", "openai_base_url": provider.url, "model_profiles": profiles}
    provider.script(reads())
    async with in_process(settings.model_copy(update=model)) as (http, _):
        client, look = await ShopClient.guest(http), looker(http)
        _, turn = await turn_of(look, client.say(VAGUE))
        assert [call["input_tokens"] for call in turn["model_calls"]] == [1000]
        spent = (await look("overview"))["model"]["cost"]
        assert Decimal(turn["cost"]) == Decimal(spent) == Decimal("0.003")


async def test_nodes_that_run_side_by_side_share_their_start(settings, provider):
    provider.script(status(400))
    model = {"model": "small", "openai_base_url": provider.url}
    async with in_process(settings.model_copy(update=model)) as (http, _):
        asking = (await ShopClient.guest(http)).say("compare the Dawn Watch and the Dusk Watch")
        _, turn = await turn_of(looker(http), asking)
    starts = [step["start_ms"] for step in turn["steps"] if step["node"] == "expert"]
    assert len(starts) > len(set(starts)) == 1


async def test_no_label_of_a_metric_comes_from_a_request(http, look):
    for method, address in [("GET", "/zz"), ("GET", "/api/products/zz?zz"), ("ZZ", "/health")]:
        await http.request(method, address)
    families = text_string_to_metric_families(await look("metrics"))
    samples = [sample for family in families for sample in family.samples]
    labels = {value.lower() for sample in samples for value in sample.labels.values()}
    assert "/api/products/{product_id}" in labels
    assert [label for label in labels if "zz" in label] == []
    assert (await http.get("/api/admin/metrics")).status_code == 401


async def test_the_latest_reports_are_kept(look, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("SHOPGRAPH_HOME", str(tmp_path))
    (folder := tmp_path / "reports").mkdir()
    for number in range(MAX_REPORTS):
        (folder / f"20000101T{number:06}.json").write_text("cut o")
    with record_report("eval dialogues", tmp_path / "对话.yaml") as report:
        print("1 passed")
        report.passed = True
    with pytest.raises(ZeroDivisionError), record_report("bench"):
        print(1 / 0)

    [kept] = (await look("reports"))["items"]
    assert (kept["inputs"], kept["passed"], kept["text"]) == (["对话.yaml"], True, "1 passed\n")
    assert capsys.readouterr().out == "1 passed\n"
    assert len(list(folder.iterdir())) == MAX_REPORTS
