"""Lets through one SELECT on the reporting views, made only of parts that are listed here."""

from collections.abc import Iterator

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.normalize_identifiers import normalize_identifiers

from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.sql.results import QueryError

MAX_LENGTH = 8000

# By their names in sqlglot, which has a class for each clause, operator and function that it knows.
_PARTS = """
    Select Union Intersect Except With CTE Subquery From Join Where Group Having Order Ordered Limit
    Offset Distinct Table TableAlias Alias Column Identifier Star Literal Null Boolean Paren Tuple
    Var Interval Cast DataType DataTypeParam Case If Exists Filter Window WindowSpec WithinGroup
    And Or Not EQ NEQ GT GTE LT LTE Is In Between Like ILike NullSafeEQ NullSafeNEQ
    Add Sub Mul Div Mod Neg DPipe
    Count Sum Avg Min Max Stddev StddevPop StddevSamp Variance Corr PercentileCont PercentileDisc
    LogicalAnd LogicalOr RowNumber Rank DenseRank PercentRank Ntile Lag Lead FirstValue LastValue
    Abs Round Floor Ceil Sign Sqrt Greatest Least Coalesce Nullif
    Lower Upper Length Trim Substring Left Right SplitPart Concat
    CurrentDate CurrentTimestamp TimestampTrunc Extract TimeToStr ToChar DateFromParts
"""
_ALLOWED = tuple(getattr(exp, name) for name in _PARTS.split())
_TYPES = "boolean smallint int bigint decimal float double text varchar date timestamp interval"


def validate_sql(sql: str) -> str:
    """Returns SQL regenerated from the checked tree. Raises `QueryError` if it is not allowed."""
    if len(sql) > MAX_LENGTH:
        raise QueryError(f"a query may have at most {MAX_LENGTH} characters")
    try:
        rewritten = _check_and_rewrite(sql)
        _check_and_rewrite(rewritten)  # in case the writer left some text unquoted
        return rewritten
    except (sqlglot.errors.SqlglotError, RecursionError) as error:
        raise QueryError(f"it does not parse: {str(error).splitlines()[0]}") from None


def _check_and_rewrite(sql: str) -> str:
    query = normalize_identifiers(_only_select(sql), dialect="postgres")
    for part in query.walk():
        _check(part)
    return query.sql("postgres", pretty=True, comments=False)


def _only_select(sql: str) -> exp.Query:
    parsed = sqlglot.parse(sql, "postgres")
    match [each for each in parsed if each and not isinstance(each, exp.Semicolon)]:
        case [exp.Query() as query]:
            return query
    raise QueryError("only a single SELECT may run")


def _check(part: exp.Expr) -> None:
    if type(part) not in _ALLOWED or part.args.get("recursive"):
        raise QueryError(f"{(part.sql('postgres') or part.key)[:60]} is not allowed")
    if isinstance(part, exp.Var) and not part.name.isidentifier():
        raise QueryError(f"{part.name[:60]} is no unit of time")
    if isinstance(part, exp.DataType) and not part.is_type(*_TYPES.split()):
        raise QueryError(f"the type {part.sql('postgres')} is not allowed")
    if isinstance(part, exp.Table):
        views = semantics().views
        if len(part.parts) > 1 or part.name not in (*views, *_ctes_in_scope(part)):
            raise QueryError(f"{part.sql('postgres')[:60]} is not one of {', '.join(views)}")


def _ctes_in_scope(part: exp.Expr) -> Iterator[str]:
    """In `WITH orders AS (SELECT * FROM orders)`, the second `orders` is the table, not the CTE."""
    while parent := part.parent:
        if isinstance(parent, exp.With):
            yield from (earlier.alias for earlier in parent.expressions[: part.index])
        elif isinstance(parent, exp.Query) and not isinstance(part, exp.With):
            yield from (named.alias for named in parent.ctes)
        part = parent
