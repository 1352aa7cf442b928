"""How the `retrieval` tool node and the `plan` subgraph are drawn, streamed and stored."""

import psycopg
import pytest
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.prebuilt import ToolNode
from langgraph.store.postgres.aio import AsyncPostgresStore

from agent_graph.graph import build_graph
from tests.support import RETRIEVAL

PLAN = "put together a watch and a mug"
PLAN_NODES = ["draft_plan", "edit_plan", "search_catalog", "choose_products", "present_plan"]


def stream(talk, message, *modes):
    """As Studio runs the graph: on a saver that is given a checkpoint after every step."""
    pool = talk.shop.database.pool
    graph = build_graph().compile(AsyncPostgresSaver(pool), store=AsyncPostgresStore(pool))
    start = {"messages": [("user", message)]}
    return graph.astream(
        start, talk.config, context=talk.context, stream_mode=list(modes), subgraphs=True
    )


def break_search(monkeypatch, error):
    async def find(*_):
        raise error

    monkeypatch.setattr("tools.catalog.find", find)


def test_the_drawing_has_the_tool_node_and_the_steps_of_a_plan():
    drawn = build_graph().compile().get_graph(xray=True)
    tool_node = drawn.nodes["retrieval"].data
    assert isinstance(tool_node, ToolNode)
    assert {tool.metadata["effect"] for tool in tool_node.tools_by_name.values()} == {"read"}
    edges = {(edge.source, edge.target) for edge in drawn.edges}
    assert {("prepare_retrieval", "retrieval"), ("retrieval", "present_results")} <= edges
    assert {f"plan:{node}" for node in PLAN_NODES} <= set(drawn.nodes)


async def test_retrieval_answers_the_tool_call_of_the_node_before_it(talk):
    updates = {}
    async for _, _, update in stream(talk, "watches", "updates"):
        updates |= update
    [call] = updates["prepare_retrieval"]["tool_messages"][0].tool_calls
    [result] = updates["retrieval"]["tool_messages"]
    assert (call["name"], call["id"]) == ("search_products", result.tool_call_id)
    assert updates["present_results"]["memory"]["lists"] == [result.text.split(", ")]


async def test_a_plan_streams_its_steps_and_events_from_within(talk):
    within = [
        chunk["event"] if mode == "custom" else next(iter(chunk))
        async for namespace, mode, chunk in stream(talk, PLAN, "custom", "updates")
        if namespace and namespace[0].startswith("plan:")
    ]
    searching = ["tool", "tool", "search_catalog"]
    assert within == ["draft_plan", *searching, "choose_products", "plan_card", "present_plan"]


@pytest.mark.parametrize("message", ["watches", PLAN])
async def test_no_tool_traffic_is_checkpointed(talk, message):
    async for _ in stream(talk, message, "updates"):
        pass
    saved = [each async for each in AsyncPostgresSaver(talk.shop.database.pool).alist(talk.config)]
    assert len(saved) > len(RETRIEVAL)
    assert "search_products" not in repr(saved)


async def test_each_product_asked_about_is_fetched_and_then_shown(talk):
    turn = await talk.say("watches", "compare the first and the second", "tell me about both")
    events = [event["event"] for event in turn.events if event["event"] != "text_delta"]
    assert events == ["thinking", "tool", "tool", "product_card", "product_card"]


async def test_a_search_that_earlier_wishes_block_is_made_once_more(talk):
    turn = await talk.say("jackets under $5", "red jackets")
    assert turn.path == ["intent", *RETRIEVAL, *RETRIEVAL[1:], "respond"]
    assert turn.shown == ["harbor"]


@pytest.mark.parametrize("message", ["watches", PLAN])
async def test_a_failed_search_can_be_retried(talk, monkeypatch, message):
    with monkeypatch.context() as patch:
        break_search(patch, RuntimeError("The index is gone"))
        assert (await talk.say(message)).question["step"] == "search"
    turn = await talk.resume({"action": "retry"})
    assert turn.shown or turn.event("plan_card")["items"]


@pytest.mark.parametrize("message", ["watches", PLAN])
async def test_a_database_outage_ends_the_run_so_that_it_is_replayed(talk, monkeypatch, message):
    break_search(monkeypatch, psycopg.OperationalError())
    with pytest.raises(psycopg.OperationalError):
        await talk.say(message)
