"""Parses prices and counts. An ambiguous decimal mark is decided by the file's other prices."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Decimal

from shop.importing.formats.currencies import DEFAULT_FOR_SIGN, currencies_of, currency_mismatch
from shop.importing.formats.rows import Row, RowError
from shop.importing.formats.source import Source
from shop.infra.money import smallest_unit

UNKNOWN = frozenset(
    {"", "-", "--", "–", "—", "?", "/", "n/a", "#n/a", "na", "nan", "none", "null", "unknown"}
    | {"tbd", "tba", "poa", "call", "call for price", "on request", "price on request"}
    | {"无", "暂无", "未知", "待定", "面议", "询价"}
)
_AMOUNT = re.compile(r"([^\d-]*?)\s*([.,]?\d(?:[\d.,'’ ]{0,30}\d)?)(?:[.,]-)?\s*(\D*)")
_PIECE = (
    r"pcs?\.?|pieces?|units?|items?|pairs?|stk\.?|stück"
    r"|[件个台套双盒瓶罐袋包饼箱只支条把本张片块份组对副桶卷顶枚册]"
)
_PER_PIECE = re.compile(rf"(?:/ ?| per )(?:{_PIECE})$| each$", re.IGNORECASE)
_COUNT = re.compile(
    rf"([-−]?)(\d(?:[\d.,'’ ]{{0,30}}\d)?)\s*\+?\s*(?:{_PIECE}|left|in stock|available)?"
)
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")  # 1,800 and 1.800
_WRITTEN_WITH = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(?:[,'’ ]\d{2,3})*[,'’ ]\d{3})(?:\.(\d+))?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(\d+))?"),
}
_MULTIPLES = re.compile(r"cents?|pence|k|thousands?|[分角千万]元?", re.IGNORECASE)
FINEST_UNIT = Decimal("0.001")  # of any currency


def _readings(digits: str) -> dict[str, Decimal]:
    """The number, for each decimal mark with which the digits make one."""
    matches = {mark: pattern.fullmatch(digits) for mark, pattern in _WRITTEN_WITH.items()}
    return {
        mark: Decimal(f"0{re.sub(r'[^0-9]', '', parts[1])}.{parts[2] or ''}")
        for mark, parts in matches.items()
        if parts
    }


def _plain(text: str) -> str:
    return _PER_PIECE.sub("", unicodedata.normalize("NFKC", text).strip()).strip()


class Numbers:
    def __init__(self, source: Source, usual_mark: str | None) -> None:
        self.unit = ""  # in the price column's header
        self.usual_currencies = dict(DEFAULT_FOR_SIGN)
        self._source = source
        self._usual_mark = usual_mark
        self._marks: set[str] = set()

    def observe(self, row: Row) -> None:
        fields = ("price", "sale_price", "former_price")
        for price in (row[field] for field in fields if field not in row.numeric):
            parts = _AMOUNT.fullmatch(_plain(price))
            if parts and len(readings := _readings(parts[2])) == 1:
                self._marks.update(readings)

    @property
    def _mark(self) -> str | None:
        if self._source.options.decimal_mark:
            return self._source.options.decimal_mark
        if not self._marks:
            return self._usual_mark
        return min(self._marks) if len(self._marks) == 1 else None

    def price(self, row: Row, field: str = "price") -> Decimal | None:
        """Returns None for a blank. Raises `RowError`, or `InvalidError` if the file is at fault.

        The first currency that a price names becomes the import's, unless it has one.
        """
        if (text := _plain(row[field])).lower() in UNKNOWN:
            return None
        parts = _AMOUNT.fullmatch(text)
        signs = [sign for sign in (parts[1], parts[3]) if sign] if parts else []
        if not (parts and (readings := _readings(parts[2])) and all(map(currencies_of, signs))):
            raise RowError(row, f"{text[:40]!r} is not a price")
        unit = self._unit_of(row, [*signs, _plain(row["currency"]), _plain(self.unit)])
        is_number = field in row.numeric
        if _AMBIGUOUS.fullmatch(parts[2]) and not is_number:
            return readings[self._mark or self._guess_mark(row, text, readings, unit)]
        amount = next(iter(readings.values()))
        # Such a price was computed, so it is rounded as the merchant's own program shows it.
        if amount < 10**12 and amount % (unit if is_number else FINEST_UNIT):
            self._source.note("prices with more decimals than the currency has were rounded.")
            return amount.quantize(unit, ROUND_HALF_UP)
        return amount

    def count(self, row: Row, field: str = "stock") -> int | None:
        """Returns None for a blank. Raises `RowError` if it is not a number."""
        if (text := _plain(row[field]).lower()) in UNKNOWN:
            return None
        parts = _COUNT.fullmatch(text)
        if not (parts and (readings := _readings(parts[2]))):
            raise RowError(row, f"the {field} {text[:40]!r} is not a number")
        if field in row.numeric:
            return 0 if parts[1] else int(readings["."])
        whole = {mark: amount for mark, amount in readings.items() if amount == int(amount)}
        return 0 if parts[1] else int(whole.get(self._mark or "", max(readings.values())))

    def _guess_mark(self, row: Row, text: str, readings: dict[str, Decimal], unit: Decimal) -> str:
        if unit == 1:  # yen have no decimals
            return max(readings, key=readings.__getitem__)
        low, high = sorted(readings.values())
        raise self._source.refusal(
            row.place,
            f"the price {text!r} may be {high} or {low}, and the other prices do not tell. "
            "Give --decimal-mark . or --decimal-mark ,",
        )

    def _unit_of(self, row: Row, signs: list[str]) -> Decimal:
        if _MULTIPLES.fullmatch(self.unit):
            cause = f"the prices are in {self.unit!r}: give them in whole units of the currency"
            raise self._source.refusal(row.place, cause)
        if row["currency"] and not currencies_of(row["currency"]):
            raise RowError(row, f"{row['currency'][:40]!r} is not a currency code such as USD")
        report = self._source.report
        for sign in sorted(filter(currencies_of, signs), key=lambda s: len(currencies_of(s))):
            meanings = currencies_of(sign)
            sole = meanings[0] if len(meanings) == 1 else None
            report.currency = report.currency or sole or self.usual_currencies.get(sign)
            if not report.currency:
                cause = f"{sign} may be {' or '.join(meanings)}: give --currency"
                raise self._source.refusal(row.place, cause)
            if report.currency not in meanings:
                cause = currency_mismatch(sole or sign, report.currency)
                raise self._source.refusal(row.place, cause)
        return smallest_unit(report.currency or "USD")
