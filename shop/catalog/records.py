"""A product as it is imported: the native format, which every other format is turned into."""

from collections import Counter
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)


def _as_texts(value: Any) -> Any:
    values = value if isinstance(value, list) else [value]
    words = {True: "Yes", False: "No"}
    return [words[v] if isinstance(v, bool) else v for v in values if v not in (None, "")]


LONGEST_ID = 200
STORE_ID = r"^(shopify|woocommerce):[0-9]{1,20}$"  # what a link to that store's checkout needs

Id = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_ID)]
Price = Annotated[Decimal, Field(ge=0, lt=10**12)]
# Stores that allow overselling export negative stock.
Stock = Annotated[int, Field(lt=2**31), AfterValidator(lambda units: max(units, 0))]
Texts = Annotated[list[str], BeforeValidator(_as_texts)]


class Record(BaseModel):
    model_config = ConfigDict(
        str_strip_whitespace=True,
        str_max_length=50_000,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
    )

    @model_validator(mode="before")
    @classmethod
    def _blank_is_missing(cls, fields: Any) -> Any:
        if isinstance(fields, dict):
            return {name: value for name, value in fields.items() if value not in (None, "")}
        return fields


class Review(Record):
    model_config = ConfigDict(frozen=True)

    rating: float | None = Field(None, ge=0, le=5)
    title: str = ""
    text: str = ""


class Faq(Record):
    question: str
    answer: str


class Translation(Record):
    title: str = ""
    description: str = ""


class Listing(Record):
    """What a product's page says, apart from price and stock."""

    id: Id
    title: Annotated[str, StringConstraints(min_length=1, max_length=1000)]
    description: str = ""
    brand: str | None = None
    url: str | None = None
    categories: Texts = []
    attributes: dict[str, Texts] = Field({}, max_length=1000)
    images: Texts = []
    # SKUs and barcodes, by which a file of reviews may name the product.
    codes: Texts = Field([], exclude_if=lambda codes: not codes)
    reviews: list[Review] = []
    faq: list[Faq] = []
    translations: dict[str, Translation] = {}

    @property
    def titles(self) -> list[str]:
        return [self.title, *(t.title for t in self.translations.values() if t.title)]

    @property
    def descriptions(self) -> list[str]:
        return [self.description, *(t.description for t in self.translations.values())]


class VariantRecord(Record):
    id: Id
    options: dict[str, str] = {}
    price: Price | None = None
    stock: Stock | None = None
    image: str | None = None
    sku: str | None = None
    store_id: Annotated[str, StringConstraints(pattern=STORE_ID)] | None = None


class ProductRecord(Listing):
    price: Price | None = None
    currency: str | None = None
    stock: Stock | None = None
    sku: str | None = None
    popularity: float = Field(0, ge=0)
    variants: list[VariantRecord] = []

    @model_validator(mode="after")
    def _settle_variants(self) -> Self:
        """Price and stock live on variants, so a product without any gets one, under its own id."""
        if len(self.variants) > 1 and self.stock and any(v.stock is None for v in self.variants):
            raise ValueError("stock is given for the product; give it for each variant instead")
        self.variants = self.variants or [VariantRecord(id=self.id, sku=self.sku)]
        [(variant_id, uses)] = Counter(variant.id for variant in self.variants).most_common(1)
        if uses > 1:
            raise ValueError(f"variant id {variant_id!r} is used more than once")
        for variant in self.variants:
            variant.price = self.price if variant.price is None else variant.price
            variant.stock = self.stock if variant.stock is None else variant.stock
        return self
