"""Turns a request into SQL. Each view is summed by itself, and only the sums are joined."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from agent_graph.analyst.periods import Period
from agent_graph.analyst.request import Request
from agent_graph.analyst.semantics import semantics

SUFFIXES = ("_before", "_after")  # on the two columns of a compared metric
PRODUCTS = "report_products"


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
            columns.append(f"{_figure(name, column)} AS {column}")
    parts = {f"part{n}": _aggregate_query(request, *each) for n, each in enumerate(sums.items(), 1)}
    if _lists_the_unsold(request):
        parts["listed"] = _listed_products_query(request)
    first, *others = parts
    using = ", ".join(request.keys)
    joins = [f"FULL JOIN {p} USING ({using})" if using else f"CROSS JOIN {p}" for p in others]
    named = ", ".join(f"{name} AS ({query})" for name, query in parts.items())
    select = f"WITH {named} SELECT {', '.join(columns)} FROM {first}"
    return " ".join([select, *joins, *_order_and_limit(request)])


def _figure(metric: str, column: str) -> str:
    """With no rows a sum is nought, but an average is unknown."""
    return f"coalesce({column}, 0)" if semantics().metrics[metric].counts else column


def _sides(request: Request) -> list[tuple[str, Period | None]]:
    if request.compares:
        return list(zip(SUFFIXES, request.periods, strict=True))
    return [("", next(iter(request.periods), None))]


def _aggregate_query(request: Request, source: _Source, formulas: list[str]) -> str:
    view = semantics().views[source.view]
    time = f"{source.view}.{view.time}"
    keys = list(map(_key, request.by))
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


def _key(name: str) -> str:
    formula = semantics().dimensions[name].formula
    return f"{formula} AS {name}" if formula else name


def _lists_the_unsold(request: Request) -> bool:
    """What sold least may have no row of sales at all."""
    views = {semantics().dimensions[name].view for name in request.by}
    is_of_sales = semantics().has_time(request.metrics[0]) and not request.compares
    return is_of_sales and request.order == "least" and views == {PRODUCTS}


def _listed_products_query(request: Request) -> str:
    own = {name for name, each in semantics().dimensions.items() if each.view == PRODUCTS}
    conditions = " AND ".join(["is_listed", *_filters(request, own)])
    return f"SELECT DISTINCT {', '.join(request.by)} FROM {PRODUCTS} WHERE {conditions}"


def _conditions(request: Request, source: _Source, time: str) -> Iterator[str]:
    if source.where:
        yield source.where
    if period := source.period:
        yield f"{time} >= '{period.start}' AND {time} < '{period.end}'"
    yield from _filters(request, semantics().dimensions)


def _filters(request: Request, dimensions: Container[str]) -> Iterator[str]:
    for operator, filters in (("IN", request.only), ("NOT IN", request.without)):
        for dimension, values in filters.items():
            if dimension in dimensions:
                yield f"{dimension} {operator} ({', '.join(map(_quote, values))})"


def _order_and_limit(request: Request) -> Iterator[str]:
    if not request.keys:
        return
    ranking = f"{_sort_key(request)} {'ASC' if request.order == 'least' else 'DESC'} NULLS LAST"
    order = [ranking, *request.keys]
    if request.grain and not request.order:
        order = [request.grain, ranking, *request.by]
    yield f"ORDER BY {', '.join(order)}"
    if request.limit:
        yield f"LIMIT {request.limit}"


def _sort_key(request: Request) -> str:
    name = request.metrics[0]
    if not request.compares:
        return name
    before, after = (_figure(name, name + side) for side in SUFFIXES)
    return {
        "up": f"{after} - {before}",
        "down": f"{before} - {after}",
        "either": f"abs({after} - {before})",
        None: after,
    }[request.direction]


def _quote(value: str) -> str:
    return "'{}'".format(value.replace("'", "''"))
