"""Applies patches to a stored product."""

from dataclasses import replace

from shop.importing.formats.headers import header_key
from shop.importing.patches import Fields, Patch, PatchError
from shop.importing.variant_patching import apply_change, listed_variants, with_unlisted
from shop.search.conditions import option_name


def apply_all(patches: list[Patch], stored: Fields | None, *, drops_unlisted: bool) -> Fields:
    """The patched product. A variant has a `stock` only if the files give one.

    Raises `PatchError` if a patch does not fit.
    """
    if stored is None:
        first, *patches = patches
        variants = [apply_change({}, given) for given in first.variants]
        stored = first.product | _publication(first, {}) | {"variants": variants}
        drops_unlisted = False
    named: set[str] = set()
    for patch in patches:
        patch = _with_stored_options(_retarget(patch, stored), stored)
        is_exact = patch.lists_all_variants or (drops_unlisted and patch.names_options)
        listed = listed_variants(stored, patch, is_exact=is_exact)
        stored = _listing(patch, stored) | {"variants": with_unlisted(listed, stored["variants"])}
        named.update(listed)
    if named and (drops_unlisted or any(patch.lists_all_variants for patch in patches)):
        stored["variants"] = [variant for variant in stored["variants"] if variant["id"] in named]
    return stored


def check_may_unretire(patches: list[Patch], retired: Fields) -> None:
    """Raises `PatchError` for a mere price or stock list, which may still name retired goods."""
    given = {name for p in patches for part in (p.product, *p.variants) for name in part}
    needed = {"title"} | ({"description"} if retired["description"] else set())
    if any(variant["counted"] is not None for variant in retired["variants"]):
        needed.add("stock")
    has_status = any(
        p.switches or (p.switches is None and "published" in p.product) for p in patches
    )
    if not (has_status or needed <= given):
        raise PatchError("it is retired. To sell it again, give all its columns, or a status")


def _retarget(patch: Patch, stored: Fields) -> Patch:
    """Adapts a patch that named its product by a SKU or a title, and not by its id."""
    code, product = patch.product["id"].lower(), patch.product | {"id": stored["id"]}
    if patch.product["id"] == stored["id"]:
        return patch
    if product.get("title", "").lower() == stored.get("title", "").lower():
        product.pop("title", None)
    named = [
        v for v in stored["variants"] if code in (v["id"].lower(), (v.get("sku") or "").lower())
    ]
    if len(named) != 1 or len(patch.variants) != 1:
        return replace(patch, product=product)
    # A variant's row says nothing of its siblings, and cannot hide their product.
    if not product.get("published"):
        product.pop("published", None)
    if len(stored["variants"]) > 1:
        product = {name: product[name] for name in product.keys() & {"id", "codes", "published"}}
        patch = replace(patch, attributes=[])
    variants = [patch.variants[0] | {"id": named[0]["id"]}]
    switches: dict[str, bool] | None = None if patch.switches is None else {}
    return replace(patch, product=product, variants=variants, switches=switches)


def _with_stored_options(patch: Patch, stored: Fields) -> Patch:
    """Treats an attribute such as "Flavour" as an option if the stored variants have it as one."""
    names = {option_name(name) for v in stored["variants"] for name in v.get("options", {})}
    attributes = patch.product.get("attributes", {})
    options = {name: texts[0] for name, texts in attributes.items() if option_name(name) in names}
    if patch.attributes is None or len(stored["variants"]) < 2 or not options:
        return patch
    rest = {name: texts for name, texts in attributes.items() if name not in options}
    variants = [v | {"options": v.get("options", {}) | options} for v in patch.variants]
    return replace(patch, product=patch.product | {"attributes": rest}, variants=variants)


def _listing(patch: Patch, stored: Fields) -> Fields:
    product = stored | patch.product | _publication(patch, stored)
    if patch.attributes is not None:
        given = patch.product.get("attributes", {})
        cleared = set(map(header_key, patch.attributes)) - set(map(header_key, given))
        names = {header_key(name): name for name in (*stored.get("attributes", {}), *given)}
        values = stored.get("attributes", {}) | given
        product["attributes"] = {n: values[n] for key, n in names.items() if key not in cleared}
    if not patch.is_native:  # each row brings only its own
        codes = [*stored.get("codes", []), *patch.product.get("codes", [])]
        product["codes"] = list(dict.fromkeys(codes))
    return product


def _publication(patch: Patch, stored: Fields) -> Fields:
    """Only the column that hid a product shows it again, unless the format has a single status."""
    hidden_by = dict.fromkeys(stored.get("hidden_by", []), False)
    if patch.switches is not None:
        switches = hidden_by | patch.switches
    elif "published" in patch.product:
        switches = {"published": patch.product["published"]}
    else:
        switches = hidden_by
    off = sorted(name for name, is_on in switches.items() if not is_on)
    return {"published": not off, "hidden_by": off}
