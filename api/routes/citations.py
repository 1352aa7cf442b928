"""Public routes for reading a cited document and verifying a citation."""

from fastapi import APIRouter

from api.routes.dependencies import ServiceDep
from api.schemas import Id
from shop.documents.citations import Citation, Verification
from shop.documents.library import Edition

router = APIRouter(prefix="/api", tags=["documents"])


@router.get("/documents/{document_id}")
async def read_document(
    document_id: Id, service: ServiceDep, version: int | None = None
) -> Edition:
    return await service.shop.documents.edition(document_id, version)


@router.post("/citations/verify")
async def verify_citation(citation: Citation, service: ServiceDep) -> Verification:
    return await service.shop.documents.verify(citation)
