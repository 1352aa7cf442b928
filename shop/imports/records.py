"""What is known of each import, from the moment it is queued."""

from datetime import datetime
from typing import Literal

from psycopg.types.json import Json
from pydantic import BaseModel, ConfigDict

from shop.catalog.options import ImportOptions, ImportReport
from shop.database.pool import Database
from shop.errors import NotFoundError
from shop.text.safe import storable


class RemoteOptions(ImportOptions):
    """For a file that came from elsewhere, which must not name the files of this machine."""

    local_images: Literal[False] = False


class Stage(BaseModel):
    stage: str
    done: int
    total: int


class Failure(BaseModel):
    model_config = ConfigDict(extra="allow")

    code: str
    detail: str


class Import(BaseModel):
    id: str
    status: Literal["queued", "running", "succeeded", "failed"]
    feed_id: int | None
    files: list[str]
    options: RemoteOptions
    progress: Stage | None
    report: ImportReport | None  # there once the catalogue has changed, even if indexing fails
    error: Failure | None
    created_at: datetime
    finished_at: datetime | None


class Imports:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, import_id: str) -> Import:
        row = await self._database.row("SELECT * FROM imports WHERE id = %s", [import_id])
        if row is None:
            raise NotFoundError("import_not_found", "There is no such import.")
        return Import(**row)

    async def newest(self, limit: int, offset: int) -> list[Import]:
        rows = await self._database.rows(
            "SELECT * FROM imports ORDER BY created_at DESC LIMIT %s OFFSET %s", [limit, offset]
        )
        return [Import(**row) for row in rows]

    async def keep_report(self, import_id: str, report: ImportReport) -> None:
        await self._database.execute(
            "UPDATE imports SET report = %s WHERE id = %s", [as_json(report), import_id]
        )

    async def finish(self, import_id: str, error: Failure | None = None) -> None:
        await self._database.execute(
            """WITH dropped AS (DELETE FROM import_chunks WHERE import_id = %(id)s)
            UPDATE imports
            SET status = %(status)s, error = %(error)s, progress = NULL, finished_at = now()
            WHERE id = %(id)s AND finished_at IS NULL""",
            {
                "id": import_id,
                "status": "failed" if error else "succeeded",
                "error": error and as_json(error),
            },
        )


def as_json(model: BaseModel) -> Json:
    return Json(storable(model.model_dump(mode="json")))
