"""Shopify's products.json, from a storefront or from the Admin API."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any

import ijson
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from shop.catalog.records import ProductRecord, VariantRecord
from shop.importing.formats.base import Entry, Finding, Format, Skipped, Unpublished
from shop.importing.formats.shopify import real_options, shown_tags
from shop.importing.formats.source import SAMPLE
from shop.importing.formats.values import category_path, distinct, parts_of, store_id
from shop.importing.patches import Scope
from shop.infra.errors import InvalidError, explain
from shop.text.markup import line_of, text_of
from shop.text.safe import storable

# How the file begins, and where its products then are.
_SHAPES = {
    r'\{\s*"products"\s*:\s*\[': "products.item",
    r'\{\s*"product"\s*:\s*\{': "product",
    r'(?s)\[\s*\{.*"handle"\s*:': "item",
}
# The Admin API leaves out what it was not asked for.
_MADE_FROM = {
    "description": ["body_html"],
    "brand": ["vendor"],
    "categories": ["product_type"],
    "images": ["images"],
    "added_on": ["published_at", "created_at"],
    "published": ["status", "published_at"],
}


class _Option(BaseModel):
    name: str


class _Image(BaseModel):
    id: int | str = ""
    src: str


class _Variant(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    sku: str | None = None
    barcode: str | None = None
    option1: str | None = None
    option2: str | None = None
    option3: str | None = None
    price: Decimal | None = None
    compare_at_price: Decimal | str | None = Field(None, union_mode="left_to_right")  # or ""
    price_currency: str | None = None
    available: bool | None = None
    inventory_management: str | None = "shopify"  # null: not tracked
    inventory_policy: str | None = None
    inventory_quantity: int | None = None
    featured_image: _Image | None = None
    image_id: int | str | None = None

    @property
    def stock(self) -> dict[str, Any]:
        if self.available is False:
            return {"stock": 0}
        if not self.inventory_management or self.inventory_policy == "continue":
            return {"stock": None}
        if self.inventory_quantity is None:
            return {"in_stock": bool(self.available)}
        is_oversold = self.available and self.inventory_quantity <= 0
        return {"stock": None if is_oversold else self.inventory_quantity}


class _Product(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = ""
    handle: str
    title: str
    body_html: str | None = None
    vendor: str | None = None
    product_type: str | None = None
    tags: list[str] | str = []
    options: list[_Option] = []
    images: list[_Image] = []
    variants: list[_Variant] = []
    published_at: Any = None
    created_at: Any = None

    @property
    def added_on(self) -> date | None:
        with suppress(ValueError):
            return date.fromisoformat(str(self.published_at or self.created_at)[:10])
        return None


class ShopifyJson(Format):
    name = "shopify-json"

    def recognises(self) -> bool:
        return self._path() is not None

    def _path(self) -> str | None:
        return next((p for shape, p in _SHAPES.items() if re.match(shape, self.source.head)), None)

    def read(self) -> Iterator[Finding]:
        try:
            for number, item in enumerate(self._items(), 1):
                yield _finding(storable(item), f"product {number}")
                yield self.progress()
        except (ijson.JSONError, RecursionError) as error:
            cause = str(error).splitlines()[0]
            message = f"{self.source.name} is broken or incomplete JSON: {cause}"
            raise InvalidError("bad_catalog", message) from None

    def _items(self) -> Iterator[Any]:
        items = ijson.sendable_list()
        parser = ijson.items_coro(items, self._path() or "")
        with self.source.text() as text:
            while block := text.read(SAMPLE):
                parser.send(block.removeprefix("\ufeff").encode())
                yield from items
                items.clear()
        parser.close()


def _finding(item: Any, place: str) -> Finding:
    if not isinstance(item, dict) or not item.get("handle"):
        return Skipped(place, "it has no handle", None)
    handle = str(item["handle"])
    is_published = item.get("status", "active") == "active" and bool(item.get("published_at", True))
    try:
        record = _record(_Product(**item), is_published)
    except ValidationError as error:
        skipped = Skipped(place, explain(error), [handle])
        return skipped if is_published else Unpublished(handle, place)
    scope = Scope(
        absent={field for field, keys in _MADE_FROM.items() if item.keys().isdisjoint(keys)},
        attributes=["Tags"] if "tags" in item else [],
        lists_all_variants="variants" in item,
    )
    return Entry(record, place, scope)


def _record(product: _Product, is_published: bool) -> ProductRecord:
    tags = shown_tags(parts_of(product.tags) if isinstance(product.tags, str) else product.tags)
    return ProductRecord(
        id=product.handle,  # as in the CSV, so that either file updates the other's products
        title=line_of(product.title),
        description=text_of(product.body_html or ""),
        brand=product.vendor,
        categories=[category_path(product.product_type or "")],
        attributes={"Tags": tags} if tags else {},
        images=[image.src for image in product.images],
        codes=distinct([product.id, *(variant.sku or "" for variant in product.variants)]),
        currency=next((variant.price_currency for variant in product.variants), None),
        published=is_published,
        added_on=product.added_on,
        variants=[_variant(product, variant) for variant in product.variants],
    )


def _variant(product: _Product, variant: _Variant) -> VariantRecord:
    names = [option.name for option in product.options] or ["Option 1", "Option 2", "Option 3"]
    values = variant.option1, variant.option2, variant.option3
    own_images = (image for image in product.images if image.id == variant.image_id)
    image = variant.featured_image or next(own_images, None)
    former = variant.compare_at_price
    return VariantRecord(
        id=variant.id,
        options=real_options(zip(names, values, strict=False)),
        price=variant.price,
        sale=None,
        former_price=former if isinstance(former, Decimal) and former > 0 else None,
        image=image.src if image else None,
        sku=variant.sku,
        store_id=store_id("shopify", variant.id),
        **variant.model_dump(include={"barcode"}, exclude_unset=True),  # a storefront hides it
        **variant.stock,
    )
