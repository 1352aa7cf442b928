"""The steps of a queued import. Cut off at any point, it can be carried out again."""

import logging
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg

from shop.catalog.importer import import_files
from shop.catalog.options import ImportOptions
from shop.database.schema import exclusive
from shop.errors import ConflictError, SetupError, ShopError
from shop.fetching import Fetcher, FetchError
from shop.imports import uploads
from shop.imports.indexing import make_searchable
from shop.imports.records import Failure, Import, Imports, Stage, as_json
from shop.progress import Progress, no_progress
from shop.shop import Shop

RUN_LOCKS = 0x5E0B << 32  # one for each import
PHOTO_SECONDS = 60  # the server fetches the other pictures later, so that no import waits for them
FEED_SECONDS = 600
LARGEST_SHARE_RETIRED = 0.2
PROGRESS_SECONDS = 0.5

log = logging.getLogger(__name__)


async def carry_out(
    shop: Shop, import_id: str, folder: Path, progress: Progress = no_progress
) -> None:
    """Work in the empty `folder` and record the outcome, unless another process does first."""
    imports, url = Imports(shop.database), shop.database.url
    async with exclusive(url, RUN_LOCKS + zlib.crc32(import_id.encode())):
        row = await shop.database.row(
            """UPDATE imports SET status = 'running' WHERE id = %s AND finished_at IS NULL
            RETURNING *, (SELECT url FROM feeds WHERE id = feed_id)""",
            [import_id],
        )
        if row is None:
            return
        run, failure = Import(**row), None
        try:
            with _recorded(progress, url, import_id) as progress:
                if run.report is None:
                    files = await _files(shop, run, row["url"], folder, progress)
                    if run.feed_id and run.options.retire_missing and not row["forced"]:
                        await _refuse_if_cut_short(shop, files, run.options, progress)
                    run.report = await import_files(url, files, run.options, progress)
                    await imports.keep_report(import_id, run.report)
                await make_searchable(shop, run.report, progress, PHOTO_SECONDS)
                await imports.keep_report(import_id, run.report)
        except psycopg.OperationalError:
            raise  # the database went away, which is worth another start
        except Exception as error:
            failure = _failure(run, error)
        await imports.finish(import_id, failure)


async def _files(
    shop: Shop, run: Import, feed_url: str | None, folder: Path, progress: Progress
) -> list[Path]:
    if feed_url is None:
        return await uploads.restore(shop.database, run.id, run.files, folder)
    path, largest = folder / run.files[0], shop.settings.largest_import_mb * 1_000_000
    progress("Fetching", 0, 1)
    async with Fetcher(shop.settings.allow_private_links) as fetcher:
        with path.open("wb") as file:
            await fetcher.fetch(feed_url, file, largest=largest, seconds=FEED_SECONDS)
    progress("Fetching", 1, 1)
    return [path]


async def _refuse_if_cut_short(
    shop: Shop, files: list[Path], options: ImportOptions, progress: Progress
) -> None:
    """Half an export is often a well-formed file, and nobody is watching when a feed runs."""
    [catalog] = await shop.database.rows("SELECT product_count, is_demo FROM catalog")
    if catalog["is_demo"] or not (on_sale := catalog["product_count"]):
        return
    trial = options.model_copy(update={"dry_run": True})
    retired = (await import_files(shop.database.url, files, trial, progress)).retired
    if retired > on_sale * LARGEST_SHARE_RETIRED:
        raise ConflictError(
            "feed_shrank",
            f"The feed would retire {retired:,} of {on_sale:,} products, so it may be cut short, "
            "and nothing was changed. If they are really gone, run the feed with --force.",
            would_retire=retired,
        )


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
def _recorded(progress: Progress, url: str, import_id: str) -> Iterator[Progress]:
    """On a blocking connection, since the importer seldom gives the event loop a turn."""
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
