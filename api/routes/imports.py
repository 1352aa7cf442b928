"""Uploading a catalogue, and following an import."""

import asyncio
import signal
from typing import Annotated, Any

import uvicorn
from fastapi import Depends, Form, Query, Request, Response, UploadFile
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, Json, model_validator

from api.problems import Problem, problem
from api.routes.dependencies import TheService, admin_router
from api.schemas import Id
from shop.catalog.options import parse_mapping
from shop.errors import InvalidError
from shop.imports.queue import queue_upload
from shop.imports.records import Import, Imports, RemoteOptions
from shop.shop import Shop

router = admin_router("imports")

POLL_SECONDS = 0.2
# Any other failure is a fault of the file or the options.
STATUS_OF = {
    "feed_shrank": 409,
    "import_crashed": 500,
    "indexing_failed": 500,
    "feed_unreachable": 502,
}
OUTCOME: dict[str, Any] = {
    "response_model": Import,
    "responses": {202: {"model": Import, "description": "Queued"}, "5XX": {"model": Problem}},
}


class Upload(RemoteOptions):
    file: list[UploadFile] = Field(min_length=1)
    mapping: Json[dict[str, str]] = Field("{}", validate_default=True)
    map: list[str] = Field([], description="FIELD=HEADER, as on the command line")
    wait: bool = Field(True, description="If false, the answer is a 202 at once")

    @model_validator(mode="before")
    @classmethod
    def _name_the_fields(cls, form: dict[str, Any]) -> dict[str, Any]:
        if unknown := sorted(form.keys() - cls.model_fields.keys()):
            known = ", ".join(sorted(cls.model_fields.keys() - {"local_images"}))
            raise ValueError(f"there is no field {unknown[0]!r}. The fields are {known}")
        return form

    def options(self) -> RemoteOptions:
        options = self.model_dump(exclude={"file", "map", "wait"})
        return RemoteOptions(**options | {"mapping": self.mapping | parse_mapping(self.map)})


class ImportList(BaseModel):
    items: list[Import]


async def _require_multipart(request: Request) -> None:
    if not request.headers.get("Content-Type", "").lower().startswith("multipart/form-data"):
        message = "Send the file as multipart/form-data. With curl, write -F file=@NAME"
        raise InvalidError("invalid_request", message)


@router.post("/import", dependencies=[Depends(_require_multipart)], **OUTCOME)
async def import_catalog(
    upload: Annotated[Upload, Form(media_type="multipart/form-data")],
    service: TheService,
    request: Request,
) -> Response:
    """Answers once the catalogue is searchable. Hanging up does not stop the import."""
    files = [(file.filename or "", file.file) for file in upload.file]
    import_id = await queue_upload(service.shop, files, upload.options())
    return await outcome(service.shop, import_id, request, upload.wait)


@router.get("/imports")
async def list_imports(
    service: TheService,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> ImportList:
    return ImportList(items=await Imports(service.shop.database).newest(limit, offset))


@router.get("/imports/{import_id}")
async def get_import(import_id: Id, service: TheService) -> Import:
    return await Imports(service.shop.database).get(import_id)


async def outcome(shop: Shop, import_id: str, request: Request, wait: bool) -> Response:
    imports = Imports(shop.database)
    headers = {"Location": request.url_for("get_import", import_id=import_id).path}
    while (run := await imports.get(import_id)).finished_at is None and wait:
        if _server_is_stopping():
            detail = "The server is stopping. The import is kept, and goes on when one runs."
            return problem(503, "server_stopping", detail, headers, import_id=import_id)
        await asyncio.sleep(POLL_SECONDS)
    if run.error and wait:
        status = STATUS_OF.get(run.error.code, 422)
        return problem(status, headers=headers, import_id=import_id, **run.error.model_dump())
    return JSONResponse(run.model_dump(mode="json"), 200 if wait else 202, headers)


def _server_is_stopping() -> bool:
    """uvicorn waits for open requests without telling them. Its signal handler leads to it."""
    server = getattr(signal.getsignal(signal.SIGTERM), "__self__", None)
    return isinstance(server, uvicorn.Server) and server.should_exit
