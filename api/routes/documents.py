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
    file: UploadFile, service: TheService, replaces: Annotated[Id | None, Form()] = None
) -> Document:
    """Answers once it is searchable. It is the next version of the document with the id
    `replaces`, or else of the one with its name, if there is one."""
    name, data = file.filename or "", await file.read()
    return await service.shop.documents.add(name, data, replacing=replaces)


@router.get("/documents")
async def list_documents(service: TheService) -> DocumentList:
    return DocumentList(items=await service.shop.documents.all())


@router.delete("/documents/{document_id}", status_code=204)
async def delete_document(document_id: Id, service: TheService) -> None:
    await service.shop.documents.delete(document_id)
