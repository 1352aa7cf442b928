"""No HNSW index is vacuumed while it may be written to."""

import asyncio

import pytest

from shop.infra.database.schema import exclusive
from shop.photos.index import PHOTO_LOCK
from shop.search.vectors import EMBEDDING_LOCK
from shop.upkeep import vacuum_vectors
from tests.support import eventually


@pytest.mark.parametrize(("prefix", "lock"), [("vectors", EMBEDDING_LOCK), ("photos", PHOTO_LOCK)])
async def test_only_the_job_cleans_an_index_and_it_waits_for_writers(
    shop, stock, open_index, prefix, lock
):
    await stock(red={"images": ["red.png"]})
    await (await open_index()).catch_up()
    [table] = await shop.database.rows(
        "SELECT tablename AS name FROM pg_indexes WHERE indexname ~ %s", [f"^{prefix}.*nearest"]
    )

    async def is_emptied():
        """A table's pages are freed only once its indexes have been cleaned."""
        [row] = await shop.database.rows("SELECT pg_relation_size(%(name)s) AS size", table)
        return row["size"] == 0

    async def vacuumed():
        await vacuum_vectors.work(shop)
        return await is_emptied()

    await shop.database.execute(f"DELETE FROM {table['name']}")
    await shop.database.execute(f"VACUUM (FREEZE) {table['name']}")
    assert not await is_emptied()
    async with exclusive(shop.database.url, lock):
        job = asyncio.create_task(vacuum_vectors.work(shop))
        await asyncio.wait([job], timeout=0.3)
        assert not job.done()
    await job
    await eventually(vacuumed)
