"""The real client against a scripted server: whatever that does, the turn is answered."""

import asyncio
import json
import logging
from decimal import Decimal
from pathlib import Path

import pytest
from langchain_openai import ChatOpenAI

from agent_graph.llm.breaker import FAILURES_TO_OPEN, OPEN_SECONDS, Breaker
from agent_graph.llm.gateway import open_gateway
from agent_graph.llm.profiles import load_routes
from shop.infra.errors import SetupError
from tests.provider import Reply, as_json, form, raw, reads, scripted_provider, status
from tests.support import eventually
from tests.web import answer

EXAMPLES = sorted((Path(__file__).parents[3] / "examples/profiles").glob("*.toml"))
NEED = "my skin fries on the beach"
SUNSCREEN = {"do": "search", "kind": "sunscreen"}
SUNSCREENS = {"fresh", "calm"}
DOUBTFUL = "a watch for my graduation"
WATCHES = {"dawn", "dusk", "noon"}
PRICES = "input_price = 2\noutput_price = 10\n"


async def outcomes(talk):
    return [call.outcome for call in reversed(await talk.context.gateway.calls.latest(50))]


async def test_a_failed_call_leaves_the_turn_to_the_rules(converse, provider, caplog):
    caplog.set_level(logging.INFO)
    echo = "Incorrect API key provided: sk-very-secret"
    faults = [
        (Reply('{"requests": [{"do": "search", "kind": "sunscreen"'), ["malformed"]),
        (Reply("Sure! I have placed your order."), ["malformed"]),
        (Reply(form({"do": "verdict", "answer": "approved"})), ["malformed"]),
        (Reply('{"requests": [{"do": "search", "kind": "\ud800"}]}'), ["malformed"]),
        (Reply(form(SUNSCREEN), finish="length"), ["cut_off"]),
        (raw(answer(b"<html>Log in</html>", Content_Type="text/html")), ["malformed"]),
        (raw(as_json({"error": echo})), ["malformed"]),
        (raw(answer(b'{"choices"', Content_Length=500)), ["unreachable"] * 2),
        (status(400, echo), ["bad_request"]),
        (status(401, echo), ["unauthorized"]),
        (status(404), ["not_found"]),
        (status(429), ["rate_limited"] * 2),
        (status(500, echo), ["server_error"] * 2),
    ]
    for step, expected in faults:
        provider.script(step)
        talk = await converse()
        earlier = len(await outcomes(talk))
        turn = await talk.say(DOUBTFUL)
        assert (await outcomes(talk))[earlier:] == expected
        assert set(turn.shown) == WATCHES
        assert "sk-very-secret" not in json.dumps(turn.events) + caplog.text
    assert "refused the key" in caplog.text
    assert (await talk.cart(), await talk.orders()) == ({}, [])


async def test_pitfall_18_a_hang_ends_at_the_timeout(converse, provider, profiles):
    profiles("[read]\ntimeout = 0.2")
    provider.script(provider.hang)
    talk = await converse()
    assert set((await talk.say(DOUBTFUL)).shown) == WATCHES
    assert await outcomes(talk) == ["timeout"]


async def test_pitfall_18_no_call_or_a_broken_one_is_a_fault_and_is_never_sent_back(
    converse, provider, profiles
):
    profiles('[read]\nmethod = "function_calling"')
    provider.script(
        Reply("Hello!"),
        Reply(tool_calls=[("Requests", "{broken!")], finish="tool_calls"),
        Reply(tool_calls=[("Requests", form(SUNSCREEN)[:-3])], finish="length"),
    )
    talk = await converse()
    for _ in range(3):
        assert set((await talk.say(DOUBTFUL)).shown) == WATCHES
    assert await outcomes(talk) == ["no_tool_call", "malformed", "cut_off"]
    assert "broken!" not in json.dumps(provider.requests)


@pytest.mark.parametrize("method", ["json_mode", "json_schema", "function_calling"])
async def test_pitfall_17_each_method_reads(method, converse, provider, profiles):
    profiles(f'[read]\nmethod = "{method}"')
    provider.script(reads(SUNSCREEN))
    assert set((await (await converse()).say(NEED)).shown) == SUNSCREENS
    [request] = provider.requests
    assert "json" in request["messages"][0]["content"]
    assert request.get("tool_choice") == ("required" if method == "function_calling" else None)
    assert "parallel_tool_calls" not in request
    wanted = {"json_mode": "json_object", "json_schema": "json_schema"}.get(method)
    assert request.get("response_format", {}).get("type") == wanted


async def test_each_example_sends_its_extra_body(converse, provider, settings):
    assert len(EXAMPLES) == 5
    provider.script(reads(SUNSCREEN))
    for settings.model_profiles in EXAMPLES:
        [route] = load_routes(settings)["read"]
        assert str(route.url) == provider.url
        assert set((await (await converse()).say(NEED)).shown) == SUNSCREENS
        assert route.profile.extra_body.items() <= provider.requests[-1].items()
        assert "tool_choice" not in provider.requests[-1]


async def test_pitfall_8_the_reading_stays_out_of_the_token_stream(talk, provider):
    provider.script(reads(SUNSCREEN))
    stream = talk.graph.astream(
        {"messages": [("user", NEED)]}, talk.config, context=talk.context, stream_mode="messages"
    )
    [said] = [
        message.text async for message, _ in stream if message.text and message.type != "tool"
    ]
    assert said.startswith("Here is what I found for sunscreen.")


async def test_a_retry_can_succeed(talk, provider):
    provider.script(status(429), reads(SUNSCREEN))
    assert set((await talk.say(NEED)).shown) == SUNSCREENS
    assert await outcomes(talk) == ["rate_limited", "answered"]


async def test_no_retry_begins_after_the_deadline(converse, provider, profiles, monkeypatch):
    monkeypatch.setattr("agent_graph.llm.gateway.RETRY_SECONDS", 600)
    profiles("[read]\ntimeout = 200\nretries = 3")
    provider.script(status(429), reads(SUNSCREEN))
    talk = await converse()
    await talk.say(NEED)
    assert await outcomes(talk) == ["rate_limited"]


async def test_the_fallback_answers_and_never_sees_the_first_key(
    converse, provider, profiles, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-secret")
    monkeypatch.setenv("SPARE_KEY", "sk-spare")
    async with scripted_provider() as spare:
        at_spare = f'base_url = "{spare.url}"\nmodel = "spare"\nretries = 0\n'
        keyed = f'{at_spare}key_variable = "SPARE_KEY"'
        profiles(f"[read.fallback]\n{at_spare}[read.fallback.fallback]\n{keyed}")
        spare.script(status(401), reads(SUNSCREEN))
        talk = await converse()
        assert set((await talk.say(NEED)).shown) == SUNSCREENS
    assert "Bearer sk-very-secret" in provider.heads[0]
    assert "sk-" not in spare.heads[0]
    assert "Bearer sk-spare" in spare.heads[1]
    last, *failed = await talk.context.gateway.calls.latest(9)
    assert (last.model, last.is_fallback, last.fell_back) == ("spare", True, False)
    assert [call.fell_back for call in failed] == [True] * 3


async def test_a_dead_provider_is_left_alone_but_a_poor_answer_is_no_outage(talk, provider):
    provider.script(Reply("nonsense"))
    await talk.say(*[DOUBTFUL] * FAILURES_TO_OPEN)
    assert await talk.context.gateway.why_unavailable() is None
    provider.script(status(500))
    assert set((await talk.say(*[DOUBTFUL] * 4)).shown) == WATCHES
    assert len(provider.requests) == 2 * FAILURES_TO_OPEN
    assert "failing" in await talk.context.gateway.why_unavailable()


def test_an_open_breaker_tries_one_call_in_each_period():
    now = [0]
    breaker = Breaker(lambda: now[0])
    for _ in range(FAILURES_TO_OPEN):
        assert breaker.admits()
        breaker.record(failed=True)
    assert not breaker.admits()
    now[0] += OPEN_SECONDS
    assert [breaker.admits(), breaker.admits()] == [True, False]
    breaker.record(failed=False)
    assert [breaker.admits(), breaker.admits()] == [True, True]


async def test_a_spent_budget_switches_to_the_rules_until_next_month(
    converse, provider, profiles, settings, shop
):
    profiles(f"[read]\n{PRICES}")
    settings.monthly_budget = Decimal("0.005")
    provider.script(Reply("paid for, though cut off", finish="length"), reads())
    talk = await converse()
    assert set((await talk.say(*[DOUBTFUL] * 3)).shown) == WATCHES
    assert await outcomes(talk) == ["cut_off", "answered"]
    assert "budget" in await talk.context.gateway.why_unavailable()
    await shop.database.execute("UPDATE model_spending SET month = month - interval '1 month'")
    await talk.say(DOUBTFUL)
    assert len(provider.requests) == 3


async def test_a_shoppers_limit_counts_cancelled_calls_and_binds_no_other(
    converse, provider, settings, shop
):
    async def is_asked():
        return provider.requests

    settings.shopper_daily_calls = 1
    provider.script(provider.hang, reads(SUNSCREEN))
    talk = await converse()
    turn = asyncio.create_task(talk.say(NEED))
    await eventually(is_asked)
    turn.cancel()
    await asyncio.wait([turn])
    await talk.say(NEED)
    assert await outcomes(talk) == ["unfinished"]
    await shop.database.execute("UPDATE model_calls SET shopper_id = 'another'")
    assert set((await talk.say(NEED)).shown) == SUNSCREENS


async def test_new_guests_do_not_lift_the_shops_limit_on_calls(provider, converse, shop, settings):
    settings.daily_calls = 1
    provider.script(reads(SUNSCREEN))
    talk = await converse()
    await talk.say(NEED)
    await shop.database.execute("UPDATE model_calls SET shopper_id = 'another'")
    await talk.say(NEED)
    assert len(provider.requests) == 1


async def test_without_a_model_there_is_no_gateway(shop, settings, profiles):
    profiles('[read]\nmodel = "large"')
    settings.model, settings.openai_base_url = None, "not an address"
    assert await open_gateway(shop) is None


def test_a_faulty_setting_is_named_and_no_key_is_repeated(settings, profiles):
    for text, named in [
        ("[raed]", "raed"),
        ('[read]\napi_key = "sk-pasted"', "api_key"),
        ('[read]\nkey_variable = "sk-pasted"', "key_variable"),
        ("[read]\napi_key = sk-pasted", "line 2"),
        ('[read]\nkey_variable = "NO_SUCH_KEY"', "NO_SUCH_KEY"),
        ("[read]\ntimeout = 0", "timeout"),
    ]:
        profiles(text)
        with pytest.raises(SetupError, match=named) as refusal:
            load_routes(settings)
        assert "sk-pasted" not in str(refusal.value)
    profiles(f"[read]\n{PRICES}[read.fallback]\nmodel = 'unpriced'")
    settings.monthly_budget = Decimal(5)
    with pytest.raises(SetupError, match="price of unpriced"):
        load_routes(settings)


async def test_the_scripted_server_streams_text_and_tool_calls(provider):
    provider.script(Reply("One moment, please.", [("look", '{"at": 1}')]))
    model = ChatOpenAI(model="small", base_url=provider.url, api_key="none", stream_usage=True)
    first, *rest = [chunk async for chunk in model.astream("hello")]
    whole = sum(rest, first)
    assert (whole.text, whole.tool_calls[0]["args"]) == ("One moment, please.", {"at": 1})
    assert whole.usage_metadata["total_tokens"] == 1050
