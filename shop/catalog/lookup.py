"""Finds a product by what a merchant's page calls it: an id, a SKU, a barcode or an address."""

import re
from urllib.parse import quote, unquote

from shop.infra.database.pool import Database, Parameters
from shop.text.codes import code_key

_STORES = ("shopify", "woocommerce")
# Shopify's exports have no addresses, but a product's id there is the end of its address.
_HANDLE = re.compile(r"/products/([^/?#]+)/?(?:[?#]|$)")

_IS_VARIANT = """(v.id = %(code)s OR v.store_id = ANY(%(store_ids)s)
    OR (v.sku IS NOT NULL AND left(v.sku, 200) = %(code)s))"""
_BY_ID = "SELECT id FROM products WHERE id = %s"
_BY_CODE = f"""
    SELECT id FROM products WHERE key IN (
        SELECT product FROM variants v WHERE {_IS_VARIANT}
        UNION SELECT key FROM products WHERE (listing -> 'codes')::jsonb ? %(code)s
        UNION SELECT product FROM product_codes WHERE key = %(key)s AND code = %(code)s
            AND variant_id <> '')
    ORDER BY retired LIMIT 20
"""
# Where products share a path, as with "?id=7", the page must have all of a product's parameters.
_BY_URL = """
    WITH at_path AS (
        SELECT id, string_to_array(substring(listing ->> 'url' FROM '\\?([^#]*)'), '&') AS needs
        FROM products WHERE left(url_path(listing ->> 'url'), 500)
            = ANY(ARRAY(SELECT left(url_path(unnest(%(spellings)s::text[])), 500))))
    SELECT id FROM at_path
    WHERE needs <@ %(parameters)s::text[]
       OR (url_path(%(url)s) <> '' AND (needs IS NULL OR (SELECT count(*) FROM at_path) = 1))
    LIMIT 20
"""
_ON_SALE = "SELECT id FROM products WHERE id = ANY(%s) AND NOT retired"
_VARIANTS = f"""
    SELECT v.id FROM variants v JOIN products p ON p.key = v.product
    WHERE p.id = %(product)s AND NOT v.retired AND {_IS_VARIANT}
"""


async def find_product_id(database: Database, code: str | None, url: str | None) -> str | None:
    """Returns None unless exactly one product fits. It may be retired."""
    coded = await _by_code(database, code) if code else set()
    addressed = await _by_url(database, url) if url else set()
    found = coded & addressed or coded or addressed
    if len(found) > 1:
        found = await _ids(database, _ON_SALE, [list(found)])
    return _only(found)


async def find_variant_id(database: Database, product_id: str, code: str) -> str | None:
    """Returns None unless exactly one of the product's variants on sale fits."""
    found = await _ids(database, _VARIANTS, {"product": product_id, **_spellings(code)})
    return code if code in found else _only(found)


async def _by_code(database: Database, code: str) -> set[str]:
    return await _ids(database, _BY_ID, [code]) or await _ids(database, _BY_CODE, _spellings(code))


async def _by_url(database: Database, url: str) -> set[str]:
    plain = unquote(url).replace("\0", "")
    values = {
        "url": url,
        "spellings": [url, plain, quote(plain, safe=":/?#")],
        "parameters": url.partition("#")[0].partition("?")[2].split("&"),
    }
    found, handle = await _ids(database, _BY_URL, values), _HANDLE.search(plain)
    return await _ids(database, _BY_ID, [handle[1]]) if handle and not found else found


def _spellings(code: str) -> dict[str, object]:
    store_ids = [f"{store}:{code}" for store in _STORES]
    return {"code": code, "key": code_key(code), "store_ids": store_ids}


async def _ids(database: Database, query: str, values: Parameters) -> set[str]:
    return {row["id"] for row in await database.rows(query, values)}


def _only(ids: set[str]) -> str | None:
    return next(iter(ids)) if len(ids) == 1 else None
