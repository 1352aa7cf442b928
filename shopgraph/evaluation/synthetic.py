"""A large synthetic shop, grown from a real one by copying its products with small changes."""

import random
import re
from collections.abc import AsyncIterator
from decimal import Decimal
from pathlib import Path
from typing import Any

import numpy as np
from pgvector import HalfVector
from pydantic_core import to_json

from shop.importing.importer import import_files
from shop.infra.progress import Progress
from shop.shop import Shop

NOISE = 0.5  # the length of what is added to a unit vector, which leaves a cosine of 0.89
BATCH = 1000


async def grow(real: Shop, grown: Shop, products: int, file: Path, progress: Progress) -> None:
    """Each copy has other model numbers, another price, and its original's vector with noise."""
    assert real.vectors.serving
    table, rng, noise = real.vectors.serving.table, random.Random(0), np.random.default_rng(0)
    with file.open("wb") as lines:
        async for number, original in _cycle(real, table, products):
            lines.write(to_json(_copy(original, number, rng)) + b"\n")
    await import_files(grown.database.url, [file], None, progress)
    async with grown.database.transaction() as connection:
        await connection.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        await connection.execute(f"DROP INDEX IF EXISTS {table}_nearest")
        await connection.execute("CREATE TEMP TABLE made (id text, v halfvec) ON COMMIT DROP")
        async with connection.cursor().copy("COPY made FROM STDIN") as copy:
            async for number, original in _cycle(real, table, products):
                vector = np.array(original["embedding"].to_list())
                vector += noise.normal(0, NOISE / len(vector) ** 0.5, len(vector))
                await copy.write_row((str(number), HalfVector(vector / np.linalg.norm(vector))))
                progress("Making vectors", number + 1, products)
        await connection.execute(
            f"""INSERT INTO {table}
            SELECT key, passage_digest, v FROM made JOIN products USING (id) ORDER BY key"""
        )
    await grown.embed_products(progress)
    await grown.database.execute(f"VACUUM (ANALYZE) {table}")


async def _cycle(shop: Shop, table: str, times: int) -> AsyncIterator[tuple[int, dict[str, Any]]]:
    number = after = 0
    while number < times:
        rows = await shop.database.rows(
            f"""SELECT key, listing, price, embedding
            FROM products JOIN {table} ON product = key WHERE key > %s ORDER BY key LIMIT %s""",
            [after, min(BATCH, times - number)],
        )
        after = rows[-1]["key"] if rows else 0
        for row in rows:
            yield number, row
            number += 1


def _copy(original: dict[str, Any], number: int, rng: random.Random) -> dict[str, Any]:
    listing, price = original["listing"], original["price"]
    title = re.sub(r"(?<=\d\d)\d", lambda _: str(rng.randrange(10)), listing["title"])
    price = price and round(price * Decimal(rng.uniform(0.8, 1.25)))
    return {**listing, "id": str(number), "title": title, "price": price, "images": []}
