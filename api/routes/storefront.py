"""What a page needs besides products: the shop's look, its filters, and its words translated."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, StringConstraints

from api.routes.dependencies import ServiceDep
from api.schemas import Id, Language
from shop.infra.settings.storefront import Branding
from shop.search.facets import Facets, facets_of
from shop.search.option_values import OptionFilter, fitting_values
from shop.text.atoms import key_of
from shop.text.glossary import Role, glossary
from shop.text.safe import Storable
from shop.text.spans import Name

router = APIRouter(prefix="/api", tags=["storefront"])

Category = Annotated[str, StringConstraints(max_length=200), Storable]
# Which of a word's meanings each kind of name can have: as an option, "cream" is no cosmetic.
MEANINGS: dict[str, tuple[Role, ...]] = {
    "category": ("good", "audience", "feature", "quality"),
    "attribute": ("property", "feature"),
    "option": ("color", "material"),
    "value": ("color", "material", "audience", "feature", "quality"),
}


class OptionMatch(BaseModel):
    product_id: Id
    filters: list[OptionFilter] = Field(max_length=20)


@router.get("/storefront")
async def get_storefront(service: ServiceDep) -> Branding:
    """Another site's script can read this only if that site may show the widget."""
    settings = service.shop.settings
    return Branding(**settings.model_dump(include=set(Branding.model_fields)))


@router.get("/facets")
async def get_facets(service: ServiceDep, category: Category | None = None) -> Facets:
    return await facets_of(service.shop.database, category)


@router.post("/options/match")
async def match_options(body: OptionMatch, service: ServiceDep) -> dict[str, list[str]]:
    """Lists, for each option of the product, the values that pass the filters."""
    product = await service.shop.products.get(body.product_id)
    return fitting_values(product.options, body.filters)


@router.get("/terms")
async def get_terms(service: ServiceDep, language: Language) -> dict[str, str]:
    """The catalogue's categories, attributes and options that this language has a word for."""
    vocabulary = await service.shop.vocabulary.current()
    terms = ((name.label, _translate(key, name, language)) for key, name in vocabulary.names)
    return {label: term for label, term in terms if term} | vocabulary.terms.get(language, {})


def _translate(key: str, name: Name, language: str) -> str | None:
    for role in MEANINGS.get(name.role, ()):
        # "Hoodies & Sweatshirts" is also filed under each of its parts, which do not translate it.
        if (concept := glossary().concept(key, role)) and key == key_of(name.label):
            return concept.names.get(language)
    return None
