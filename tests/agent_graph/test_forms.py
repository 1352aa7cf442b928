"""One question for all the sizes and colours that are missing."""

import pytest

from tests.support import set_variant

TWO = "add the Biker Jacket and the Trail Shoes"
BOTH = {"biker-M-Black": 1, "trail-42-Blue": 1}


def asked(turn):
    return [(field["group"], field["options"]) for field in turn.question["fields"]]


async def test_text_answers_the_whole_form(talk):
    for answer in (
        "Jacket: M and Shoes: 42",
        "M and 42",
        "42, medium",
        "M / 42",
        "jacket m shoes 42",
        "M for the jacket 42 for the shoes",
        "first one M, second one 42",
        "L, no wait, M, and 41, actually 42",
        "夹克M，鞋子42码",
    ):
        talk.new_thread()
        assert (await talk.say(TWO, answer)).question is None, answer
        assert await talk.cart() == BOTH, answer
        await talk.say("empty my cart")


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ({"text": "medium for the jacket"}, ""),
        ({"text": "jacket M. do the shoes run small?"}, ""),
        ({"text": "夹克M，鞋子39"}, "没有39"),
        ({"text": "M, 41 and a half"}, "doesn't come in 41.5"),
        ({"fields": {"1.size": "M"}}, ""),
        ({"fields": {"1.size": "M", "2.size": "huge"}}, "doesn't come in huge"),
    ],
)
async def test_only_what_is_missing_is_asked_again(talk, answer, reply):
    await talk.say(TWO)
    turn = await talk.resume(answer)
    [field] = turn.question["fields"]
    assert (field["options"], await talk.cart()) == (["41", "42"], {})
    assert reply in turn.reply
    assert (field["error"] or "") == turn.reply
    await talk.say("42")
    assert await talk.cart() == BOTH


async def test_only_what_is_in_stock_is_offered(talk, shop):
    for color in ("Red", "Black"):
        await set_variant(shop, f"harbor-S-{color}", stock=0)
    turn = await talk.say("add the Harbor Jacket")
    assert asked(turn) == [("Harbor Jacket", ["M", "L"]), ("Harbor Jacket", ["Red", "Black"])]
    pairs = [tuple(combination.values()) for combination in turn.question["combinations"]]
    assert pairs == [("M", "Red"), ("M", "Black"), ("L", "Black")]

    turn = await talk.resume({"fields": {"1.size": "L", "1.color": "Red"}})
    assert turn.reply == "Harbor Jacket (L, Red) is sold out."
    assert asked(turn) == [("Harbor Jacket (L)", ["Black"])]
    await talk.say("M in red, then")
    assert await talk.cart() == {"harbor-M-Red": 1}


async def test_one_reference_to_two_products_takes_a_size_for_each(talk):
    await talk.say("jackets", "add both", "the biker in L, and the harbor in small, any colour")
    assert await talk.cart() == {"biker-L-Black": 1, "harbor-S-Red": 1}


async def test_a_chinese_form_is_answered_in_its_own_words(talk):
    turn = await talk.say("把Harbor Jacket加入购物车")
    assert turn.question["fields"][1]["options"] == ["红色", "黑色"]
    turn = await talk.resume({"fields": {"1.size": "M", "1.color": "黑色"}})
    assert (turn.reply[:3], await talk.cart()) == ("已加入", {"harbor-M-Black": 1})


async def test_checkout_waits_for_the_answer(talk):
    turn = await talk.say(TWO, "check out", "check out")
    assert "empty" not in turn.reply
    assert len(asked(turn)) == 2
    turn = await talk.say("M and 42")
    assert turn.question["quote"]["total"]["amount"] == "300.00"
    assert (await talk.resume({"approve": True})).question is None
    assert len(await talk.orders()) == 1


async def test_an_item_can_be_left_out_or_counted(talk):
    await talk.say(TWO, "two of the jacket in M, forget the shoes")
    assert await talk.cart() == {"biker-M-Black": 2}
    await talk.say("empty my cart", TWO, "鞋子不要了，夹克要L")
    assert await talk.cart() == {"biker-L-Black": 1}


async def test_another_request_is_no_answer(talk):
    for message in ("do you have it in M?", "show me red mugs", "set a timer for 42 minutes"):
        talk.new_thread()
        await talk.say("add the Biker Jacket in M and the Trail Shoes", message)
        assert await talk.cart() == {}, message
