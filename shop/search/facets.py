"""The categories, brands, colours and sizes by which a category can be filtered."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from shop.infra.database.pool import Database
from shop.search.conditions import Where, option_name
from shop.search.filters import Filters
from shop.text.atoms import key_of

SAMPLE = 1000  # of the most popular products, so that a large catalogue costs no more
MOST_VALUES = 40


class Facets(BaseModel):
    """The commonest values, as the filters take them."""

    category: list[str]  # the paths one level further down
    brand: list[str]
    color: list[str]
    size: list[str]


async def facets_of(database: Database, category: str | None) -> Facets:
    where = Where(Filters(category=category).conditions())
    rows = await database.rows(
        f"""SELECT listing -> 'categories' AS categories, listing ->> 'brand' AS brand,
            (SELECT json_agg(options ORDER BY position) FROM variants
             WHERE product = key AND NOT retired) AS options
        FROM (SELECT key, listing FROM products p WHERE {where.sql}
              ORDER BY popularity DESC, key LIMIT {SAMPLE}) popular""",
        where.parameters,
    )
    counts: dict[str, Counter[str]] = {name: Counter() for name in Facets.model_fields}
    for row in rows:
        for name, value in dict.fromkeys(_values(row, category)):
            if value and name in counts:
                counts[name][value] += 1
    return Facets(**{n: [v for v, _ in of.most_common(MOST_VALUES)] for n, of in counts.items()})


def _values(row: dict[str, Any], category: str | None) -> Iterator[tuple[str, str | None]]:
    depth = category.count("/") + 1 if category else 0
    for steps in (path.split("/") for path in row["categories"]):
        if len(steps) > depth and key_of("/".join(steps[:depth])) == key_of(category or ""):
            yield "category", "/".join(steps[: depth + 1])
    yield "brand", row["brand"]
    for name, value in dict.fromkeys(pair for of in row["options"] for pair in of.items()):
        if (facet := option_name(name)) in ("color", "size"):
            yield facet, value
