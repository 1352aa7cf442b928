"""The steps of a queued import. It is safe to run again after being cut off at any point."""

import logging
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg

from shop.import_jobs import uploads
from shop.import_jobs.paging import fetch_pages
from shop.import_jobs.records import Failure, Import, Imports, Stage, as_json
from shop.importing.importer import import_files, undo_import
from shop.importing.options import ImportReport
from shop.infra.database.schema import exclusive
from shop.infra.errors import SetupError, ShopError
from shop.infra.fetching import Fetcher, FetchError
from shop.infra.progress import Progress, no_progress
from shop.photos.index import PhotoIndex
from shop.shop import Shop

RUN_LOCK_BASE = 0x5E0B << 32  # plus a hash of the import's id
PHOTO_SECONDS = 60  # the server fetches the other pictures later, so that no import waits for them
PROGRESS_SECONDS = 0.5

_START = """
    UPDATE imports SET status = 'running' WHERE id = %s AND finished_at IS NULL
    RETURNING *, (SELECT url FROM feeds WHERE id = feed_id),
        CASE WHEN feed_id IS NULL THEN coalesce(original_at, created_at) ELSE now() END AS stated_at
"""

log = logging.getLogger(__name__)


async def execute_import(
    shop: Shop, import_id: str, folder: Path, progress: Progress = no_progress
) -> None:
    """Work in the empty `folder` and record the outcome, unless the import has already finished."""
    imports, url = Imports(shop.database), shop.database.url
    async with exclusive(url, RUN_LOCK_BASE + zlib.crc32(import_id.encode())):
        row = await shop.database.row(_START, [import_id])
        if row is None:
            return
        run, failure = Import(**row), None
        try:
            with _saving_progress(progress, url, import_id) as progress:
                if run.report is None and not run.files:
                    run.report = await undo_import(url, progress, row["stated_at"])
                elif run.report is None:
                    files = await _files(shop, run, row["url"], folder, progress)
                    stated_at = row["stated_at"]
                    run.report = await import_files(url, files, run.options, progress, stated_at)
                await imports.save_report(import_id, run.report)
                await make_searchable(shop, run.report, progress, PHOTO_SECONDS)
                await imports.save_report(import_id, run.report)
        except psycopg.OperationalError:
            raise  # the database is down, so the job is retried
        except Exception as error:
            failure = _failure(run, error)
        report = failure.report if failure else run.report
        await imports.finish(import_id, failure, keeps_files=bool(report and report.has_questions))


async def make_searchable(
    shop: Shop, report: ImportReport, progress: Progress, photo_seconds: float | None = None
) -> None:
    """Pictures that could not be indexed are counted in the report."""
    if report.dry_run:
        return
    await shop.embed_products(progress, photo_seconds)
    if isinstance(shop.photos, PhotoIndex):
        report.unindexed_images = dict((await shop.photos.failures()).most_common())


async def _files(
    shop: Shop, run: Import, feed_url: str | None, folder: Path, progress: Progress
) -> list[Path]:
    if feed_url is None:
        return await uploads.restore(shop.database, run.id, run.files, folder)
    largest = shop.settings.largest_import_mb * 1_000_000
    async with Fetcher(shop.settings.allow_private_links) as fetcher:
        return await fetch_pages(fetcher, feed_url, folder / run.files[0], largest, progress)


def _failure(run: Import, error: Exception) -> Failure:
    if isinstance(error, FetchError):
        return Failure(code="feed_unreachable", detail=str(error))
    if isinstance(error, ShopError) and run.report is None:
        return Failure(code=error.code, detail=str(error), **error.facts)
    log.error("%s failed", run.id, exc_info=error)
    cause = str(error) if isinstance(error, SetupError | ShopError) else "See the server's log."
    if run.report:
        detail = f"The products were imported, but could not all be indexed. {cause}"
        return Failure(code="indexing_failed", detail=detail)
    return Failure(code="import_crashed", detail=f"The import failed on our side. {cause}")


@contextmanager
def _saving_progress(progress: Progress, url: str, import_id: str) -> Iterator[Progress]:
    """Uses a blocking connection, since the importer seldom yields to the event loop."""
    last_stage, last_time = "", 0.0

    def record(stage: str, done: int, total: int) -> None:
        nonlocal last_stage, last_time
        progress(stage, done, total)
        if stage != last_stage or time.monotonic() > last_time + PROGRESS_SECONDS:
            last_stage, last_time = stage, time.monotonic()
            connection.execute(
                "UPDATE imports SET progress = %s WHERE id = %s",
                [as_json(Stage(stage=stage, done=done, total=total)), import_id],
            )

    with psycopg.connect(url, autocommit=True) as connection:
        yield record
