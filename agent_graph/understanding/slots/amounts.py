"""Reads numbers as budgets, ratings and measures: "under $60", "4 stars and up", 两公斤以内."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from string import digits
from typing import Literal

from agent_graph.roles import Roles
from agent_graph.understanding.slots.spans import Span
from shop.search.criteria import Criterion
from shop.text.atoms import key_of
from shop.text.dictionaries import is_abbreviation
from shop.text.spans import NOTHING, any_has, at

Bound = Literal["max", "min", "around", "range", "some_more"]

AROUND = Decimal("0.2")
SAME_MEASURE = Decimal("0.05")  # a 15.6-inch screen is a 15-inch one
MOST_STARS = 5
REACH = 7  # spans between a number and a word that governs it
_OPPOSITE: dict[Bound, Bound] = {"max": "min", "min": "max"}
_PASSED_OVER: Roles = (
    "filler",
    "currency",
    "to",
    "of",
    "a",
    "the",
    "is",
    "my",
    "want",
    "take",
    "for",
    "change",
    "keep",
    "put",
    "it",
    "can",
    "anything",
    "one",
    "in",
    "with",
    "which",
)


@dataclass
class _Amount:
    start: int
    end: int
    low: Decimal
    high: Decimal | None
    bound: Bound | None = None
    suffix: Span = NOTHING  # its currency, unit or stars
    is_money: bool = False
    is_rating: bool = False
    subject: Span = NOTHING  # what is measured


def take_amounts(spans: Sequence[Span], currency: str) -> tuple[list[Criterion], list[Span]]:
    """The criteria found, and the spans with a blank in place of each span used."""
    rest = list(spans)
    criteria: list[Criterion] = []
    guessed: list[Criterion] = []
    for index in range(len(rest)):
        if amount := _limit_on_a_scale(rest, index):
            criteria.append(_measure(amount, _label(rest, amount)))
            rest[amount.start : amount.end] = [NOTHING] * (amount.end - amount.start)
        elif _starts_amount(rest, index):
            amount = _extent(rest, index, currency)
            _look_ahead(rest, amount)
            _look_back(rest, amount)
            _heed_refusal(rest, amount)
            if criterion := _criterion(rest, amount):
                is_guess = criterion.facet == "price" and not amount.is_money
                (guessed if is_guess else criteria).append(criterion)
                rest[amount.start : amount.end] = [NOTHING] * (amount.end - amount.start)
    # Beside "over $20", a bare "between 500 and 1000" is about something else.
    prices = [criterion for criterion in criteria if criterion.facet == "price"]
    return [
        *criteria,
        *(guess for guess in guessed if all(_completes(guess, p) for p in prices)),
    ], rest


def _completes(guess: Criterion, price: Criterion) -> bool:
    """Whether one bound completes the other, as in "over 20 but under $50"."""
    lows, highs = (
        [x for x in pair if x is not None]
        for pair in ((guess.minimum, price.minimum), (guess.maximum, price.maximum))
    )
    return len(lows) == len(highs) == 1 and lows[0] < highs[0]


def _limit_on_a_scale(spans: Sequence[Span], index: int) -> _Amount | None:
    """An abbreviation of the shop's and its figure, with a bound: "at least SPF 50", SPF50以上."""
    span, after = spans[index], at(spans, index + 1)
    name = span.text.rstrip(digits).rstrip()
    figure = span.text.removeprefix(name)
    number = Decimal(figure) if figure else after.number
    is_scale = span.is_content and span.in_prose and not (span.is_kind or span.named("brand"))
    if number is None or not (is_scale and is_abbreviation(name)):
        return None
    amount = _Amount(index, index + (1 if figure else 2), number, None, subject=Span(name))
    _take_suffix(spans, amount, "")
    _look_ahead(spans, amount)
    _look_back(spans, amount)
    return amount if amount.bound and not amount.is_money and amount.suffix is NOTHING else None


def _starts_amount(spans: Sequence[Span], index: int) -> bool:
    span, before = spans[index], at(spans, index - 1)
    is_pronoun = span.has("one") and not at(spans, index + 1).unit and not before.has("bound")
    return span.number is not None and not span.has("position") and not is_pronoun


def _extent(spans: Sequence[Span], index: int, currency: str) -> _Amount:
    first = spans[index]
    assert first.number is not None
    amount = _Amount(index, index + 1, first.number, first.up_to)
    _take_suffix(spans, amount, currency)
    link, second_at = at(spans, amount.end), amount.end + 1
    second_at += at(spans, second_at).has("currency")
    second = at(spans, second_at).number
    is_between = link.has("and") and any_has(spans[max(index - 3, 0) : index], "between")
    if second is not None and (link.has("through") or is_between):
        amount.low, amount.high = _share_scale(amount.low, second, spans[second_at])
        amount.end = second_at + 1
        _take_suffix(spans, amount, currency)
    if amount.high is not None:
        amount.bound = "range"
    return amount


def _share_scale(low: Decimal, high: Decimal, spelt: Span) -> tuple[Decimal, Decimal]:
    """In "1-2k" and 两到三千, the first number borrows the second's thousand."""
    while spelt.text[-1].isalpha() and high >= 100 and 0 < low < 10**4 and low * 10 < high:
        low *= 10
    return min(low, high), max(low, high)


def _take_suffix(spans: Sequence[Span], amount: _Amount, currency: str) -> None:
    if at(spans, amount.end).roles.get("bound_after") == "some_more":
        amount.bound, amount.end = "some_more", amount.end + 1
    elif at(spans, amount.end).text == "+":
        amount.bound, amount.end = "min", amount.end + 1
    suffix = at(spans, amount.end)
    # Pounds are money only where the shop's money is pounds.
    is_money = suffix.has("currency") or suffix.roles.get("currency_or_unit") == currency
    if is_money or suffix.unit or suffix.has("stars"):
        amount.suffix, amount.end = suffix, amount.end + 1
        amount.is_money, amount.is_rating = is_money, suffix.has("stars")


def _look_ahead(spans: Sequence[Span], amount: _Amount) -> None:
    index = amount.end
    while (span := at(spans, index)) is not NOTHING:
        if bound := span.roles.get("bound_after"):
            amount.bound = amount.bound if amount.bound == "range" else _as_bound(bound)
        elif _names_money(span):
            amount.is_money = True
        elif amount.suffix.unit and _is_subject(span) and amount.subject is NOTHING:
            amount.subject = span
        elif not span.has("of", "of_modifier", "with"):
            return
        index += 1
        if not span.has("of", "of_modifier", "with"):
            amount.end = index


def _look_back(spans: Sequence[Span], amount: _Amount) -> None:
    stated_before = False
    for index in range(amount.start - 1, max(amount.start - 1 - REACH, -1), -1):
        span = spans[index]
        if span.has("bound") and not stated_before:
            stated_before = True
            amount.bound = amount.bound if amount.high else _as_bound(span.roles["bound"])
        elif span.roles.get("bound") == "max" and amount.bound == "around":
            amount.bound = "max"  # "up to about 70"
        elif span.has("not", "dont") and stated_before and amount.bound in _OPPOSITE:
            amount.bound = _OPPOSITE[amount.bound]
        elif span.has("currency") or _names_money(span):
            amount.is_money |= not (amount.suffix.unit or amount.is_rating)
        elif span.roles.get("facet") == "rating":
            amount.is_rating = not amount.is_money
        elif _is_subject(span) and amount.subject is NOTHING and not amount.is_money:
            amount.subject = span
        elif span.has(*_PASSED_OVER) or span.is_everyday:
            continue
        elif not span.has("between", "bound"):
            return
        amount.start = index


def _heed_refusal(spans: Sequence[Span], amount: _Amount) -> None:
    """A refused minimum is a maximum: "over 200 is too much", 两百以上的不考虑."""
    following = range(amount.end, len(spans))
    index = next(
        (i for i in following if not spans[i].has("of_modifier", "filler", "is", "all")), -1
    )
    verdict, after = at(spans, index), at(spans, index + 1)
    is_refused = verdict.has("not_after") and (
        not after.text or after.shape == "mark" or after.has("filler")
    )
    if amount.bound == "min" and (is_refused or (verdict.has("too_dear"))):
        amount.bound, amount.end = "max", index + 1


def _as_bound(name: str) -> Bound:
    bounds: dict[str, Bound] = {"max": "max", "min": "min", "around": "around"}
    return bounds.get(name, "some_more")


def _names_money(span: Span) -> bool:
    return span.roles.get("facet") == "price"


def _is_subject(span: Span) -> bool:
    is_property = span.concept("property") or span.named("attribute") or span.has("measured")
    return (
        bool(is_property)
        and not span.has("facet")
        and (span.concept("property") is not None or not span.is_kind)
    )


def _label(spans: Sequence[Span], amount: _Amount) -> str:
    said = [span for span in spans[amount.start : amount.end] if span is not NOTHING]
    return ("" if any(s.shape == "han" for s in said) else " ").join(span.text for span in said)


def _criterion(spans: Sequence[Span], amount: _Amount) -> Criterion | None:
    label = _label(spans, amount)
    if amount.is_rating and amount.low <= MOST_STARS:
        # Nobody expects "five stars" to rule out 4.8.
        return Criterion(facet="rating", minimum=min(amount.low, Decimal("4.5")), label=label)
    if not amount.is_money and (amount.suffix.unit or _is_plain_figure(spans, amount)):
        return _measure(amount, label)
    if not amount.is_money and amount.bound and (noun := _counted_noun(spans, amount)):
        minimum, maximum = _limits(amount, amount.bound, AROUND)
        amount.end += 1
        return Criterion(
            facet="measure",
            name=key_of(noun.text),
            minimum=minimum,
            maximum=maximum,
            strength="preferred",
            label=f"{label} {noun.text}",
        )
    if amount.is_money or (amount.bound and not _is_another_figure(spans, amount)):
        minimum, maximum = _limits(amount, amount.bound or "max", AROUND)
        bounds = {"minimum": minimum, "maximum": maximum, "is_rough": amount.bound == "around"}
        return Criterion(facet="price", label=label, **bounds)
    return None


def _is_plain_figure(spans: Sequence[Span], amount: _Amount) -> bool:
    """As in "SPF 50": an attribute's name, then a number that counts nothing else."""
    return amount.subject is not NOTHING and not at(spans, amount.end).has("counter", "size_after")


def _counted_noun(spans: Sequence[Span], amount: _Amount) -> Span | None:
    """The unit of "at least 800 lumens" or "3 ports or more", which no glossary lists."""
    noun = at(spans, amount.end)
    is_noun = noun.has("people") or (noun.is_content and not (noun.is_kind or noun.concepts))
    is_plural = noun.has("people") or (key_of(noun.text) != noun.text and noun.shape == "word")
    return noun if is_noun and is_plural and spans[amount.end - 1].number is not None else None


def _is_another_figure(spans: Sequence[Span], amount: _Amount) -> bool:
    """There is no budget in "size 8-10", "aged 8 to 9" or 三个以上."""
    before, last, after = at(spans, amount.start - 1), spans[amount.end - 1], at(spans, amount.end)
    is_counted = last.number is not None and after.has("counter", "size_after")
    return is_counted or any_has([before, after], "figure") or before.roles.get("facet") == "size"


def _limits(amount: _Amount, bound: Bound, slack: Decimal) -> tuple[Decimal | None, Decimal | None]:
    value = amount.low
    limits: dict[Bound, tuple[Decimal | None, Decimal | None]] = {
        "max": (None, value),
        "min": (value, None),
        "range": (value, amount.high),
        "around": (value * (1 - slack), value * (1 + slack)),
        "some_more": (value, value + Decimal(10) ** value.adjusted()),  # 两百多 is 200 to 300
    }
    return limits[bound]


def _measure(amount: _Amount, label: str) -> Criterion:
    unit = amount.suffix.unit
    factor = Decimal(str(unit.factor)) if unit else 1
    slack = AROUND if amount.bound else SAME_MEASURE
    minimum, maximum = _limits(amount, amount.bound or "around", slack)
    subject = amount.subject
    measured = subject.roles.get("measured") or subject.text
    return Criterion(
        facet="measure",
        name=unit.dimension if unit else "",
        values=[measured] if measured else [],
        minimum=minimum and minimum * factor,
        maximum=maximum and maximum * factor,
        strength="required" if amount.bound else "preferred",
        label=label,
    )
