"""Coupons and addresses, by kind of phrasing."""

import pytest

from agent_graph.acts import Amend, Chat
from agent_graph.events import Clarification, FormField
from agent_graph.questions import WhatAddress
from agent_graph.situation import Situation
from agent_graph.state import Memory
from agent_graph.understanding.keyless.terms import read_coupon_or_address
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots.tagger import spans_of
from shop.checkout.address_fields import Delivery
from tests.agent_graph.test_reader import VOCABULARY
from tests.reading import classifier_for

STORED = Delivery(name="Ann Lee", contact="07700 900412", address="12 Elm Road, York")


def form_of(delivery):
    fields = [FormField(name=name, label=name, value=value) for name, value in delivery]
    prompt = Clarification(question="Where?", options=[], fields=fields)
    return WhatAddress(prompt=prompt, checks_out=True)


ASKED, CORRECTING = form_of(Delivery()), form_of(STORED)


def acts(message, question=None, takes_addresses=True):
    situation = Situation(VOCABULARY, "cart", has_topic=True, has_lines=True)
    sent = Message(message, spans_of(message, VOCABULARY), situation, Memory(), question)
    reading = read_coupon_or_address(sent, classifier_for(message, sent.spans), takes_addresses)
    return reading and reading.acts


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("use code SAVE10", "SAVE10"),
        ("Can I use coupon code save10?", "save10"),
        ("please apply the promo code welcome", "welcome"),
        ("add code SAVE10 to my cart", "SAVE10"),
        ("I have a coupon, XMAS-24", "XMAS-24"),
        ("my discount code is 'WELCOME'", "WELCOME"),
        ("apply the SAVE10 voucher", "SAVE10"),
        ("remove the coupon and use code B2B", "B2B"),
        ("USE CODE WELCOME", "WELCOME"),
        ("用优惠码 SAVE10", "SAVE10"),
        ("我的优惠券是ｓａｖｅ１０", "save10"),
        ("可以用SAVE10这个优惠码吗？", "SAVE10"),
        ("remove the coupon", ""),
        ("take the discount off", ""),
        ("don't use code SAVE10", ""),
        ("去掉优惠码", ""),
        ("把优惠券取消吧", ""),
        ("不要用优惠码 SAVE10", ""),
    ],
)
def test_coupons(message, code):
    assert acts(message) == [Amend(coupon=code)]


@pytest.mark.parametrize(
    "message",
    [
        "do you have a coupon?",
        "give me a discount of 20",
        "GIVE ME A DISCOUNT NOW",
        "how do I use a promo code?",
        "don't remove the coupon",
        "what if I use code SAVE10?",
        "a jacket for dress code BLACK",
        "my watch shows error code E4",
        "the watch with code AB123",
        "can I change the address after it has shipped?",
        "do you ship to 12 Elm Road?",
        "ship to Canada?",
        "有优惠券吗",
        "优惠码怎么用",
        "别去掉优惠码",
        "能寄到新疆吗",
    ],
)
def test_what_only_sounds_like_them(message):
    assert acts(message) is None


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("add the Dusk Watch and use code A1", ["edit_cart", Amend(coupon="A1")]),
        ("check out with code A1", [Amend(coupon="A1", checks_out=True)]),
        ("用优惠码A1结算", [Amend(coupon="A1", checks_out=True)]),
        ("use code A1 but don't check out yet", [Amend(coupon="A1")]),
        ("change the address", [Amend(lacks="address")]),
        ("I need to change my delivery address", [Amend(lacks="address")]),
        ("改一下收货地址", [Amend(lacks="address")]),
        ("forget my address", [Amend(address="")]),
        (
            "change the address to 5 Oak St, York",
            [Amend(lacks="address", address="5 Oak St, York")],
        ),
    ],
)
def test_requests_beside_and_about_them(message, expected):
    assert [act if isinstance(act, Amend) else act.act for act in acts(message)] == expected


def test_a_shop_that_takes_no_addresses_reads_none():
    assert acts("change the address", takes_addresses=False) is None


@pytest.mark.parametrize(
    ("message", "address"),
    [
        ("12 Watch Hill Road, Westerly, RI 02891", None),
        ("Ann Lee, Flat 2, 10 Cart Lane, Bath", None),
        ("Will Smith, 221B Baker Street London", None),
        ("Rose Cottage 2, Hay, Leeds LS1 4AB", None),
        ("Hauptstraße 5, 10115 Berlin", None),
        ("Ann Lee\n5 Oak St\nYork", "Ann Lee, 5 Oak St, York"),
        ("张三 13800138000 北京市朝阳区建国路88号2单元", None),
        ("广东省深圳市南山区科技园A栋 李四收", None),
        ("浙江省杭州市西湖区文三路 100 号", None),
    ],
)
def test_an_address_is_taken_when_one_is_asked_for(message, address):
    assert acts(message, ASKED) == [Amend(address=address or message, checks_out=True)]


@pytest.mark.parametrize(
    ("message", "draft"),
    [
        ("Via Roma 2, Milano", "Via Roma 2, Milano"),
        ("PO Box 12, Reno", "PO Box 12, Reno"),
        ("sure, it's 5 Oak St, York please", "5 Oak St, York"),
        ("寄到上海市徐汇区漕溪北路88号吧", "上海市徐汇区漕溪北路88号"),
    ],
)
def test_a_doubtful_one_is_put_in_the_form_to_be_checked(message, draft):
    assert acts(message, ASKED) == [Amend(address=draft, is_unsure=True, checks_out=True)]


@pytest.mark.parametrize(
    "message",
    [
        "21",
        "Flat 3, second floor",
        "postcode LS1 4AB",
        "change the house number to 21",
        "wrong number, 21 Baker Street, Leeds",
        "not 12 Elm Road, York",
        "门牌号改成21号",
        "地址错了北京市朝阳区建国路88号",
    ],
)
def test_a_remark_on_the_address_is_never_saved(message):
    [act] = acts(message, CORRECTING)
    assert act.lacks == "address" or act.is_unsure


@pytest.mark.parametrize(
    ("message", "changes"),
    [
        ("王芳", {"name": "王芳"}),
        ("Bob Ray", {"name": "Bob Ray"}),
        ("+44 7700 900999", {"contact": "+44 7700 900999"}),
        ("收件人：王芳 电话：13800138000", {"name": "王芳", "contact": "13800138000"}),
    ],
)
def test_text_can_fill_some_fields(message, changes):
    form = STORED.model_copy(update=changes)
    assert acts(message, CORRECTING) == [Amend(form=form, is_unsure=True, checks_out=True)]


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("Ann Lee, ann@example.com, 5 Oak St", ("Ann Lee", "ann@example.com", "5 Oak St")),
        ("Ann Lee, Flat 2, 5 Oak St", ("Ann Lee", "", "Flat 2, 5 Oak St")),
        ("5 Oak St, York", ("", "", "5 Oak St, York")),
        ("张三 13800138000 北京市建国路88号", ("张三", "13800138000", "北京市建国路88号")),
        ("北京市 朝阳区建国路88号", ("", "", "北京市 朝阳区建国路88号")),
    ],
)
def test_a_stored_line_fills_the_form(line, parts):
    assert tuple(Delivery.of(line).model_dump().values()) == parts


@pytest.mark.parametrize("message", ["never mind", "no", "cancel", "not now", "算了", "先不买了"])
def test_a_refusal_is_no_address(message):
    assert acts(message, ASKED) == [Chat(remark="not_ordering")]


@pytest.mark.parametrize(
    "message",
    [
        "show me watches under 50",
        "2 black road shoes",
        "make it 3",
        "add 2 of the mug, and remove the watch",
        "what's in my cart",
        "do you deliver to 5 Oak St, York?",
        "how long does delivery take?",
        "运费多少",
        "看看300元以内的手表",
    ],
)
def test_another_request_is_no_address(message):
    assert not any(isinstance(act, Amend) for act in acts(message, ASKED))


@pytest.mark.parametrize("message", ["yes", "London", "hmm"])
def test_too_little_is_asked_for_again(message):
    assert acts(message, ASKED) == [Amend(lacks="address", form=Delivery(), checks_out=True)]
