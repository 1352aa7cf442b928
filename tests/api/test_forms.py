"""Answers by fields over HTTP, and the forms for the address and the coupon."""

import pytest

from shop.cart.coupons import Coupon, Coupons
from shop.infra.settings import Settings
from shopgraph.client import ProblemError
from shopgraph.evaluation.scratch import in_process
from tests.personal_data import EXPORT, ME, holding
from tests.support import collect, named, reply

ANN = {"name": "Ann Lee", "contact": "07700 900412", "address": "12 Elm Road, York"}


@pytest.fixture
async def http(settings):
    ours = Settings(database_url=settings.database_url, text_model="off", require_address=True)
    async with in_process(ours) as (http, _):
        yield http


async def say(client, *messages):
    return [await collect(client.say(message)) for message in messages][-1]


async def fill(client, **fields):
    return await collect(client.answer({"fields": fields}))


def form(client, key="value"):
    return {field["name"]: field[key] for field in client.pending["fields"]}


async def test_an_answer_that_does_not_fit_leaves_the_question_open(client):
    await say(client, "add the Harbor Jacket")
    question = client.pending
    for fields, code in [({"size": "M"}, "wrong_answer"), ({"1.size": " "}, "invalid_request")]:
        with pytest.raises(ProblemError) as error:
            await fill(client, **fields)
        assert error.value.problem["code"] == code
    for _ in range(2):  # the repeat is a replay
        client.pending = question
        await fill(client, **{"1.size": "M", "1.color": "Red"})
    [line] = (await client.call("GET", "/api/cart"))["lines"]
    assert (line["variant_id"], line["quantity"]) == ("harbor-M-Red", 1)
    thread = await client.call("GET", f"/api/threads/{client.thread_id}")
    assert thread["messages"][2]["content"] == "M, Red"


async def test_a_correction_opens_the_form_and_changes_nothing(client):
    await say(client, "add the Dawn Watch and check out")
    await fill(client, **ANN)
    for correction in (
        "the address is wrong, it's 21 Baker Street, Leeds LS1 4AB",
        "change the house number to 21",
        "add Flat 3 to the address",
        "收件人改成王芳",
    ):
        assert client.pending["quote"]["address"] == ", ".join(ANN.values())
        assert client.pending["quote"]["total"]["amount"] == "43.00"
        for _ in range(2):
            await say(client, correction)
            assert form(client)["name"] == "Ann Lee", correction
        await say(client, "never mind", "check out", correction)
        assert form(client) == ANN
        await say(client, "check out")

    for correction in ("把12号改成21号", "change 12 to 21"):
        await say(client, "check out", correction)
        assert form(client) == ANN
    await fill(client, contact="ask next door", address="Flat 3\n12 Elm Road, York")
    assert [name for name, error in form(client, "error").items() if error] == ["contact"]
    await fill(client, contact="ann@example.com")
    [placed] = named(await say(client, "yes"), "order")
    assert placed["order"]["address"] == "Ann Lee, ann@example.com, Flat 3, 12 Elm Road, York"


async def test_what_is_typed_in_the_form_is_exported_and_erased(client, shop):
    await say(client, "add the Dawn Watch and check out")
    await fill(client, name="Zebedee", contact="not a number", address="3 Quince Lane, Bath")
    await fill(client, contact="zeb@example.com")
    marks = ["Zebedee", "not a number", "zeb@example.com", "Quince"]
    export = str(await client.call("GET", EXPORT))
    assert all(mark in export for mark in marks)
    assert not {"searches", "audit"} & await holding(shop, marks)
    await client.call("DELETE", ME)
    assert await holding(shop, [*marks, *(mark.encode().hex() for mark in marks)]) == set()


async def test_a_word_after_mention_of_a_coupon_is_the_code(client, shop):
    await Coupons(shop.database).put(Coupon(code="SAVE10", percent=10))
    events = await say(client, "add the Dawn Watch", "I have a discount code", "welcome")
    assert reply(events) == form(client, "error")["coupon"] == "There is no coupon WELCOME."
    assert "$38.70" in reply(await say(client, "save10"))
    assert client.pending is None
