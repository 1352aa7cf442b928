"""The change between two periods, and what each part contributed to it."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from agent_graph.analyst.arithmetic import shares
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.sql.compiler import SUFFIXES
from agent_graph.analyst.sql.results import Cell, Result, to_cell
from agent_graph.analyst.state import Case
from agent_graph.analyst.wording import describe_filters, format_figure, name_of_period

NAMED_PARTS = 3


class Part(NamedTuple):
    label: str
    change: Decimal


def compared_metrics(result: Result) -> list[str]:
    """The metrics for which the result has both a `_before` and an `_after` column."""
    if len(set(result.columns)) < len(result.columns):
        return []
    names = [c.removesuffix(SUFFIXES[0]) for c in result.columns if c.endswith(SUFFIXES[0])]
    figures = {c for c in result.columns if result.is_numeric(c) or not any(result.column(c))}
    return [name for name in names if {name + side for side in SUFFIXES} <= figures]


def explain_change(case: Case, result: Result) -> tuple[Result, list[str]]:
    """Adds each row's change and its share of the total change, and words the findings."""
    names = compared_metrics(result)
    keys = result.columns[: result.columns.index(names[0] + SUFFIXES[0])]
    whole = case.whole if keys else result
    findings = list(_describe_overall(case, whole, names)) if whole and whole.rows else []
    adds_up = semantics().adds_up(names[0], keys) if case.is_by_rules else not result.is_cut
    if keys and adds_up and whole:
        result = _add_remainder_row(case, result, whole, len(keys))
    changes = _changes(result, names[0])
    result = result.with_columns(change=changes)
    if not (keys and result.rows):
        return result, findings
    labels = (" / ".join(map(str, row[: len(keys)])) for row in result.rows)
    parts = [
        Part(label, change or Decimal()) for label, change in zip(labels, changes, strict=True)
    ]
    if case.is_by_rules and case.request.order == "most":
        findings += _describe_top_mover(case, names[0], parts[0])
    if not adds_up:
        return result, [*findings, case.voice.say("no_sum", name=case.voice.name_of(names[0]))]
    if percentages := shares([part.change for part in parts]):
        result = result.with_columns(share_of_change=percentages)
    return result, [*findings, _describe_contributions(case, names[0], parts)]


def _changes(result: Result, name: str) -> list[Decimal | None]:
    """A missing sum counts as 0. A missing average is unknown, so its change is None."""
    metric = semantics().metrics.get(name)
    befores, afters = (result.column(name + side) for side in SUFFIXES)
    return [
        None
        if metric and not metric.counts and None in (before, after)
        else Decimal(str(after or 0)) - Decimal(str(before or 0))
        for before, after in zip(befores, afters, strict=True)
    ]


def _add_remainder_row(case: Case, result: Result, whole: Result, keys: int) -> Result:
    """A last row for what a limit left out, so that the rows still add up to the whole."""
    if not (result.is_cut or len(result.rows) == case.request.limit):
        return result
    rest: list[Cell] = [case.voice.say("rest")] * keys
    for column in result.columns[keys:]:
        adds_up = semantics().adds_up(column.rpartition("_")[0], result.columns[:keys])
        left = whole.amounts(column)[0] - sum(result.amounts(column))
        rest.append(to_cell(left) if adds_up else None)
    return result.model_copy(update={"rows": [*result.rows, rest]})


def _describe_overall(case: Case, whole: Result, names: list[str]) -> Iterator[str]:
    say = case.voice.say
    if case.is_by_rules:
        earlier, later = map(name_of_period, case.request.periods)
        scope = "".join(say("comma") + each for each in describe_filters(case))
        yield say("compared", earlier=earlier, later=later, scope=scope)
    for name in names:
        before, after = (whole.column(name + side)[0] for side in SUFFIXES)
        change = _changes(whole, name)[0]
        difference = format_figure(case, name, change, signed=True)
        if before and change:
            percent = f"{change / abs(Decimal(str(before))):+.1%}"
            difference = say("percent", change=difference, percent=percent)
        yield say(
            "changed",
            name=case.voice.name_of(name),
            before=format_figure(case, name, before),
            after=format_figure(case, name, after),
            change=difference,
        )


def _describe_top_mover(case: Case, name: str, first: Part) -> Iterator[str]:
    """Answers "what grew most?", by which the rows are ordered."""
    if (direction := case.request.direction) in ("up", "down"):
        has_moved = first.change > 0 if direction == "up" else first.change < 0
        change = format_figure(case, name, first.change, signed=True)
        reply = f"{direction}" if has_moved else f"none_{direction}"
        yield case.voice.say(reply, part=first.label, change=change)


def _describe_contributions(case: Case, name: str, parts: list[Part]) -> str:
    largest = sorted(parts, key=lambda part: -abs(part.change))[:NAMED_PARTS]
    named = (f"{p.label} {format_figure(case, name, p.change, signed=True)}" for p in largest)
    return case.voice.say("contributions", parts=case.voice.join(named))
