"""Uploading a catalogue, and following an import."""

import asyncio
import signal
from typing import Annotated, Any, get_args

import uvicorn
from fastapi import Depends, Form, Query, Request, Response, UploadFile
from fastapi.responses import JSONResponse
from pydantic import AwareDatetime, BaseModel, Field, Json, model_validator

from api.problems import Problem, problem
from api.routes.dependencies import ServiceDep, admin_router
from api.schemas import Id
from shop.import_jobs.feeds import Feeds
from shop.import_jobs.queue import queue_rerun, queue_undo, queue_upload
from shop.import_jobs.records import Import, Imports, LastImport, RemoteOptions
from shop.importing.options import Decisions, HoldCode, parse_mapping
from shop.infra.errors import InvalidError
from shop.shop import Shop

router = admin_router("imports")

POLL_SECONDS = 0.2
# Any other failure is a fault of the file or the options.
STATUS_OF = {
    **dict.fromkeys(get_args(HoldCode), 409),
    "nothing_to_undo": 409,
    "import_crashed": 500,
    "indexing_failed": 500,
    "feed_unreachable": 502,
}
IMPORT_ROUTE: dict[str, Any] = {
    "response_model": Import,
    "responses": {202: {"model": Import, "description": "Queued"}, "5XX": {"model": Problem}},
}


class WaitOption(BaseModel, extra="forbid"):
    wait: bool = Field(True, description="If false, the answer is a 202 at once")


class Upload(RemoteOptions, WaitOption):
    file: list[UploadFile] = Field(min_length=1)
    mapping: Json[dict[str, str]] = Field("{}", validate_default=True)
    map: list[str] = Field([], description="FIELD=HEADER, as on the command line")

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_fields(cls, form: dict[str, Any]) -> dict[str, Any]:
        if unknown := sorted(form.keys() - cls.model_fields.keys()):
            known = ", ".join(sorted(cls.model_fields.keys() - {"local_images"}))
            raise ValueError(f"there is no field {unknown[0]!r}. The fields are {known}")
        return form

    def options(self) -> RemoteOptions:
        options = self.model_dump(exclude={"file", "map", "wait"})
        return RemoteOptions(**options | {"mapping": self.mapping | parse_mapping(self.map)})


class RunRequest(Decisions, WaitOption):
    pass


class UndoRequest(WaitOption):
    stated_at: AwareDatetime | None = Field(None, description="Identifies the import to undo")


class ImportList(BaseModel):
    items: list[Import]
    undoable: LastImport | None


async def _require_multipart(request: Request) -> None:
    if not request.headers.get("Content-Type", "").lower().startswith("multipart/form-data"):
        message = "Send the file as multipart/form-data. With curl, write -F file=@NAME"
        raise InvalidError("invalid_request", message)


@router.post("/import", dependencies=[Depends(_require_multipart)], **IMPORT_ROUTE)
async def import_catalog(
    upload: Annotated[Upload, Form(media_type="multipart/form-data")],
    service: ServiceDep,
    request: Request,
) -> Response:
    """Answers once the catalogue is searchable. Hanging up does not stop the import."""
    files = [(file.filename or "", file.file) for file in upload.file]
    import_id = await queue_upload(service.shop, files, upload.options())
    return await import_response(service.shop, import_id, request, upload.wait)


@router.get("/imports")
async def list_imports(
    service: ServiceDep,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> ImportList:
    imports = Imports(service.shop.database)
    return ImportList(items=await imports.newest(limit, offset), undoable=await imports.last())


@router.post("/imports/undo", **IMPORT_ROUTE)
async def undo_last_import(
    service: ServiceDep, request: Request, body: UndoRequest | None = None
) -> Response:
    """Takes back the last import that changed anything, whichever way it came."""
    body = body or UndoRequest()
    import_id = await queue_undo(service.shop, body.stated_at)
    return await import_response(service.shop, import_id, request, body.wait)


@router.post("/imports/{import_id}/rerun", **IMPORT_ROUTE)
async def rerun_import(
    import_id: Id, body: RunRequest, service: ServiceDep, request: Request
) -> Response:
    """Runs an import again, with decisions such as `force`. A feed is fetched again."""
    shop = service.shop
    run = await Imports(shop.database).get(import_id)
    if run.feed_id is None:
        import_id = await queue_rerun(shop, run, body)
    else:
        import_id = await Feeds(shop.database).queue_run(run.feed_id, body)
    return await import_response(shop, import_id, request, body.wait)


@router.get("/imports/{import_id}")
async def get_import(import_id: Id, service: ServiceDep) -> Import:
    return await Imports(service.shop.database).get(import_id)


async def import_response(shop: Shop, import_id: str, request: Request, wait: bool) -> Response:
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
    """uvicorn does not tell open requests, so its server is found through its signal handler."""
    server = getattr(signal.getsignal(signal.SIGTERM), "__self__", None)
    return isinstance(server, uvicorn.Server) and server.should_exit
