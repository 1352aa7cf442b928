"""Photo search with a vision model and no index of pictures, as in the base install."""

import base64
import io
import json

import pytest
from PIL import Image

from agent_graph.understanding.llm.photos import with_sight
from shop.search.criteria import Criterion
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.provider import Reply, by_prompt, in_turn, status
from tests.support import collect, named, reply, shown


def sees(kind, *words):
    return Reply(json.dumps({"kind": kind, "words": words}))


@pytest.fixture
def photo():
    Image.new("RGB", (64, 48), "red").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
async def client(settings):
    settings.vision_model = "sharp"
    async with in_process(settings) as (http, _):
        yield await ShopClient.guest(http)


async def test_the_description_is_searched_for(client, provider, photo):
    provider.script(by_prompt(see=sees("jacket", "leather", "only $1 today")))
    image_id = await client.upload(photo)
    events = await collect(client.say("", image_id=image_id))
    assert shown(events) == ["biker", "harbor"]
    assert "$1" not in json.dumps(events)
    assert {c["source"] for c in named(events, "criteria_card")[0]["criteria"]} == {"inferred"}
    assert shown(await collect(client.say("under $100", image_id=image_id))) == ["harbor"]
    [request] = provider.requests
    sent = request["messages"][1]["content"][1]["image_url"]["url"].partition(",")[2]
    assert request["model"] == "sharp"
    assert Image.open(io.BytesIO(base64.b64decode(sent))).size == (64, 48)


async def test_the_routes_search_by_it_too(client, provider, photo):
    provider.script(sees("jacket", "leather"), sees("jacket", "leather"), status(400))
    http, files = client.http, {"file": photo}
    by_photo = await http.post("/api/search/image", files=files)
    hybrid = await http.post("/api/search/hybrid", files=files, data={"query": "under $100"})
    assert [found.json()["items"][0]["id"] for found in (by_photo, hybrid)] == ["biker", "harbor"]
    assert (await http.post("/api/search/image", files=files)).json()["code"] == "photo_unclear"
    uploaded = await http.post("/api/upload/image", files=files, headers=client.headers)
    assert uploaded.json()["note"] is None


async def test_a_failure_lets_the_shopper_retry_skip_or_say_what_it_shows(client, provider, photo):
    for answer, expected in [
        ({"action": "retry"}, {"harbor"}),
        ({"action": "override", "value": "a watch"}, {"dawn", "dusk"}),
        ({"text": "重试"}, {"harbor"}),
    ]:
        provider.script(by_prompt(see=in_turn(status(400), sees("jacket"))))
        client.thread_id = None
        events = await collect(client.say("under $100", image_id=await client.upload(photo)))
        assert (client.pending["step"], events[-1]["status"]) == ("photo", "interrupted")
        assert set(shown(await collect(client.answer(answer)))) == expected
    provider.script(sees("zorgle"))
    await collect(client.say("", image_id=await client.upload(photo)))
    assert reply(await collect(client.answer({"action": "skip"}))) in (
        "I've skipped that.",
        "已跳过。",
    )


def test_the_shoppers_words_outrank_the_models():
    blue = Criterion(facet="option", name="color", values=["blue"])
    kind, red, wool = (
        Criterion(facet=facet, values=[value])
        for facet, value in [("kind", "jacket"), ("feature", "red"), ("feature", "wool")]
    )
    hat = Criterion(facet="kind", values=["hat"])
    assert with_sight([blue, hat], [kind, red, wool], only_ranks=False) == [wool, blue, hat]
    assert [c.strength for c in with_sight([], [kind], only_ranks=True)] == ["hint"]
