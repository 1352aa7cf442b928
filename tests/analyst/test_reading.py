"""A question is read whole, or the analyst says which words it could not place."""

from datetime import date
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent_graph.analyst.language import languages, read_language
from agent_graph.analyst.periods import shifted
from agent_graph.analyst.reading.reader import read
from agent_graph.analyst.wording import name_of_period
from shop.text.phrases import word_list

TODAY = date(2026, 8, 20)
NAMES = {
    "category": ["Electronics", "Home"],
    "subcategory": ["Headphones"],
    "brand": ["Kelvane", "Fennow & Reed", "Ann's"],
}


def reading(*messages):
    earlier = None
    for message in messages:
        earlier = (result := read(message, TODAY, NAMES, earlier)).request
    return result


@pytest.mark.parametrize(
    ("words", "periods"),
    [
        ("in March", ["2026-03"]),
        ("in December", ["2025-12"]),
        ("last August", ["2025-08"]),
        ("yesterday's", ["2026-08-19"]),
        ("year-to-date", ["2026"]),
        ("for the month", ["2026-08"]),
        ("for the month of May", ["2026-05"]),
        ("since June", ["2026-06-01 – 2026-08-20"]),
        ("from November to February", ["2025-11-01 – 2026-02-28"]),
        ("Q4 vs Q3", ["2025 Q3", "2025 Q4"]),
        ("Q2 vs last year", ["2025 Q2", "2026 Q2"]),
        ("in July, year over year", ["2025-07", "2026-07"]),
        ("by month in Q1 and Q2", ["2026-01-01 – 2026-06-30"]),
        ("去年第三季度", ["2025 Q3"]),
        ("最近半年", ["2026-02-21 – 2026-08-20"]),
        ("1-3月", ["2026 Q1"]),
        ("七月和去年同期比", ["2025-07", "2026-07"]),
    ],
)
def test_periods(words, periods):
    result = reading(f"revenue {words}")
    assert (result.leftovers, result.lacks) == ([], None)
    assert list(map(name_of_period, result.request.periods)) == periods


@pytest.mark.parametrize(
    ("question", "leftovers"),
    [
        ("sales for Nike", ["nike"]),
        ("sales by country", ["country"]),
        ("revenue per customer", ["customer"]),
        ("revenue from cancelled orders", ["cancelled orders"]),
        ("orders not cancelled", ["not cancelled"]),
        ("orders over 2000", ["2000"]),
        ("best sellers over $50", ["50"]),
        ("orders > 3", ["> 3"]),
        ("revenue before March", ["before"]),
        ("revenue in summer 2025", ["summer"]),
        ("revenue by week and month", ["month"]),
        ("monthly revenue, 2024 vs 2026", ["monthly"]),
        ("highest revenue", ["highest"]),
        ("best and worst brands by revenue", ["worst"]),
        ("how many brands had sales", ["how many brands"]),
        ("share of order value by brand", ["share"]),
        ("revenue from things people did not find", ["not find"]),
        ("双十一的销售额", ["双十一"]),
        ("3月之前的销售额", ["之前"]),
        ("每个客户的销售额", ["客户"]),
        ("没有取消的订单", ["没有"]),
    ],
)
def test_no_word_is_dropped_in_silence(question, leftovers):
    assert reading(question).leftovers == leftovers


@pytest.mark.parametrize(
    ("question", "lacks"),
    [
        ("top products", "metric"),
        ("revenue lately", "period"),
        ("revenue on 30 February", "period"),
        ("revenue in the last 0 days", "period"),
        ("revenue in the last quarter of 2025", "period"),
        ("sales vs last year", "periods"),
        ("why are sales down?", "periods"),
        ("近期销量", "period"),
    ],
)
def test_what_is_unclear(question, lacks):
    assert reading(question).lacks == lacks


@pytest.mark.parametrize(
    ("messages", "same_as"),
    [
        (["Home revenue in May", "and June?"], "Home revenue in June"),
        (["Home revenue in May", "what about orders?"], "Home orders in May"),
        (["Home revenue in May", "vs April"], "Home revenue, April vs May"),
        (["Home revenue in May", "by category"], "revenue by category in May"),
        (["Home revenue in May", "only Kelvane"], "Kelvane Home revenue in May"),
        (["Home revenue in May", "what about Ann's?"], "Ann's revenue in May"),
        (["Home revenue in May", "products that sold best"], "best sellers"),
        (["revenue in May", "why?"], "why did revenue change in May, explain"),
        (["revenue without Home", "and without Electronics"], "revenue except Home or Electronics"),
        (["failed searches in May", "top brands"], "top brands"),
        (["五月各品牌销量", "那六月呢"], "units by brand in June"),
        (["worst month for cancellations"], "month with the most cancellations"),
        (["销售额最差的月份"], "month with the least revenue"),
        (["Fennow and Reed sales"], "revenue of Fennow & Reed"),
    ],
)
def test_two_ways_to_one_request(messages, same_as):
    result = reading(*messages)
    assert (result.request, result.leftovers) == (reading(same_as).request, [])


@pytest.mark.parametrize("language", languages().values(), ids=languages())
def test_every_option_that_is_offered_answers_its_question(language):
    for question, options in (("why are sales down?", "pairs"), ("sales lately", "periods")):
        unclear = reading(question)
        for option in word_list(language.say(options)):
            result = read(option, TODAY, NAMES, unclear.request, unclear.lacks)
            assert (result.lacks, result.leftovers) == (None, [])
            assert len(result.request.periods) == (2 if options == "pairs" else 1)


def test_an_unknown_figure_is_not_taken_for_the_one_before():
    assert reading("revenue in May", "profit in June").lacks == "metric"


@pytest.mark.parametrize("message", ["sales in 0001-01", "sales in the last 2000 years"])
def test_a_date_centuries_away_is_asked_about(message):
    assert reading(message).lacks == "period"


def test_a_month_back_from_a_day_that_february_lacks_begins_with_march():
    assert shifted(date(2026, 3, 31), "month", -1) == date(2026, 3, 1)


WORDS = [
    word_list(words)[0]
    for language in languages().values()
    for named in (language.words | language.filters).values()
    for words in (named.values() if isinstance(named, dict) else [named])
] + [
    "why",
    "grew",
    "trend",
    "best sellers",
    "Home",
    "May",
    "Q3",
    "to",
    "0001-01",
    "9999年",
    "5",
    "%",
]


@settings(max_examples=150)
@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join), min_size=1, max_size=2))
def test_any_words_give_a_request_or_a_question(messages):
    result = reading(*messages)
    request = result.request
    assert result.lacks or (request.metrics and request.compares >= (len(request.periods) == 2))
    assert result.lacks or not request.compares or len(request.periods) >= 2


def test_a_language_file_with_an_unknown_role_is_refused(tmp_path):
    text = (files("agent_graph.analyst") / "languages/en.yaml").read_text("utf-8")
    (path := tmp_path / "xx.yaml").write_text(text.replace(" pointer:", " pointr:"), "utf-8")
    with pytest.raises(ValueError, match=r"unknown roles: pointr$"):
        read_language(path)
