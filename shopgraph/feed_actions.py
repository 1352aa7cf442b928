"""The bodies of the `feeds` commands, kept apart so that `--help` imports none of the shop."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from shop.import_jobs.feeds import Feed, Feeds
from shop.import_jobs.records import Imports, RemoteOptions
from shop.import_jobs.running import execute_import
from shop.importing.options import Decisions
from shop.infra.database.pool import Database
from shop.infra.database.startup import migrated_database
from shop.infra.errors import ShopError
from shop.infra.settings import load_settings
from shop.shop import Shop, open_shop
from shopgraph.import_report import print_report
from shopgraph.progress import progress_bars


async def add(url: str, every: str, options: RemoteOptions) -> None:
    async with open_shop(load_settings()) as shop:
        feed = await Feeds(shop.database).add(url, every, options)
        print(f"Feed {feed.id} is saved, and runs every {feed.every} while the shop is served.")
        await _run_here(shop, feed.last_run.id)


async def run(feed_id: int, decisions: Decisions) -> None:
    async with open_shop(load_settings()) as shop:
        await _run_here(shop, await Feeds(shop.database).queue_run(feed_id, decisions))


async def show() -> None:
    async with _open_feeds() as feeds:
        listed = "\n\n".join("\n    ".join(_describe(feed)) for feed in await feeds.all())
    print(listed or "There are no feeds. To add one: shopgraph feeds add URL --every 6h")


async def remove(feed_id: int) -> None:
    async with _open_feeds() as feeds:
        await feeds.remove(feed_id)
    print(f"Removed feed {feed_id}. Its products stay in the shop.")


@asynccontextmanager
async def _open_feeds() -> AsyncIterator[Feeds]:
    """Opens only the database, since the shop's models are slow to load."""
    async with migrated_database(load_settings()) as url:
        database = Database(url, size=2)
        async with database.pool:
            yield Feeds(database)


async def _run_here(shop: Shop, import_id: str) -> None:
    """The import is in the queue as well, so a server finishes it if this is cut off."""
    with TemporaryDirectory(prefix="shopgraph-import-") as folder, progress_bars() as progress:
        await execute_import(shop, import_id, Path(folder), progress)
    outcome = await Imports(shop.database).get(import_id)
    if report := outcome.report or (outcome.error and outcome.error.report):
        print_report(report, f"shopgraph feeds run {outcome.feed_id}")
    if outcome.error:
        raise ShopError(outcome.error.code, outcome.error.detail)


def _describe(feed: Feed) -> Iterator[str]:
    last = feed.last_run
    retires = ", retiring what it lacks" if feed.options.retire_missing else ""
    yield f"Feed {feed.id}: {feed.url}"
    yield f"Every {feed.every}{retires}"
    yield f"Last run: {_when(last.created_at)}, {last.status}"
    if last.error:
        yield last.error.detail
        if last.error.report:
            yield f"To go ahead: shopgraph feeds run {feed.id} --force"
        yield f"Failures in a row: {feed.failures}. Last success: {_when(feed.last_success_at)}"
    elif report := last.report:
        yield (
            f"{report.added:,} added, {report.changed:,} changed, {report.retired:,} retired, "
            f"{report.skipped:,} skipped"
        )
    if feed.next_run_at:
        yield f"Next run: {_when(feed.next_run_at)}"


def _when(moment: datetime | None) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M %Z}" if moment else "never"
