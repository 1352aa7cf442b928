"""What a file says of a product, and how that is laid over what the shop has stored."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, NamedTuple, Self

from shop.catalog.formats.headers import header_key
from shop.catalog.records import ProductRecord
from shop.search.conditions import option_name

Fields = dict[str, Any]  # some of a record's fields, as JSON

# A record hands these down to its variants.
_OF_VARIANTS = {"price", "sale", "stock", "sku", "currency"}
# What one row may say of several variants at once.
_OF_SEVERAL = {"price", "sale", "stock", "pool", "in_stock", "published"}


class Scope(NamedTuple):
    """What a file speaks of. It changes nothing else."""

    absent: Collection[str] = ()  # fields of the product or its variants that it has no column for
    attributes: Collection[str] | None = None  # those that it has columns for; None: it lists all
    lists_all_variants: bool = False
    is_named_by_title: bool = False  # it has no ids, so the record's was made from its title


class PatchError(Exception):
    """The patch does not fit the stored product, which is left as it is."""


@dataclass(frozen=True)
class Patch:
    product: Fields
    variants: list[Fields]
    attributes: list[str] | None = None
    lists_all_variants: bool = False
    names_options: bool = False
    is_native: bool = False  # its variants are known by their ids alone

    @classmethod
    def of(cls, record: ProductRecord, scope: Scope, *, is_native: bool) -> Self:
        absent = set(scope.absent)
        product = record.model_dump(mode="json", exclude_unset=True, exclude=absent | _OF_VARIANTS)
        variants = [
            {name: value for name, value in variant.items() if name not in absent - {"options"}}
            for variant in product.pop("variants")
        ]
        attributes = None if scope.attributes is None else list(scope.attributes)
        names_options = "options" not in absent
        return cls(
            product, variants, attributes, scope.lists_all_variants, names_options, is_native
        )

    def for_variant_of(self, product: Fields) -> Self:
        """For a patch whose id turned out to be that of a variant, or a SKU."""
        code, variants = self.product["id"], self.variants
        # A variant's own title, picture and withdrawal are not those of the product.
        own = {"title", "images"} if len(product["variants"]) > 1 else set()
        own |= set() if self.product.get("published") else {"published"}
        return replace(
            self,
            product={name: value for name, value in self.product.items() if name not in own},
            variants=[variants[0] | {"id": code}] if len(variants) == 1 else variants,
        )


def apply_all(patches: list[Patch], stored: Fields | None, *, drops_unlisted: bool) -> Fields:
    """The product afterwards. Only those variants have a `stock` for which the files give one."""
    if stored is None:
        first, *patches = patches
        stored = first.product | {"variants": [_updated({}, given) for given in first.variants]}
        drops_unlisted = False
    listed: set[str] = set()
    for patch in patches:
        if patch.product["id"] != stored["id"]:
            patch = patch.for_variant_of(stored)
        is_exact = patch.lists_all_variants or (drops_unlisted and patch.names_options)
        stored = _apply(patch, stored, is_exact, listed)
    if listed and (drops_unlisted or any(patch.lists_all_variants for patch in patches)):
        stored["variants"] = [variant for variant in stored["variants"] if variant["id"] in listed]
    return stored


def _apply(patch: Patch, stored: Fields, is_exact: bool, listed_ids: set[str]) -> Fields:
    """Unless `is_exact`, a row with fewer options stands for every variant that has those."""
    patch = _with_stored_options(patch, stored)
    product = stored | patch.product | {"id": stored["id"]}
    if patch.attributes is not None:
        given = patch.product.get("attributes", {})
        cleared = set(map(header_key, patch.attributes)) - set(map(header_key, given))
        names = {header_key(name): name for name in (*stored.get("attributes", {}), *given)}
        values = stored.get("attributes", {}) | given
        product["attributes"] = {n: values[n] for key, n in names.items() if key not in cleared}
    if not patch.is_native:  # each row brings only its own
        codes = [*stored.get("codes", []), *patch.product.get("codes", [])]
        product["codes"] = list(dict.fromkeys(codes))
    listed = _listed(stored["variants"], patch, is_exact)
    listed_ids.update(listed)
    return product | {"variants": _with_unlisted(listed, stored["variants"])}


def _with_stored_options(patch: Patch, stored: Fields) -> Patch:
    """A row on its own does not show that its column "Flavour" tells variants apart."""
    names = {option_name(name) for v in stored["variants"] for name in v.get("options", {})}
    attributes = patch.product.get("attributes", {})
    options = {name: texts[0] for name, texts in attributes.items() if option_name(name) in names}
    if patch.attributes is None or len(stored["variants"]) < 2 or not options:
        return patch
    rest = {name: texts for name, texts in attributes.items() if name not in options}
    variants = [v | {"options": v.get("options", {}) | options} for v in patch.variants]
    return replace(patch, product=patch.product | {"attributes": rest}, variants=variants)


def _listed(stored: list[Fields], patch: Patch, is_exact: bool) -> dict[str, Fields]:
    """The variants that the patch names, as they are afterwards, by id."""
    known = {variant["id"]: variant for variant in stored}
    twins = _Twins(stored, patch)
    listed: dict[str, Fields] = {}
    for given in patch.variants:
        if twin := twins.of(given):
            changes = {twin["id"]: _for_twin(given, twin, patch, is_exact)}
        elif not is_exact and (group := [v for v in stored if _pairs(given) <= _pairs(v)]):
            changes = dict.fromkeys((v["id"] for v in group), _for_group(given, group, patch))
        else:
            changes = {given["id"]: given}
        for key, change in changes.items():
            listed[key] = _updated(listed.get(key) or known.get(key, {}), change)
    is_tracked = stored and all(variant.get("counted") is not None for variant in stored)
    for key in listed.keys() - known.keys() if is_tracked and not patch.is_native else ():
        listed[key].setdefault("stock", 0)  # or it alone would sell without limit
    return listed


def _with_unlisted(listed: dict[str, Fields], stored: list[Fields]) -> list[Fields]:
    added = [listed[key] for key in listed.keys() - {variant["id"] for variant in stored}]
    # Once a product has sizes, its variant without a size is gone.
    kept = [v for v in stored if v["id"] in listed or not any(_is_coarser(v, a) for a in added)]
    if all(variant["id"] in listed for variant in kept):
        return list(listed.values())  # in the file's order
    return list(({variant["id"]: variant for variant in kept} | listed).values())


class _Twins:
    """Finds the stored variant that a given one is. Formats derive ids in different ways."""

    def __init__(self, stored: list[Fields], patch: Patch) -> None:
        self._by_id = {variant["id"]: variant for variant in stored}
        ids = {variant["id"] for variant in patch.variants}
        others = [] if patch.is_native else [v for v in stored if v["id"] not in ids]
        self._by_options = {_pairs(variant): variant for variant in others}
        skus = [variant.get("sku") for variant in stored]
        # A lone variant's SKU may be the product's, which a new size would share.
        self._are_several = len(stored) > 1
        self._by_sku = {v["sku"]: v for v in others if v.get("sku") and skus.count(v["sku"]) == 1}

    def of(self, given: Fields) -> Fields | None:
        twin = self._by_id.get(given["id"]) or self._by_options.get(_pairs(given))
        if twin or (given.get("options") and not self._are_several):
            return twin
        return self._by_sku.get(given.get("sku") or given["id"])


def _for_twin(given: Fields, twin: Fields, patch: Patch, is_exact: bool) -> Fields:
    """It keeps its id, which carts and orders refer to."""
    has_all_options = is_exact or len(_pairs(given)) >= len(_pairs(twin))
    kept = {"id"} if patch.names_options and has_all_options else {"id", "options"}
    return {name: value for name, value in given.items() if name not in kept}


def _for_group(given: Fields, group: list[Fields], patch: Patch) -> Fields:
    if not given.get("options") and len(patch.variants) > 1:
        raise PatchError(f"none of its variants goes by {given['id']!r}")
    change = {name: value for name, value in given.items() if name in _OF_SEVERAL}
    pools = {variant.get("pool") or variant["id"] for variant in group}
    if change.get("stock") and len(pools) > 1:
        raise PatchError(
            "it gives one stock figure for variants that each have their own. Name the variant, "
            "or give --retire if the product no longer has them"
        )
    return change | {"pool": group[0].get("pool") if len(pools) == 1 else None}


def _updated(variant: Fields, change: Fields) -> Fields:
    change = dict(change)
    pool = change.pop("pool", None)
    if change.pop("in_stock", False) and variant.get("counted") == 0:
        change.setdefault("stock", None)  # no longer sold out, and nobody says how many there are
    if "stock" in change:
        change["pool"] = pool
    sale = change.get("sale")
    if sale and sale.keys() == {"price"} and variant.get("sale"):  # its dates have no columns
        is_same = Decimal(sale["price"]) == Decimal(variant["sale"]["price"])
        change["sale"] = variant["sale"] if is_same else sale
    return variant | change


def _pairs(variant: Fields) -> frozenset[tuple[str, str]]:
    return frozenset((option_name(n), v.casefold()) for n, v in variant.get("options", {}).items())


def _is_coarser(variant: Fields, other: Fields) -> bool:
    return dict(_pairs(variant)).keys() < dict(_pairs(other)).keys()
