"""Which currency the sign beside a price stands for."""

import unicodedata

from babel.numbers import is_currency

_DOLLARS = "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP BRL"
# If the shop's own currency is among a sign's meanings, the sign means that one.
_MEANINGS = {
    "$": _DOLLARS,
    "¥": "CNY JPY",
    "KR": "SEK NOK DKK ISK",
    "RS": "INR PKR LKR NPR",
    "元": "CNY TWD HKD",
    **dict.fromkeys(["RMB", "人民币", "CN¥", "块"], "CNY"),
    **dict.fromkeys(["US$", "美元"], "USD"),
    **dict.fromkeys(["€", "EURO", "EUROS", "欧元"], "EUR"),
    **dict.fromkeys(["円", "JP¥", "日元"], "JPY"),
    "£": "GBP",
    "₹": "INR",
    "₩": "KRW",
    "₽": "RUB",
    "₺": "TRY",
    "₫": "VND",
    "฿": "THB",
    "₱": "PHP",
    "₪": "ILS",
    "₴": "UAH",
    "ZŁ": "PLN",
    "KČ": "CZK",
    "FT": "HUF",
    "FR": "CHF",
    "R$": "BRL",
    "A$": "AUD",
    "AU$": "AUD",
    "C$": "CAD",
    "CA$": "CAD",
    "NZ$": "NZD",
    "HK$": "HKD",
    "NT$": "TWD",
    "S$": "SGD",
    "MX$": "MXN",
    "RM": "MYR",
    "RP": "IDR",
}
# For the other signs with several meanings, the merchant must say.
DEFAULT_FOR_SIGN = {"$": "USD", "元": "CNY"}


def currency_mismatch(stated: str, current: str) -> str:
    return (
        f"its currency is {stated}, but the shop's is {current}. A shop has one currency: "
        "to change it, import the whole catalogue with --currency and --retire"
    )


def currencies_of(sign: str) -> list[str]:
    sign = unicodedata.normalize("NFKC", sign).upper().strip(" .")
    if sign in _MEANINGS:
        return _MEANINGS[sign].split()
    return [sign] if len(sign) == 3 and is_currency(sign) else []
