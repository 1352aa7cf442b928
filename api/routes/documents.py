"""The merchant's documents."""

from typing import Annotated

from fastapi import Form, UploadFile
from pydantic import BaseModel

from api.routes.dependencies import ServiceDep, admin_router
from api.schemas import Id
from shop.documents.library import Document

router = admin_router("documents")


class DocumentList(BaseModel):
    items: list[Document]


@router.post("/documents")
async def add_document(
    file: UploadFile,
    service: ServiceDep,
    replaces: Annotated[Id | None, Form()] = None,
    keep_both: Annotated[bool, Form()] = False,
) -> Document:
    """Answers once it is searchable. Sending a document's file again makes a new version.

    A file that resembles other documents gets a 409, `document_similar`, which lists them in
    `similar`. Send it again with the id that it `replaces`, or with `keep_both`.
    """
    name, data = file.filename or "", await file.read()
    return await service.shop.documents.add(name, data, replacing=replaces, keep_both=keep_both)


@router.get("/documents")
async def list_documents(service: ServiceDep) -> DocumentList:
    return DocumentList(items=await service.shop.documents.all())


@router.delete("/documents/{document_id}", status_code=204)
async def delete_document(document_id: Id, service: ServiceDep) -> None:
    await service.shop.documents.delete(document_id)
