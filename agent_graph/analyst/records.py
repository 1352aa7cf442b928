"""Looks up what the shop has on record: which days, and which names."""

from agent_graph.analyst.periods import DAY, Period, today
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.state import Records
from shop.infra.database.pool import Database

MOST_NAMES = 2000  # of each dimension


async def load_records(database: Database) -> Records:
    times = {name: view.time for name, view in semantics().views.items() if view.time}
    firsts = ", ".join(
        f"(SELECT min({time}) FROM {name}) AS {name}" for name, time in times.items()
    )
    [row] = await database.rows(
        f"""SELECT currency, is_demo AND EXISTS (SELECT FROM simulated_orders) AS has_simulation,
        {firsts} FROM catalog"""
    )
    days = {name: Period(start=row[name], end=today() + DAY) for name in times if row[name]}
    return Records(**row, days=days)


async def load_names(
    database: Database, most: int = MOST_NAMES, question: str = ""
) -> dict[str, list[str]]:
    """Each named dimension's values: those that the question spells out, then the commonest."""
    names = {}
    for name, dimension in semantics().dimensions.items():
        if dimension.named:
            rows = await database.rows(
                f"""SELECT {name} AS value FROM {dimension.view} WHERE {name} <> '(none)' GROUP BY 1
                ORDER BY strpos(lower(%s), lower({name})) = 0, count(*) DESC, 1 LIMIT %s""",
                [question, most],
            )
            names[name] = [row["value"] for row in rows]
    return names
