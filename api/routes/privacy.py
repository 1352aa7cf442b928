"""A shopper's right to a copy of their data, and to its erasure."""

from collections.abc import AsyncIterator
from tempfile import TemporaryFile
from typing import IO, Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from api.privacy.erasure import erase
from api.privacy.export import export
from api.routes.dependencies import ApproverDep, ServiceDep

CHUNK_BYTES = 2**16
DOWNLOAD = {
    "Content-Disposition": 'attachment; filename="my-data.json"',
    "Cache-Control": "no-store",
}
ORDERS_KEPT = (
    "Your data is erased, except what the shop needs to fulfil your open orders, such as the "
    "delivery address. That is erased by itself when each order is done."
)

router = APIRouter(prefix="/api/shoppers/me", tags=["shoppers"])


class PartialErasure(BaseModel):
    kept_orders: list[str] = Field(description="The ids of the open orders, oldest first")
    message: str


async def _scratch_file() -> AsyncIterator[IO[bytes]]:
    with TemporaryFile() as file:
        yield file


@router.get("/export")
async def export_my_data(
    service: ServiceDep, shopper: ApproverDep, file: Annotated[IO[bytes], Depends(_scratch_file)]
) -> StreamingResponse:
    """Everything that is stored about the shopper, as lists of rows."""
    # By way of a file, so that a slow download holds no database connection.
    await export(service.shop.database, shopper.id, file)
    file.seek(0)
    chunks = iter(lambda: file.read(CHUNK_BYTES), b"")
    return StreamingResponse(chunks, media_type="application/json", headers=DOWNLOAD)


@router.delete("", response_model=PartialErasure, responses={204: {"description": "All is erased"}})
async def erase_my_data(service: ServiceDep, shopper: ApproverDep) -> PartialErasure | Response:
    """Orders stay with the merchant, and are anonymised once done. A guest's token then fails."""
    if kept := await erase(service.shop.database, shopper.id):
        return PartialErasure(kept_orders=kept, message=ORDERS_KEPT)
    return Response(status_code=204)
