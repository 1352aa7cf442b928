"""Applies a patch's variants to the stored ones."""

from decimal import Decimal

from shop.importing.patches import Fields, Patch, PatchError
from shop.search.conditions import option_name

# What one row may say of several variants at once.
_OF_SEVERAL = {"price", "sale", "former_price", "stock", "pool", "in_stock", "published"}


def listed_variants(product: Fields, patch: Patch, *, is_exact: bool) -> dict[str, Fields]:
    """The variants that the patch names, as they are afterwards, by id.

    Unless `is_exact`, a row with fewer options stands for every variant that has those.
    """
    stored = product["variants"]
    known = {variant["id"]: variant for variant in stored}
    matcher = _VariantMatcher(product, patch)
    listed: dict[str, Fields] = {}
    for given in patch.variants:
        if match := matcher.find(given):
            changes = {match["id"]: _match_change(given, match, patch, is_exact)}
        elif not is_exact and (group := [v for v in stored if _options(given) <= _options(v)]):
            changes = dict.fromkeys((v["id"] for v in group), _group_change(given, group, patch))
        else:
            changes = {given["id"]: given}
        for key, change in changes.items():
            listed[key] = apply_change(listed.get(key) or known.get(key, {}), change)
    is_tracked = stored and all(variant.get("counted") is not None for variant in stored)
    for key in listed.keys() - known.keys() if is_tracked and not patch.is_native else ():
        listed[key].setdefault("stock", 0)  # or it alone would sell without limit
    return listed


def with_unlisted(listed: dict[str, Fields], stored: list[Fields]) -> list[Fields]:
    added = [listed[key] for key in listed.keys() - {variant["id"] for variant in stored}]
    # Once a product has sizes, its variant without a size is gone.
    kept = [v for v in stored if v["id"] in listed or not any(_is_coarser(v, a) for a in added)]
    if all(variant["id"] in listed for variant in kept):
        return list(listed.values())  # in the file's order
    return list(({variant["id"]: variant for variant in kept} | listed).values())


class _VariantMatcher:
    """Finds the stored variant that a file means, since formats derive ids differently."""

    def __init__(self, product: Fields, patch: Patch) -> None:
        stored = product["variants"]
        self._by_id = {variant["id"]: variant for variant in stored}
        ids = {variant["id"] for variant in patch.variants}
        others = [] if patch.is_native else [v for v in stored if v["id"] not in ids]
        self._by_options = {_options(variant): variant for variant in others}
        skus = [product["id"], *(variant.get("sku") for variant in stored)]
        # A lone variant's SKU may be the product's, which a new size would share.
        self._are_several = len(stored) > 1
        self._by_sku = {v["sku"]: v for v in others if v.get("sku") and skus.count(v["sku"]) == 1}

    def find(self, given: Fields) -> Fields | None:
        match = self._by_id.get(given["id"]) or self._by_options.get(_options(given))
        if match or (given.get("options") and not self._are_several):
            return match
        return self._by_sku.get(given.get("sku") or given["id"])


def _match_change(given: Fields, match: Fields, patch: Patch, is_exact: bool) -> Fields:
    """The stored variant keeps its id, which carts and orders refer to."""
    has_all_options = is_exact or len(_options(given)) >= len(_options(match))
    kept = {"id"} if patch.names_options and has_all_options else {"id", "options"}
    status = patch.product if patch.switches is None else patch.switches
    shown = {"published": True} if status.get("published") else {}
    return shown | {name: value for name, value in given.items() if name not in kept}


def _group_change(given: Fields, group: list[Fields], patch: Patch) -> Fields:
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


def apply_change(variant: Fields, change: Fields) -> Fields:
    change = dict(change)
    pool = change.pop("pool", None)
    if change.pop("in_stock", False) and variant.get("stated") == variant.get("counted") == 0:
        change.setdefault("stock", None)  # no longer sold out, and nobody says how many there are
    if "stock" in change:
        change["pool"] = pool
    sale = change.get("sale")
    if sale and sale.keys() == {"price"} and variant.get("sale"):  # its dates have no columns
        is_same = Decimal(sale["price"]) == Decimal(variant["sale"]["price"])
        change["sale"] = variant["sale"] if is_same else sale
    return variant | change


def _options(variant: Fields) -> frozenset[tuple[str, str]]:
    return frozenset((option_name(n), v.casefold()) for n, v in variant.get("options", {}).items())


def _is_coarser(variant: Fields, other: Fields) -> bool:
    return dict(_options(variant)).keys() < dict(_options(other)).keys()
