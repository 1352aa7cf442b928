"""Feeds: links that are imported on a schedule. When one is due follows from its past runs."""

from datetime import datetime, timedelta

from psycopg.rows import DictRow
from pydantic import BaseModel

from shop.import_jobs.intervals import format_interval, parse_interval
from shop.import_jobs.queue import run_import
from shop.import_jobs.records import Import, RemoteOptions, as_json
from shop.import_jobs.uploads import file_name
from shop.importing.options import Decisions
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError, InvalidError, NotFoundError
from shop.infra.fetching import FetchError, parse_link
from shop.infra.idempotency import new_id
from shop.infra.jobs import job
from shop.shop import Shop

FIRST_RETRY = timedelta(minutes=5)

FEEDS = """
    SELECT f.*, to_json(last) AS last_run, good.finished_at AS last_success_at, now(), (
        SELECT count(*) FROM imports WHERE feed_id = f.id AND status = 'failed'
        AND created_at > coalesce(good.finished_at, '-infinity')) AS failures
    FROM feeds f
    LEFT JOIN LATERAL (
        SELECT * FROM imports WHERE feed_id = f.id ORDER BY created_at DESC LIMIT 1) last ON true
    CROSS JOIN LATERAL (
        SELECT max(finished_at) AS finished_at FROM imports
        WHERE feed_id = f.id AND status = 'succeeded') good
"""


class Feed(BaseModel):
    id: int
    url: str  # without its password and query, which may hold a key
    every: str
    options: RemoteOptions
    last_run: Import
    last_success_at: datetime | None
    failures: int  # in a row
    next_run_at: datetime | None  # unknown until the last run has ended


class Feeds:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, url: str, every: str, options: RemoteOptions) -> Feed:
        """Add or update a feed, and queue a run.

        Raises `InvalidError` for bad input, and `ConflictError` if two feeds would retire products.
        """
        try:
            link = str(parse_link(url))
        except FetchError as error:
            raise InvalidError("bad_link", str(error)) from None
        if options.dry_run:
            raise InvalidError("bad_option", "A feed cannot be a dry run.")
        if options.force or options.recount:
            raise InvalidError("bad_option", "Give `force` and `recount` to one run of the feed.")
        values = {"url": link, "every": parse_interval(every), "options": as_json(options)}
        async with self._database.transaction() as connection:
            await connection.execute("LOCK TABLE feeds IN SHARE ROW EXCLUSIVE MODE")
            if options.retire_missing:
                await _refuse_second_retiring_feed(connection, link)
            [row] = await fetch(
                connection,
                """UPDATE feeds SET every = %(every)s, options = %(options)s
                WHERE url = %(url)s RETURNING id""",
                values,
            ) or await fetch(
                connection,
                """INSERT INTO feeds (url, every, options)
                VALUES (%(url)s, %(every)s, %(options)s) RETURNING id""",
                values,
            )
            await _queue(connection, row["id"], Decisions())
        return await self.get(row["id"])

    async def all(self) -> list[Feed]:
        return [_feed(row) for row in await self._database.rows(f"{FEEDS} ORDER BY f.id")]

    async def get(self, feed_id: int) -> Feed:
        """Raises `NotFoundError` if there is no such feed, as `remove` and `queue_run` do."""
        if row := await self._database.row(f"{FEEDS} WHERE f.id = %s", [feed_id]):
            return _feed(row)
        raise _no_such_feed(feed_id)

    async def remove(self, feed_id: int) -> None:
        """Its products stay in the shop."""
        if not await self._database.rows("DELETE FROM feeds WHERE id = %s RETURNING id", [feed_id]):
            raise _no_such_feed(feed_id)

    async def queue_run(self, feed_id: int, decisions: Decisions | None = None) -> str:
        """Returns the id of a new import, or of the one that is already under way."""
        async with self._database.transaction() as connection:
            return await _queue(connection, feed_id, decisions or Decisions())


@job(cron="* * * * *", lock="feeds")
async def queue_due_feeds(shop: Shop) -> None:
    for row in await shop.database.rows(FEEDS):
        if (due := _feed(row).next_run_at) and due <= row["now"]:
            await Feeds(shop.database).queue_run(row["id"])


async def _queue(connection: Connection, feed_id: int, decisions: Decisions) -> str:
    feeds = await fetch(connection, "SELECT * FROM feeds WHERE id = %s FOR SHARE", [feed_id])
    if not feeds:
        raise _no_such_feed(feed_id)
    name, import_id = file_name(parse_link(feeds[0]["url"]).path), new_id("import")
    options = RemoteOptions(**feeds[0]["options"]).with_decisions(decisions)
    [run] = await fetch(
        connection,
        """INSERT INTO imports (id, feed_id, files, options) VALUES (%s, %s, %s, %s)
        ON CONFLICT (feed_id) WHERE finished_at IS NULL DO UPDATE SET options = excluded.options
        RETURNING id""",
        [import_id, feed_id, [name], as_json(options)],
    )
    if run["id"] == import_id:
        await run_import.defer(connection, import_id=import_id)
    return str(run["id"])


async def _refuse_second_retiring_feed(connection: Connection, link: str) -> None:
    retiring = "SELECT id FROM feeds WHERE url <> %s AND (options ->> 'retire_missing')::boolean"
    for other in await fetch(connection, retiring, [link]):
        raise ConflictError(
            "feeds_conflict",
            f"Feed {other['id']} already retires what it lacks, and each of the two would retire "
            "the other's products. Remove that feed, or add this one without retiring.",
        )


def _feed(row: DictRow) -> Feed:
    last, wait = Import(**row["last_run"]), row["every"]
    if row["failures"]:
        wait = min(wait, FIRST_RETRY * 2 ** min(row["failures"] - 1, 20))
    # Rounded down, since due feeds are looked for at the start of each minute.
    started = last.created_at.replace(second=0, microsecond=0)
    url = parse_link(row["url"])
    shown = url.copy_with(userinfo=b"", query=None, fragment=None)
    return Feed(
        id=row["id"],
        url=f"{shown}?..." if url.query else str(shown),
        every=format_interval(row["every"]),
        options=row["options"],
        last_run=last,
        last_success_at=row["last_success_at"],
        failures=row["failures"],
        next_run_at=started + wait if last.finished_at else None,
    )


def _no_such_feed(feed_id: int) -> NotFoundError:
    return NotFoundError("feed_not_found", f"There is no feed {feed_id}.")
