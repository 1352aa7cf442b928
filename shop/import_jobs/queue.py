"""Queues imports, and gives each a process of its own, where it cannot stall a conversation."""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import Sequence
from datetime import datetime
from tempfile import TemporaryDirectory
from typing import BinaryIO

from pydantic import SecretStr

from shop.import_jobs import uploads
from shop.import_jobs.records import Failure, Import, Imports, RemoteOptions, as_json
from shop.importing.options import Decisions
from shop.infra.errors import ConflictError
from shop.infra.idempotency import new_id
from shop.infra.jobs import job
from shop.shop import Shop

MOST_STARTS = 5
DAYS_KEPT = 30

log = logging.getLogger(__name__)


async def queue_upload(
    shop: Shop, files: Sequence[tuple[str, BinaryIO]], options: RemoteOptions
) -> str:
    """Takes each file's name and content, and returns the import's id."""
    import_id = new_id("import")
    async with shop.database.transaction() as connection:
        await connection.execute(
            "INSERT INTO imports (id, files, options) VALUES (%s, %s, %s)",
            [import_id, [uploads.file_name(name) for name, _ in files], as_json(options)],
        )
        await uploads.store(connection, import_id, [content for _, content in files])
        await run_import.defer(connection, import_id=import_id)
    return import_id


async def queue_rerun(shop: Shop, upload: Import, decisions: Decisions) -> str:
    """Import an upload again, not as a dry run. Raises `ConflictError` if its files are gone."""
    import_id = new_id("import")
    options = upload.options.with_decisions(decisions).model_copy(update={"dry_run": False})
    options.force |= upload.options.force
    options.recount |= upload.options.recount
    async with shop.database.transaction() as connection:
        await connection.execute(
            """INSERT INTO imports (id, files, options, original_at)
            SELECT %s, files, %s, coalesce(original_at, created_at) FROM imports WHERE id = %s""",
            [import_id, as_json(options), upload.id],
        )
        if not (upload.can_rerun and await uploads.transfer(connection, upload.id, import_id)):
            raise ConflictError("files_not_kept", "That import cannot be run again. Upload anew.")
        await run_import.defer(connection, import_id=import_id)
    return import_id


async def queue_undo(shop: Shop, stated_at: datetime | None) -> str:
    """Queued as an import without files, so that it runs in order with the others.

    It undoes the import made at `stated_at`, or else the one that is the last now.
    """
    import_id = new_id("import")
    async with shop.database.transaction() as connection:
        await connection.execute(
            """INSERT INTO imports (id, files, options, original_at)
            VALUES (%s, '{}', '{}', coalesce(%s, (SELECT stated_at FROM last_import)))""",
            [import_id, stated_at],
        )
        await run_import.defer(connection, import_id=import_id)
    return import_id


@job(lock="catalog")
async def run_import(shop: Shop, import_id: str) -> None:
    row = await shop.database.row(
        """UPDATE imports SET starts = starts + 1, status = 'running'
        WHERE id = %s AND finished_at IS NULL RETURNING starts""",
        [import_id],
    )
    if row is None:
        return
    if row["starts"] > MOST_STARTS:
        detail = (
            f"The import was cut off {MOST_STARTS} times. The server may be short of memory or "
            "disk: see its log."
        )
        failure = Failure(code="import_crashed", detail=detail)
        await Imports(shop.database).finish(import_id, failure)
    elif status := await _in_own_process(shop, import_id):
        log.warning(cause := f"The process of {import_id} ended with status {status}")
        raise ChildProcessError(cause)
    for run in await shop.database.rows(
        "SELECT feed_id, error FROM imports WHERE id = %s AND status = 'failed'", [import_id]
    ):
        if run["feed_id"]:  # logged, since nobody is watching a scheduled run
            log.warning("Feed %s failed: %s", run["feed_id"], run["error"]["detail"])


async def _in_own_process(shop: Shop, import_id: str) -> int:
    settings = shop.settings.model_copy(update={"database_url": SecretStr(shop.database.url)})
    with TemporaryDirectory(prefix="shopgraph-import-") as folder:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "shop.import_jobs", import_id, folder),
            stdin=asyncio.subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the server, which then ends this
        )
        assert process.stdin
        try:
            process.stdin.write(pickle.dumps(settings))
            return await process.wait()
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()


@job(cron="17 3 * * *")
async def forget_old_imports(shop: Shop) -> None:
    """A feed's last run stays, since the next is timed from it, and so does its last success."""
    await shop.database.execute(
        """DELETE FROM imports i WHERE finished_at < now() - make_interval(days => %s)
        AND (feed_id IS NULL OR EXISTS (
            SELECT FROM imports WHERE feed_id = i.feed_id AND created_at > i.created_at
            AND (i.status <> 'succeeded' OR status = 'succeeded')))""",
        [DAYS_KEPT],
    )
