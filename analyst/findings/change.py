"""The change between two periods, and what each part contributed to it."""

from collections.abc import Iterator
from decimal import Decimal

from analyst.arithmetic import shares
from analyst.semantics import semantics
from analyst.sql.compiler import SIDES
from analyst.sql.results import Cell, Result, plain
from analyst.state import Case
from analyst.wording import figure, filters, name_of_period

NAMED_PARTS = 3


def compared_in(result: Result) -> list[str]:
    """The figures that it has a column before and a column after of."""
    if len(set(result.columns)) < len(result.columns):
        return []
    names = [c.removesuffix(SIDES[0]) for c in result.columns if c.endswith(SIDES[0])]
    numeric = set(filter(result.is_numeric, result.columns))
    return [name for name in names if {name + side for side in SIDES} <= numeric]


def explain_change(case: Case, result: Result) -> tuple[Result, list[str]]:
    """The result with each row's change and its share of the whole, and what that shows."""
    names = compared_in(result)
    keys = result.columns[: result.columns.index(names[0] + SIDES[0])]
    whole = case.whole if keys else result
    findings = list(_overall(case, whole, names)) if whole else []
    adds_up = semantics().adds_up(names[0], keys) if case.is_by_rules else not result.is_cut
    if keys and adds_up and whole:
        result = _with_the_rest(case, result, whole, len(keys))
    changes = _changes(result, names[0])
    added: dict[str, list[Cell]] = {"change": list(map(plain, changes))}
    if keys and adds_up:
        parts = [change or Decimal() for change in changes]
        if percentages := shares(parts):
            added["share_of_change"] = list(map(plain, percentages))
        findings.append(_largest(case, names[0], [row[: len(keys)] for row in result.rows], parts))
    elif keys:
        findings.append(case.voice.say("no_sum", name=case.voice.name_of(names[0])))
    rows = [[*row, *more] for row, *more in zip(result.rows, *added.values(), strict=True)]
    return result.model_copy(update={"columns": [*result.columns, *added], "rows": rows}), findings


def _changes(result: Result, name: str) -> list[Decimal | None]:
    """An average of nothing is unknown, and so is its change."""
    metric = semantics().metrics.get(name)
    befores, afters = (result.column(name + side) for side in SIDES)
    return [
        None
        if metric and not metric.counts and None in (before, after)
        else Decimal(str(after or 0)) - Decimal(str(before or 0))
        for before, after in zip(befores, afters, strict=True)
    ]


def _with_the_rest(case: Case, result: Result, whole: Result, keys: int) -> Result:
    """A last row for what a limit left out, so that the rows still add up to the whole."""
    if not (result.is_cut or len(result.rows) == case.request.limit):
        return result
    rest: list[Cell] = [case.voice.say("rest")] * keys
    for column in result.columns[keys:]:
        adds_up = semantics().adds_up(column.rpartition("_")[0], result.columns[:keys])
        left = whole.amounts(column)[0] - sum(result.amounts(column))
        rest.append(plain(left) if adds_up else None)
    return result.model_copy(update={"rows": [*result.rows, rest]})


def _overall(case: Case, whole: Result, names: list[str]) -> Iterator[str]:
    say = case.voice.say
    if case.is_by_rules:
        earlier, later = map(name_of_period, case.request.periods)
        scope = "".join(say("comma") + each for each in filters(case))
        yield say("compared", earlier=earlier, later=later, scope=scope)
    for name in names:
        before, after = (whole.column(name + side)[0] for side in SIDES)
        change = _changes(whole, name)[0]
        yield say(
            "changed",
            name=case.voice.name_of(name),
            before=figure(case, name, before),
            after=figure(case, name, after),
            change=figure(case, name, change, signed=True),
        )
        if before and change:
            yield say("percent", percent=f"{change / abs(Decimal(str(before))):+.1%}")


def _largest(case: Case, name: str, keys: list[list[Cell]], changes: list[Decimal]) -> str:
    parts = sorted(zip(keys, changes, strict=True), key=lambda part: -abs(part[1]))
    named = (
        f"{' / '.join(map(str, key))} {figure(case, name, change, signed=True)}"
        for key, change in parts[:NAMED_PARTS]
    )
    return case.voice.say("contributions", parts=case.voice.say("comma").join(named))
