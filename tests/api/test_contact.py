from pydantic import AnyUrl

from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.support import collect, reply


async def test_a_shopper_who_asks_for_a_person_is_told_where_one_is(settings):
    settings.contact_url = AnyUrl("mailto:help@example.com")
    async with in_process(settings) as (http, _):
        client = await ShopClient.guest(http)
        for message in ("let me talk to a person", "Can I speak to a human?", "我要转人工"):
            assert reply(await collect(client.say(message))).endswith("help@example.com")


async def test_no_contact_is_made_up(client):
    assert "no way to reach" in reply(await collect(client.say("customer service please")))
