"""What anyone who holds a citation can do with it: read its document, and check it."""

from fastapi import APIRouter

from api.routes.dependencies import TheService
from api.schemas import Id
from shop.documents.citations import Citation, Verification
from shop.documents.library import Edition

router = APIRouter(prefix="/api", tags=["documents"])


@router.get("/documents/{document_id}")
async def read_document(
    document_id: Id, service: TheService, version: int | None = None
) -> Edition:
    return await service.shop.documents.edition(document_id, version)


@router.post("/citations/verify")
async def verify_citation(citation: Citation, service: TheService) -> Verification:
    return await service.shop.documents.verify(citation)
