"""What a shop sells: its departments, each with its main categories."""

from collections import Counter, defaultdict

from shop.catalog.promotions import promotion_named
from shop.infra.database.pool import Database

SAMPLE = 3000  # products


async def departments_of(database: Database) -> dict[str, list[str]]:
    """The largest first. Empty if the products have no categories."""
    rows = await database.rows(
        f"""SELECT listing -> 'categories' ->> 0 AS path FROM products WHERE key IN (
            SELECT key FROM products WHERE NOT retired ORDER BY hashint4(key) LIMIT {SAMPLE})
        ORDER BY key"""
    )
    paths = [row["path"].split("/") for row in rows if row["path"]]
    paths = [path for path in paths if not promotion_named(path[0])]
    while len({path[0] for path in paths}) == 1 and all(len(path) > 1 for path in paths):
        paths = [path[1:] for path in paths]  # a root that everything is under says nothing
    within: dict[str, Counter[str]] = defaultdict(Counter)
    for department, *below in paths:
        within[department].update(below[-1:])
    largest = Counter(path[0] for path in paths).most_common()
    return {name: [kind for kind, _ in within[name].most_common()] for name, _ in largest}
