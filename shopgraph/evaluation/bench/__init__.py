"""`shopgraph bench`: what turns cost over HTTP, beside an empty graph on the same Postgres."""

from pathlib import Path
from typing import NamedTuple

from shop.importing.demo import DEMO_FILES
from shop.infra.database.pool import Database
from shop.infra.settings import load_settings
from shopgraph.evaluation.bench.growth import measure_growth
from shopgraph.evaluation.bench.machine import describe, peak_megabytes
from shopgraph.evaluation.bench.shoppers import queries
from shopgraph.evaluation.bench.speed import time_turns
from shopgraph.evaluation.bench.streams import measure_streams
from shopgraph.evaluation.bench.table import HEADING, Row
from shopgraph.evaluation.scratch import new_database, scratch_server, stock
from shopgraph.evaluation.server import QUIET_COMMAND, Server
from shopgraph.progress import progress_bars

# The base install with no language model. Rate limits are off, as all shoppers share one address.
SERVER_ENVIRONMENT = {
    "SHOPGRAPH_MODEL": "",
    "SHOPGRAPH_PHOTO_MODEL": "off",
    "SHOPGRAPH_RERANKER": "off",
    "SHOPGRAPH_RATE_LIMIT": "off",
    "SHOPGRAPH_POOLER_URL": "",
}


class Sizes(NamedTuple):
    turns: int = 300
    late_turn: int = 200
    long_threads: int = 8
    streams: int = 1000
    open_seconds: float = 20  # longer than a lease, and than the pause between two pings


async def measure(url: str, files: list[Path], sizes: Sizes) -> None:
    environment, messages = {**SERVER_ENVIRONMENT, "DATABASE_URL": url}, queries(files)
    database, server = Database(url, 1), Server(environment, QUIET_COMMAND)
    async with database.pool:
        await database.execute("VACUUM ANALYZE")  # so that autovacuum stays out of the timing
        [catalog] = await database.rows("SELECT product_count FROM catalog")
        async with server.running() as http:
            rows = await time_turns(http, url, messages, sizes.turns)
            rows += await measure_growth(
                http, database, messages, sizes.late_turn, sizes.long_threads
            )
            memory = peak_megabytes(server.process.pid)
        rows.append(Row("Peak memory of the server, MB", memory, target="under 500"))
        rows += await measure_streams(
            environment, database, messages, sizes.streams, sizes.open_seconds
        )
        print(f"{catalog['product_count']:,} products. {await describe(database)}.")
    print(HEADING, *rows, sep="\n")


async def report_on(catalog: Path | None, turns: int) -> None:
    files = [catalog] if catalog else DEMO_FILES
    settings = load_settings().model_copy(update={"photo_model": "off", "reranker": "off"})
    async with scratch_server(settings) as server:
        scratch = await new_database(server, settings)
        with progress_bars() as progress:
            await stock(scratch, files, progress)
        assert scratch.database_url
        await measure(scratch.database_url.get_secret_value(), files, Sizes(turns))
