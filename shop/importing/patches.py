"""A patch: the fields of a product that a file gives. The other fields stay as they are."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from shop.catalog.records import ProductRecord

Fields = dict[str, Any]  # some of a record's fields, as JSON

# A record copies these to its variants.
_OF_VARIANTS = {"price", "sale", "former_price", "stock", "sku", "barcode", "currency"}


class Scope(NamedTuple):
    """Which of a record's fields come from its file."""

    absent: Collection[str] = ()  # fields of the product or its variants that it has no column for
    attributes: Collection[str] | None = None  # those that it has columns for; None: it lists all
    # If several columns can hide a product: for each one in the file, whether it shows the product.
    switches: Mapping[str, bool] | None = None
    lists_all_variants: bool = False
    is_named_by_title: bool = False  # it has no ids, so the record's was made from its title


class PatchError(Exception):
    """The patch does not fit the stored product, which is left as it is."""


@dataclass(frozen=True)
class Patch:
    product: Fields
    variants: list[Fields]
    attributes: list[str] | None = None
    switches: dict[str, bool] | None = None
    lists_all_variants: bool = False
    names_options: bool = False
    is_native: bool = False  # it matches products and variants by id only

    @classmethod
    def of(cls, record: ProductRecord, scope: Scope, *, is_native: bool) -> Self:
        absent = set(scope.absent)
        product = record.model_dump(mode="json", exclude_unset=True, exclude=absent | _OF_VARIANTS)
        variants = [
            {name: value for name, value in variant.items() if name not in absent - {"options"}}
            for variant in product.pop("variants")
        ]
        return cls(
            product,
            variants,
            attributes=None if scope.attributes is None else list(scope.attributes),
            switches=None if scope.switches is None else dict(scope.switches),
            lists_all_variants=scope.lists_all_variants,
            names_options="options" not in absent,
            is_native=is_native,
        )
