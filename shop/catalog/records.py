"""A product as it is imported: the native format, which every other format is turned into."""

from collections import Counter
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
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
WHOLE_PRODUCT = "*"  # the stock pool of variants that share their product's figure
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
    def _blank_is_default(cls, fields: Any) -> Any:
        """A blank field still counts as given, so it clears what the shop has stored."""
        if not isinstance(fields, dict):
            return fields
        given = {name: value for name, value in fields.items() if value not in (None, "")}
        for name in fields.keys() - given.keys():
            if (field := cls.model_fields.get(name)) and not field.is_required():
                given[name] = field.default
        return given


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
    # Both are keyed by the original, so a text that has since changed loses its translation.
    # Terms are categories, and the names and values of attributes and options.
    terms: dict[str, str] = Field({}, exclude_if=lambda terms: not terms)
    texts: dict[str, str] = Field({}, exclude_if=lambda texts: not texts)  # of reviews and FAQs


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
    # SKUs, barcodes and part numbers, by which a shopper or a file of reviews may name it.
    codes: Texts = Field([], exclude_if=lambda codes: not codes)
    reviews: list[Review] = []
    faq: list[Faq] = []
    translations: dict[str, Translation] = {}
    added_on: date | None = Field(None, exclude_if=lambda day: day is None)
    # The merchant's cross-sells, by id or SKU.
    goes_with: Texts = Field([], exclude_if=lambda names: not names)

    @property
    def titles(self) -> list[str]:
        return [self.title, *(t.title for t in self.translations.values() if t.title)]

    @property
    def descriptions(self) -> list[str]:
        return [self.description, *(t.description for t in self.translations.values())]


class Sale(Record):
    price: Price
    starts_at: AwareDatetime | None = None
    ends_at: AwareDatetime | None = None


class VariantRecord(Record):
    id: Id
    options: dict[str, str] = {}
    price: Price | None = None
    sale: Sale | None = None
    former_price: Price | None = None  # only shown, and only while it is above the price
    stock: Stock | None = None  # an explicit None means that stock is not tracked
    pool: Id | None = None  # variants of one product that name the same pool share its stock
    in_stock: bool = False  # for a source that says "in stock" and gives no quantity
    published: bool = True
    image: str | None = None
    sku: str | None = None
    barcode: str | None = None
    store_id: Annotated[str, StringConstraints(pattern=STORE_ID)] | None = None

    @property
    def prices(self) -> list[Decimal]:
        regular = [] if self.price is None else [self.price]
        return [*regular, self.sale.price] if self.sale else regular


class ProductRecord(Listing):
    price: Price | None = None
    sale: Sale | None = None
    former_price: Price | None = None
    currency: str | None = None
    stock: Stock | None = None
    sku: str | None = None
    barcode: str | None = None
    popularity: float = Field(0, ge=0)
    published: bool = True
    variants: list[VariantRecord] = []

    @model_validator(mode="after")
    def _fill_in_variants(self) -> Self:
        """Price and stock live on variants, so a product without any gets one, under its own id."""
        given = self.model_fields_set
        if not self.variants:
            own = self.model_dump(include={"id", "sku", "barcode"} & given)
            self.variants = [VariantRecord(**own)]
        [(variant_id, uses)] = Counter(variant.id for variant in self.variants).most_common(1)
        if uses > 1:
            raise ValueError(f"variant id {variant_id!r} is used more than once")
        for variant in self.variants:
            if variant.price is None and "price" in given:
                variant.price = self.price
            for name in {"sale", "former_price"} & given if variant.price == self.price else ():
                setattr(variant, name, getattr(variant, name) or getattr(self, name))
            if variant.stock is None and variant.pool is None and "stock" in given:
                variant.stock = self.stock
                variant.pool = WHOLE_PRODUCT if self.stock and len(self.variants) > 1 else None
        return self

    @model_validator(mode="after")
    def _share_pools(self) -> Self:
        """One variant may give the quantity for its whole pool."""
        figures = {(v.pool, v.stock) for v in self.variants if v.pool and v.stock is not None}
        if len(by_pool := dict(figures)) < len(figures):
            raise ValueError("variants that share a pool have different stock")
        for variant in self.variants:
            if variant.pool in by_pool:
                variant.stock = by_pool[variant.pool]
        return self
