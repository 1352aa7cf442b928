from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shop.infra.errors import InvalidError


def priced(*prices):
    return "id;title;price\n" + "".join(f"{n};Lamp;{price}\n" for n, price in enumerate(prices))


@pytest.mark.parametrize(
    ("prices", "options", "amounts"),
    [
        (["1,800", "9.99"], {}, [1800, 9.99]),
        (["1.800", "0,5", "1.299,00"], {}, [1800, 0.5, 1299]),
        (["1,800", "0,5"], {}, [1.8, 0.5]),
        (["1,800"], {"decimal_mark": "."}, [1800]),
        (["¥1,800", "1200円"], {"currency": "JPY"}, [1800, 1200]),
        (["$1200", "1 200.5", "1'200.50", "12,-"], {}, [1200, 1200.5, 1200.5, 12]),
        (["168元/罐", "5 each", "12,50 / Stk."], {}, [168, 5, 12.5]),
        (["", "N/A", "面议", "0"], {}, [None, None, None, 0]),
    ],
)
def test_the_column_decides_what_a_price_leaves_open(read, prices, options, amounts):
    assert read(priced(*prices), **options).prices == amounts


@pytest.mark.parametrize(
    ("prices", "cause"),
    [
        (["5", "1,800"], "row 3: the price '1,800' may be 1800 or 1.800.*--decimal-mark"),
        (["1.800", "0,5", "9.99"], "row 2: the price '1.800' may be"),
        (["¥100"], "may be CNY or JPY: give --currency"),
        (["5 EUR", "$5"], r"row 3: its currency is \$, but the shop's is EUR.* --retire"),
    ],
)
def test_an_ambiguous_price_is_refused(read, prices, cause):
    with pytest.raises(InvalidError, match=cause):
        read(priced(*prices))


@pytest.mark.parametrize(
    "price", ["-5", "10-20", "5k", "1e3", "1,2,3", "12万", "(5)", "5/kg", "#REF!"]
)
def test_what_is_no_price_skips_its_row(read, price):
    assert read(priced("5", price)).skips == [f"row 3: {price!r} is not a price"]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.integers(1, 10**9), min_size=1, max_size=4),
    st.sampled_from(["en_US", "de_DE", "fr_FR", "de_CH", "en_IN", "pt_BR", "sv_SE"]),
)
def test_prices_are_read_as_any_locale_writes_them(read, cents, locale):
    amounts = [Decimal(amount) / 100 for amount in cents]
    written = (format_currency(amount, "EUR", locale=locale) for amount in amounts)
    assert read(priced(*written)).prices == list(map(float, amounts))
