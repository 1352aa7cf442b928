"""Turns a request into SQL. Each view is summed by itself, and only the sums are joined."""

from collections.abc import Iterator
from typing import NamedTuple

from analyst.periods import Period
from analyst.request import Request
from analyst.semantics import semantics

SIDES = ("_before", "_after")  # end the names of the columns of a comparison


class _Source(NamedTuple):
    view: str
    where: str | None
    period: Period | None


def compile_request(request: Request) -> str:
    sums: dict[_Source, list[str]] = {}
    columns = list(request.keys)
    for name in request.metrics:
        metric = semantics().metrics[name]
        for side, period in _sides(request):
            column = name + side
            source = _Source(metric.view, metric.where, period)
            sums.setdefault(source, []).append(f"{metric.formula} AS {column}")
            columns.append(f"coalesce({column}, 0) AS {column}" if metric.counts else column)
    parts = {f"part{n}": _summed(request, *each) for n, each in enumerate(sums.items(), 1)}
    first, *others = parts
    using = ", ".join(request.keys)
    joins = [f"FULL JOIN {p} USING ({using})" if using else f"CROSS JOIN {p}" for p in others]
    named = ", ".join(f"{name} AS ({query})" for name, query in parts.items())
    return " ".join(
        [f"WITH {named} SELECT {', '.join(columns)} FROM {first}", *joins, *_ending(request)]
    )


def _sides(request: Request) -> list[tuple[str, Period | None]]:
    if request.compares:
        return list(zip(SIDES, request.periods, strict=True))
    return [("", next(iter(request.periods), None))]


def _summed(request: Request, source: _Source, formulas: list[str]) -> str:
    view = semantics().views[source.view]
    time = f"{source.view}.{view.time}"
    keys = list(request.by)
    if grain := request.grain:
        keys.insert(0, f"CAST(date_trunc('{grain}', {time}) AS date) AS {grain}")
    needed = {semantics().dimensions[name].view for name in request.dimensions}
    clauses = [f"SELECT {', '.join(keys + formulas)} FROM {source.view}"]
    clauses += (f"JOIN {to} USING ({key})" for to, key in view.joins.items() if to in needed)
    if conditions := list(_conditions(request, source, time)):
        clauses.append(f"WHERE {' AND '.join(conditions)}")
    if keys:
        clauses.append(f"GROUP BY {', '.join(str(n + 1) for n in range(len(keys)))}")
    return " ".join(clauses)


def _conditions(request: Request, source: _Source, time: str) -> Iterator[str]:
    if source.where:
        yield source.where
    if period := source.period:
        yield f"{time} >= '{period.start}' AND {time} < '{period.end}'"
    for operator, filters in (("IN", request.only), ("NOT IN", request.without)):
        for dimension, values in filters.items():
            yield f"{dimension} {operator} ({', '.join(map(_quoted, values))})"


def _ending(request: Request) -> Iterator[str]:
    if not request.keys:
        return
    size = request.metrics[0]
    if request.compares:
        size = f"abs(coalesce({size}_after, 0) - coalesce({size}_before, 0))"
    ranking = f"{size} {'ASC' if request.order == 'least' else 'DESC'} NULLS LAST"
    order = [ranking, *request.keys]
    if request.grain and not request.order:
        order = [request.grain, ranking, *request.by]
    yield f"ORDER BY {', '.join(order)}"
    if request.limit:
        yield f"LIMIT {request.limit}"


def _quoted(value: str) -> str:
    return "'{}'".format(value.replace("'", "''"))
