import asyncio
import os
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from langgraph_sdk import get_client

from shopgraph.evaluation.server import free_port
from tests.support import eventually


@pytest.fixture
async def studio(home, tmp_path):
    # In a folder of its own, since the server keeps its threads in the current one.
    shutil.copy(Path(__file__).parents[2] / "langgraph.json", tmp_path)
    port = free_port()
    process = await asyncio.create_subprocess_exec(
        Path(sys.executable).with_name("langgraph"),
        *("dev", "--no-browser", "--no-reload", "--port", str(port)),
        cwd=tmp_path,
        env={
            **os.environ,
            **home,
            "LANGGRAPH_CLI_NO_ANALYTICS": "1",
            "LANGGRAPH_NO_VERSION_CHECK": "true",
        },
        start_new_session=True,
    )
    client = get_client(url=f"http://127.0.0.1:{port}")

    async def is_up():
        assert process.returncode is None
        with suppress(httpx.TransportError):
            return await client.assistants.search()

    try:
        await eventually(is_up, seconds=120)
        yield client
    finally:
        await client.aclose()
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


async def test_studio_searches_pauses_and_resumes_with_no_hand_made_context(studio):
    [assistant] = await studio.assistants.search(graph_id="shopgraph")
    schemas = await studio.assistants.get_schemas(assistant["assistant_id"])
    assert "messages" in schemas["input_schema"]["properties"]
    thread_id = (await studio.threads.create())["thread_id"]

    def say(text):
        message = {"type": "human", "content": [{"type": "text", "text": text}]}
        return studio.runs.wait(thread_id, "shopgraph", input={"messages": [message]})

    def resume(answer):
        return studio.runs.wait(thread_id, "shopgraph", command={"resume": answer})

    [pause] = (await say("I need something"))["__interrupt__"]
    assert pause["value"]["event"] == "clarification"
    assert len((await resume("a cleanser under $30"))["memory"]["lists"][0]) == 5
    [pause] = (await say("add the first and check out, 谢谢"))["__interrupt__"]
    total = pause["value"]["quote"]["total"]["amount"]
    assert (
        f"is placed, for ${total}" in (await resume({"approve": True}))["messages"][-1]["content"]
    )

    drawn = await studio.assistants.get_graph(assistant["assistant_id"], xray=True)
    assert {"retrieval", "plan:choose_products"} <= {node["id"] for node in drawn["nodes"]}
    planning = {"messages": [{"type": "human", "content": "put together a tent and a lantern"}]}
    parts = studio.runs.stream(
        thread_id, "shopgraph", input=planning, stream_mode="updates", stream_subgraphs=True
    )
    within = {node async for part in parts if "|plan:" in part.event for node in part.data}
    assert within == {"draft_plan", "search_catalog", "choose_products", "present_plan"}

    thread_id = (await studio.threads.create())["thread_id"]
    asked = {"messages": [{"type": "human", "content": "by category, please"}]}
    [pause] = (await studio.runs.wait(thread_id, "analyst", input=asked))["__interrupt__"]
    assert pause["value"]["question"] == "Which figure do you mean?"
    answered = await studio.runs.wait(thread_id, "analyst", command={"resume": "revenue"})
    assert "Highest in revenue: Skin Care" in answered["messages"][-1]["content"]
