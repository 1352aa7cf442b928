"""The merchant's documents."""

from typing import Annotated

from fastapi import Form, UploadFile
from pydantic import BaseModel

from api.routes.dependencies import TheService, admin_router
from api.schemas import Id
from shop.documents.library import Document

router = admin_router("documents")


class DocumentList(BaseModel):
    items: list[Document]


@router.post("/documents")
async def add_document(
    file: UploadFile,
    service: TheService,
    replaces: Annotated[Id | None, Form()] = None,
    keep_both: Annotated[bool, Form()] = False,
) -> Document:
    """Answers once it is searchable. A document's own file becomes its next version.

    One that may be a revision of another gets a 409, `document_similar`, which lists those in
    `similar`. Send it again with the id that it `replaces`, or with `keep_both`.
    """
    name, data = file.filename or "", await file.read()
    return await service.shop.documents.add(name, data, replacing=replaces, keep_both=keep_both)


@router.get("/documents")
async def list_documents(service: TheService) -> DocumentList:
    return DocumentList(items=await service.shop.documents.all())


@router.delete("/documents/{document_id}", status_code=204)
async def delete_document(document_id: Id, service: TheService) -> None:
    await service.shop.documents.delete(document_id)
