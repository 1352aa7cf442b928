"""The record of each import, from the moment it is queued."""

from datetime import datetime
from typing import Literal

from psycopg.types.json import Json
from pydantic import BaseModel, ConfigDict, Field

from shop.importing.options import FileReport, ImportOptions, ImportReport
from shop.infra.database.pool import Database
from shop.infra.errors import NotFoundError
from shop.text.safe import storable

# An upload that is run again must not put back what a later import has changed.
_IMPORTS = """
    SELECT *, finished_at IS NOT NULL AND (feed_id IS NOT NULL OR
        EXISTS (SELECT FROM import_chunks WHERE import_id = id) AND NOT EXISTS (
            SELECT FROM last_import WHERE stated_at > coalesce(original_at, created_at))
    ) AS can_rerun FROM imports
"""
# Only the latest upload keeps its files.
_FINISH = """
    WITH finished AS (
        UPDATE imports
        SET status = %(status)s, error = %(error)s, progress = NULL, finished_at = now()
        WHERE id = %(id)s AND finished_at IS NULL RETURNING feed_id)
    DELETE FROM import_chunks USING finished, imports i
    WHERE i.id = import_id AND CASE WHEN i.id = %(id)s THEN NOT %(keeps_files)s
        ELSE i.finished_at IS NOT NULL AND finished.feed_id IS NULL END
"""


class RemoteOptions(ImportOptions):
    """For an upload or a feed, which must not read this machine's files."""

    local_images: Literal[False] = False


class Stage(BaseModel):
    stage: str
    done: int
    total: int


class Failure(BaseModel):
    model_config = ConfigDict(extra="allow")

    code: str
    detail: str
    report: ImportReport | None = Field(
        None, exclude_if=lambda report: not report, description="What a held import would change"
    )


class Import(BaseModel):
    id: str
    status: Literal["queued", "running", "succeeded", "failed"]
    feed_id: int | None
    files: list[str]
    options: RemoteOptions
    progress: Stage | None
    report: ImportReport | None  # set once the catalogue has changed, even if indexing fails
    error: Failure | None
    created_at: datetime
    finished_at: datetime | None
    can_rerun: bool = False  # true for a feed's run, and for an upload whose files are kept


class LastImport(BaseModel):
    """The import that an undo would reverse."""

    files: list[FileReport]
    stated_at: datetime


class Imports:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, import_id: str) -> Import:
        """Raises `NotFoundError` if there is no such import."""
        row = await self._database.row(f"{_IMPORTS} WHERE id = %s", [import_id])
        if row is None:
            raise NotFoundError("import_not_found", "There is no such import.")
        return Import(**row)

    async def newest(self, limit: int, offset: int) -> list[Import]:
        rows = await self._database.rows(
            f"{_IMPORTS} ORDER BY created_at DESC LIMIT %s OFFSET %s", [limit, offset]
        )
        return [Import(**row) for row in rows]

    async def last(self) -> LastImport | None:
        """Returns None if there is no import to undo."""
        row = await self._database.row("TABLE last_import")
        return LastImport(**row) if row else None

    async def save_report(self, import_id: str, report: ImportReport) -> None:
        await self._database.execute(
            "UPDATE imports SET report = %s WHERE id = %s", [as_json(report), import_id]
        )

    async def finish(
        self, import_id: str, error: Failure | None = None, *, keeps_files: bool = False
    ) -> None:
        status = "failed" if error else "succeeded"
        outcome = {"status": status, "error": error and as_json(error), "keeps_files": keeps_files}
        await self._database.execute(_FINISH, {"id": import_id, **outcome})


def as_json(model: BaseModel) -> Json:
    return Json(storable(model.model_dump(mode="json")))
