"""Removing a criteria chip."""

import pytest

from tests.support import collect, named, shown


def criteria(events):
    [card] = named(events, "criteria_card")
    return [criterion | {"label": ""} for criterion in card["criteria"]]  # in any language


async def lift(client, criterion):
    body = {"message": "Add the first", "thread_id": client.thread_id, "lift": criterion}
    return (await client.call("POST", "/api/chat", body))["events"]


@pytest.mark.parametrize(
    ("messages", "facet"),
    [
        (["red jackets"], "kind"),
        (["jackets for women"], "audience"),
        (["Norra watches"], "brand"),
        (["waterproof watches under $100"], "feature"),
        (["jackets, not leather"], "feature"),
        (["red jackets under $100"], "option"),
        (["watches under 50 g"], "measure"),
        (["watches rated 4 stars or more"], "rating"),
        (["watches", "not the first one"], "product"),
        (["I wear size L", "jackets"], "option"),
        (["50美元以内的手表"], "price"),
        (["不要红色的夹克"], "option"),
    ],
)
async def test_that_criterion_goes_and_the_others_stay(client, messages, facet):
    for message in messages:
        before = await collect(client.say(message))
    [lifted] = [criterion for criterion in criteria(before) if criterion["facet"] == facet]

    after = await lift(client, lifted)

    assert criteria(after) == [criterion for criterion in criteria(before) if criterion != lifted]
    assert set(shown(after)) >= set(shown(before)) != set()
    assert not named(after, "cart_action")


async def test_the_next_message_is_read_as_usual(client):
    await lift(client, criteria(await collect(client.say("watches under $50")))[-1])
    assert shown(await collect(client.say("mugs"))) == ["mug"]
