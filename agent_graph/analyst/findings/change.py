"""The change between two periods, and what each part contributed to it."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from agent_graph.analyst.arithmetic import shares
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.sql.compiler import SIDES
from agent_graph.analyst.sql.results import Cell, Result, plain
from agent_graph.analyst.state import Case
from agent_graph.analyst.wording import figure, filters, name_of_period

NAMED_PARTS = 3


class Part(NamedTuple):
    label: str
    change: Decimal


def compared_in(result: Result) -> list[str]:
    """The figures that it has a column before and a column after of."""
    if len(set(result.columns)) < len(result.columns):
        return []
    names = [c.removesuffix(SIDES[0]) for c in result.columns if c.endswith(SIDES[0])]
    figures = {c for c in result.columns if result.is_numeric(c) or not any(result.column(c))}
    return [name for name in names if {name + side for side in SIDES} <= figures]


def explain_change(case: Case, result: Result) -> tuple[Result, list[str]]:
    """The result with each row's change and its share of the whole, and what that shows."""
    names = compared_in(result)
    keys = result.columns[: result.columns.index(names[0] + SIDES[0])]
    whole = case.whole if keys else result
    findings = list(_overall(case, whole, names)) if whole and whole.rows else []
    adds_up = semantics().adds_up(names[0], keys) if case.is_by_rules else not result.is_cut
    if keys and adds_up and whole:
        result = _with_the_rest(case, result, whole, len(keys))
    changes = _changes(result, names[0])
    result = result.adding(change=changes)
    if not (keys and result.rows):
        return result, findings
    labels = (" / ".join(map(str, row[: len(keys)])) for row in result.rows)
    parts = [
        Part(label, change or Decimal()) for label, change in zip(labels, changes, strict=True)
    ]
    if case.is_by_rules and case.request.order == "most":
        findings += _furthest(case, names[0], parts[0])
    if not adds_up:
        return result, [*findings, case.voice.say("no_sum", name=case.voice.name_of(names[0]))]
    if percentages := shares([part.change for part in parts]):
        result = result.adding(share_of_change=percentages)
    return result, [*findings, _largest(case, names[0], parts)]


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
        difference = figure(case, name, change, signed=True)
        if before and change:
            percent = f"{change / abs(Decimal(str(before))):+.1%}"
            difference = say("percent", change=difference, percent=percent)
        yield say(
            "changed",
            name=case.voice.name_of(name),
            before=figure(case, name, before),
            after=figure(case, name, after),
            change=difference,
        )


def _furthest(case: Case, name: str, first: Part) -> Iterator[str]:
    """Answers "what grew most?", by which the rows are ordered."""
    if (direction := case.request.direction) in ("up", "down"):
        has_moved = first.change > 0 if direction == "up" else first.change < 0
        change = figure(case, name, first.change, signed=True)
        reply = f"{direction}" if has_moved else f"none_{direction}"
        yield case.voice.say(reply, part=first.label, change=change)


def _largest(case: Case, name: str, parts: list[Part]) -> str:
    largest = sorted(parts, key=lambda part: -abs(part.change))[:NAMED_PARTS]
    named = (f"{part.label} {figure(case, name, part.change, signed=True)}" for part in largest)
    return case.voice.say("contributions", parts=case.voice.listed(named))
