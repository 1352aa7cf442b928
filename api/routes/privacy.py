"""A shopper's right to a copy of their data, and to its erasure."""

from collections.abc import AsyncIterator
from tempfile import TemporaryFile
from typing import IO, Annotated

from fastapi import APIRouter, Depends
from fastapi.responses import StreamingResponse

from api.privacy import retention  # noqa: F401 (registers the jobs that let data expire)
from api.privacy.erasure import erase
from api.privacy.export import export
from api.routes.dependencies import TheOwner, TheService

CHUNK_BYTES = 2**16
DOWNLOAD = {
    "Content-Disposition": 'attachment; filename="my-data.json"',
    "Cache-Control": "no-store",
}

router = APIRouter(prefix="/api/shoppers/me", tags=["shoppers"])


async def _scratch_file() -> AsyncIterator[IO[bytes]]:
    with TemporaryFile() as file:
        yield file


@router.get("/export")
async def export_my_data(
    service: TheService, shopper: TheOwner, file: Annotated[IO[bytes], Depends(_scratch_file)]
) -> StreamingResponse:
    """Everything that is stored about the shopper, as lists of rows."""
    # By way of a file, so that a slow download holds no database connection.
    await export(service.shop.database, shopper.id, file)
    file.seek(0)
    chunks = iter(lambda: file.read(CHUNK_BYTES), b"")
    return StreamingResponse(chunks, media_type="application/json", headers=DOWNLOAD)


@router.delete("", status_code=204)
async def erase_my_data(service: TheService, shopper: TheOwner) -> None:
    """Orders stay with the merchant, under no name. A guest's token stops working."""
    await erase(service.shop.database, shopper.id)
