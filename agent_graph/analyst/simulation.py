"""A made-up year of orders and searches for the demo shop, in tables of its own."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from typing import Any

from agent_graph.analyst.periods import DAY
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError

Row = tuple[Any, ...]

DAYS = 365
ORDERS_PER_DAY = 9
SEARCHES_PER_DAY = 8
RETURNING_SHARE = 0.35
STATUSES = {"delivered": 93, "cancelled": 4, "expired": 3}
STATUS_BY_AGE = {0: "placed", 1: "shipped", 2: "shipped"}  # in days
WEEKEND_FACTOR = 1.25
# Demand in each month. Electronics falls in the last quarter by more than gifts make up for.
SEASONS = {
    "Electronics": (0.9, 0.8, 0.9, 0.9, 1.0, 1.0, 1.2, 1.4, 1.4, 0.6, 0.5, 0.5),
    "Sport": (0.7, 0.7, 0.9, 1.1, 1.3, 1.5, 1.5, 1.4, 1.1, 0.9, 0.7, 0.7),
    "Clothing": (0.8, 0.8, 1.0, 1.1, 1.0, 0.9, 0.9, 0.9, 1.1, 1.2, 1.3, 1.3),
    "Food": (0.9, 0.9, 0.9, 0.9, 0.9, 0.8, 0.8, 0.8, 1.0, 1.1, 1.4, 1.9),
    "Home": (1.0, 0.9, 0.9, 0.9, 0.9, 0.8, 0.8, 0.9, 1.0, 1.1, 1.4, 1.7),
    "Skin Care": (0.9, 0.9, 1.0, 1.1, 1.2, 1.4, 1.4, 1.2, 1.0, 0.9, 0.9, 1.0),
}
NOT_SOLD = ("gift card", "umbrella", "air fryer", "猫粮", "bike helmet", "sunglasses", "行李箱")
FAILED_SEARCH_SHARE = 0.14

_PRODUCTS = """
    SELECT id, price, popularity, string_to_array(listing #>> '{categories,0}', '/') AS path
    FROM products
    WHERE NOT retired AND price IS NOT NULL AND listing #> '{categories,0}' IS NOT NULL
    ORDER BY id COLLATE "C"
"""
_TRUNCATE = "TRUNCATE simulated_orders, simulated_order_lines, simulated_searches"


async def simulate(database: Database, last_day: date, seed: int) -> dict[str, int]:
    """Replaces any earlier one, and returns row counts. Raises `ConflictError` outside the demo."""
    async with database.transaction() as connection:
        if not await fetch(connection, "SELECT FROM catalog WHERE is_demo"):
            message = "Only the demo shop takes simulated orders, and this shop is not the demo."
            raise ConflictError("not_the_demo", message)
        year = _Year(await fetch(connection, _PRODUCTS), last_day, Random(seed))
        for age in reversed(range(DAYS)):
            year.add(last_day - DAY * age)
        tables = {"orders": year.orders, "order_lines": year.lines, "searches": year.searches}
        await connection.execute(_TRUNCATE)
        for name, rows in tables.items():
            await _fill(connection, f"simulated_{name}", rows)
    return {name: len(rows) for name, rows in tables.items()}


async def remove_simulation(database: Database) -> None:
    await database.execute(_TRUNCATE)


async def _fill(connection: Connection, table: str, rows: list[Row]) -> None:
    async with connection.cursor().copy(f"COPY {table} FROM STDIN") as copy:
        for row in rows:
            await copy.write_row(row)
    await connection.execute(f"ANALYZE {table}")


class _Year:
    def __init__(self, products: list[dict[str, Any]], last_day: date, random: Random) -> None:
        self.orders: list[Row] = []
        self.lines: list[Row] = []
        self.searches: list[Row] = []
        self._products = products
        self._last_day = last_day
        self._random = random
        self._shoppers = 0

    def add(self, day: date) -> None:
        demand = [_demand(product, day) for product in self._products]
        traffic = sum(demand) / sum(product["popularity"] for product in self._products)
        traffic *= WEEKEND_FACTOR if day.weekday() >= 5 else 1
        for moment in self._moments(day, ORDERS_PER_DAY * traffic):
            self._order(moment, demand)
        for moment in self._moments(day, SEARCHES_PER_DAY * traffic):
            self._search(moment, demand)

    def _moments(self, day: date, rate: float) -> Iterator[datetime]:
        part_of_day = 0.0
        while (part_of_day := part_of_day + self._random.expovariate(rate)) < 1:
            yield datetime.combine(day, time(), UTC) + timedelta(seconds=int(part_of_day * 86400))

    def _order(self, moment: datetime, demand: list[float]) -> None:
        random, order_id = self._random, f"sim_{len(self.orders) + 1}"
        if self._shoppers and random.random() < RETURNING_SHARE:
            shopper = random.randint(1, self._shoppers)
        else:
            shopper = self._shoppers = self._shoppers + 1
        [status] = random.choices(list(STATUSES), list(STATUSES.values()))
        if status == "delivered":
            status = STATUS_BY_AGE.get((self._last_day - moment.date()).days, status)
        self.orders.append((order_id, f"sim_{shopper}", status, moment))
        chosen = random.choices(self._products, demand, k=random.choice((1, 1, 1, 2, 2, 3)))
        for product_id, price in {each["id"]: each["price"] for each in chosen}.items():
            quantity = random.choice((1, 1, 2, 3)) if price < 30 else 1
            self.lines.append((order_id, product_id, quantity, price))

    def _search(self, moment: datetime, demand: list[float]) -> None:
        if fails := self._random.random() < FAILED_SEARCH_SHARE:
            [text] = self._random.choices(NOT_SOLD, range(len(NOT_SOLD), 0, -1))
        else:
            text = self._random.choices(self._products, demand)[0]["path"][-1].lower()
        self.searches.append((f"sim_visitor_{len(self.searches)}", text, fails, moment))


def _demand(product: dict[str, Any], day: date) -> float:
    season = SEASONS.get(product["path"][0])
    return float(product["popularity"]) * (season[day.month - 1] if season else 1)
