"""What a page needs besides products: the shop's look, its filters, and its words translated."""

from typing import Annotated

from fastapi import APIRouter, Header, Response
from pydantic import StringConstraints

from agent_graph.voice import Voice
from api.routes.dependencies import TheService
from api.schemas import Language
from shop.catalog.facets import Facets, facets_of
from shop.settings.storefront import Branding
from shop.text.glossary import glossary
from shop.text.safe import Storable

router = APIRouter(prefix="/api", tags=["storefront"])

Category = Annotated[str, StringConstraints(max_length=200), Storable]
TERM_ROLES = ("category", "attribute", "option", "value")


@router.get("/storefront")
async def get_storefront(
    service: TheService, response: Response, origin: Annotated[str, Header()] = ""
) -> Branding:
    """Another site's script can read this only if that site may show the widget."""
    settings = service.shop.settings
    response.headers["Vary"] = "Origin"
    if origin in settings.widget_origins:
        response.headers["Access-Control-Allow-Origin"] = origin
    return Branding(**settings.model_dump(include=set(Branding.model_fields)))


@router.get("/facets")
async def get_facets(service: TheService, category: Category | None = None) -> Facets:
    return await facets_of(service.shop.database, category)


@router.get("/terms")
async def get_terms(service: TheService, language: Language) -> dict[str, str]:
    """The catalogue's categories, attributes and options that this language has a word for."""
    voice, vocabulary = Voice(language), await service.shop.vocabulary.current()
    known = (n for key, n in vocabulary.names if n.role in TERM_ROLES and glossary().concepts[key])
    terms = {n.label: voice.term(n.label, is_name=n.role == "attribute") for n in known}
    return {label: term for label, term in terms.items() if term.lower() != label.lower()}
