"""Builds a request from a question's tags and dates, its skills, and the request before it."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from analyst.periods import Period
from analyst.reading.dates import Dated, find_dates
from analyst.reading.tagging import Names, Tag, in_digits, tags_of
from analyst.request import Lack, Request
from analyst.semantics import semantics
from analyst.skills import skills

# In "orders that were cancelled", the orders are not a second figure.
NARROWER = {
    "orders": {"cancelled_orders", "expired_orders", "cancellation_rate", "all_orders"},
    "searches": {"failed_searches", "failed_search_rate"},
    "units": {"stock"},
}


@dataclass(frozen=True)
class Reading:
    request: Request
    skills: list[str]
    unknown: list[str]  # words
    lacks: Lack | None
    follows_up: bool
    asks_to_write: bool


def read(
    text: str, today: date, names: Names, earlier: Request | None, *, is_answer: bool = False
) -> Reading:
    """`earlier` is the last request, or the unfinished one that `text` is the answer to."""
    text = in_digits(text)
    try:
        dated, is_bad_date = find_dates(text, today), False
    except (ValueError, OverflowError):
        dated, is_bad_date = Dated(text, [], None), True
    tags = list(tags_of(dated.rest, names))
    roles, chosen = {tag.role for tag in tags}, _values(tags, "skill")
    said = _said(tags, dated)
    follows_up = _continues(tags, said, is_answer=is_answer)
    if earlier and follows_up:
        said = _on_top_of(earlier, said, roles)
    request = _with_defaults(said, chosen)
    if dated.span and not (request.compares or "versus" in roles):
        request.periods = [dated.span]
    _settle_periods(request, roles)
    is_vague = is_bad_date or ("vague" in roles and not dated.periods)
    unknown = _values(tags, "unknown") + _values(tags, "number")[bool(said.get("limit")) :]
    lacks = _lack(request, is_vague)
    return Reading(request, chosen, unknown, lacks, follows_up, "write" in roles)


def _values(tags: list[Tag], role: str) -> list[str]:
    return list(dict.fromkeys(tag.value for tag in tags if tag.role == role))


def _said(tags: list[Tag], dated: Dated) -> dict[str, Any]:
    """The fields of a request that the words themselves fill."""
    said: dict[str, Any] = {
        "metrics": _values(tags, "metric") or _values(tags, "hint"),
        "by": _values(tags, "dimension"),
        "grain": next(iter(_values(tags, "grain")), None),
        "periods": dated.periods,
        "order": next(iter(_values(tags, "order")), None),
        "limit": _limit(tags),
        **_filters(tags),
    }
    # "The Home category" picks one, and asks for no split.
    said["by"] = [name for name in said["by"] if len(said["only"].get(name, ())) != 1]
    said["by"] += [n for n, picked in said["only"].items() if picked[1:] and n not in said["by"]]
    return {field: value for field, value in said.items() if value}


def _limit(tags: list[Tag]) -> int | None:
    numbers = [int(number) for number in _values(tags, "number") if len(number) < 5]
    ranks = any(tag.role == "order" for tag in tags) or any(
        skills()[name].defaults.order for name in _values(tags, "skill")
    )
    return numbers[0] if numbers and ranks else None


def _filters(tags: list[Tag]) -> dict[str, dict[str, list[str]]]:
    filters: dict[str, dict[str, list[str]]] = {"only": {}, "without": {}}
    side = "only"
    for tag in tags:
        if tag.role in semantics().dimensions:
            filters[side].setdefault(tag.role, []).append(tag.value)
        elif tag.role == "without":
            side = "without"
        elif tag.role not in ("filler", "opener", "dimension"):
            side = "only"
    return filters


def _continues(tags: list[Tag], said: dict[str, Any], *, is_answer: bool) -> bool:
    wanted = (skills()[name].defaults for name in _values(tags, "skill"))
    has_subject = "metrics" in said or any(each.metrics and not each.compares for each in wanted)
    is_whole = has_subject and bool(said.keys() - {"metrics"} or _values(tags, "skill"))
    if is_answer:
        return not is_whole
    is_marked = any(tag.role == "again" for tag in tags) or (tags and tags[0].role == "opener")
    if has_subject:
        return bool(is_marked) and not ("periods" in said and said.keys() & {"by", "grain"})
    says_something = said or any(t.role not in ("filler", "unknown", "again") for t in tags)
    return bool(says_something) and len(said.get("periods", ())) < 2 + bool(is_marked)


def _on_top_of(earlier: Request, said: dict[str, Any], roles: set[str]) -> dict[str, Any]:
    kept = {field: value for field, value in earlier if value}
    dropped: set[str] = set()
    if "all_time" in roles or "vague" in roles:
        dropped |= {"periods", "compares"}
    if said.keys() & {"by", "grain"}:  # another split
        dropped |= {"by", "grain", "limit", "order"}
    if "grain" in said and earlier.compares and earlier.periods:
        kept["periods"] = [Period(start=earlier.periods[0].start, end=earlier.periods[-1].end)]
        dropped.add("compares")
    if "versus" in roles and len(said.get("periods", ())) == 1:
        said = said | {"periods": earlier.periods[-1:] + said["periods"]}
    if "year_before" in roles:
        kept["periods"] = earlier.periods[-1:]
    if "without" in said:
        dropped.add("only")
    return {field: value for field, value in kept.items() if field not in dropped} | said


def _with_defaults(said: dict[str, Any], chosen: list[str]) -> Request:
    request = Request(**said)
    for defaults in (skills()[name].defaults for name in chosen):
        narrower = set().union(*(NARROWER.get(metric, ()) for metric in request.metrics))
        if not request.metrics or narrower & set(defaults.metrics):
            request.metrics = request.metrics + defaults.metrics
        if not request.keys:
            request.limit = request.limit or defaults.limit
            fits = all(semantics().splits(m, name) for m in request.metrics for name in defaults.by)
            request.by = list(defaults.by) if fits else []
        request.grain = request.grain or defaults.grain
        request.order = request.order or defaults.order
        request.compares |= defaults.compares
    named = set(request.metrics)
    request.metrics = [m for m in request.metrics if not named & NARROWER.get(m, set())]
    if "status" in request.by:  # of which cancelled is one
        request.metrics = ["all_orders" if m == "orders" else m for m in request.metrics]
    return request


def _settle_periods(request: Request, roles: set[str]) -> None:
    periods = sorted(request.periods, key=lambda period: period.start)
    request.compares |= len(periods) == 2 or "year_before" in roles
    if request.grain and len(periods) < 2 and "year_before" not in roles:
        request.compares = False  # growth by month is a trend
    if request.compares:
        request.grain = None
        if len(periods) == 1:
            is_yearly = "year_before" in roles
            periods.insert(0, periods[0].moved("year", -1) if is_yearly else periods[0].previous())
    request.periods = periods


def _lack(request: Request, is_vague: bool) -> Lack | None:
    if not request.metrics:
        return "metric"
    if request.compares and not request.periods:
        return "periods"
    return "period" if is_vague else None
