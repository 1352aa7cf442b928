"""Finds the stored product that each patch is about, and stages the two laid over each other."""

from pydantic import ValidationError

from shop.catalog.options import ImportReport
from shop.catalog.patches import Fields, Patch, PatchError, apply_all
from shop.catalog.records import ProductRecord
from shop.catalog.staging import Staging
from shop.catalog.stored import STORED_RECORD, fields_of
from shop.database.pool import Connection, fetch
from shop.errors import InvalidError, explain
from shop.progress import Progress

# A table may name a product by a variant's id or SKU, or by its title. A product that the files
# list under its own id is not looked for under another.
_FIND_BY_OTHER_NAMES = """
    WITH variants_known AS (
        SELECT p.id AS product, v.id, sku, 0 AS rank
        FROM variants v JOIN products p ON p.key = v.product WHERE NOT (v.retired OR p.retired)
        UNION ALL
        SELECT id, variant ->> 'id', variant ->> 'sku', 1
        FROM drafts, json_array_elements(record -> 'variants') variant
    ), titles AS (
        SELECT id, title, listing ->> 'brand' AS brand FROM products WHERE NOT retired
        UNION SELECT id, record ->> 'title', record ->> 'brand' FROM drafts
    ), unknown AS (
        SELECT position, id, title, brand FROM mentions m
        WHERE may_be_code AND NOT EXISTS (SELECT FROM products WHERE id = m.id)
    ), candidates AS (
        SELECT position, product, rank FROM unknown JOIN (
            SELECT product, unnest(ARRAY[id, sku]) AS id, rank FROM variants_known) codes USING (id)
        UNION ALL
        SELECT position, id, 1 FROM unknown JOIN drafts USING (id)
        UNION ALL
        SELECT position, t.id, 2 FROM unknown u JOIN titles t ON lower(t.title) = lower(u.title)
        WHERE u.brand IS NULL OR u.brand = t.brand
    ), found AS (
        SELECT DISTINCT ON (position) position, min(product) AS product,
            count(DISTINCT product) AS products
        FROM candidates GROUP BY position, rank ORDER BY position, rank
    )
    UPDATE mentions m SET id = product FROM found f
    WHERE f.position = m.position AND products = 1 AND NOT EXISTS (
        SELECT FROM mentions own WHERE own.id = f.product AND NOT own.is_update)
"""

_BY_PRODUCT = f"""
    SELECT m.id, patches, file, place, d.record AS draft,
        CASE WHEN p.id IS NOT NULL THEN {STORED_RECORD} END AS stored
    FROM (
        -- The patch that can make a new product comes first, whatever the order of the files.
        SELECT id, json_agg(patch ORDER BY is_update, position) AS patches, min(position) AS first,
            (array_agg(file ORDER BY position))[1] AS file,
            (array_agg(place ORDER BY position))[1] AS place
        FROM mentions WHERE patch IS NOT NULL GROUP BY id) m
    LEFT JOIN products p ON p.id = m.id AND %(keeps)s
    LEFT JOIN drafts d ON d.id = m.id AND %(keeps)s
    ORDER BY first
"""


class Merger:
    def __init__(
        self, connection: Connection, staging: Staging, report: ImportReport, progress: Progress
    ) -> None:
        self._connection = connection
        self._staging = staging
        self._report = report
        self._progress = progress

    async def merge(self, *, keeps_stored: bool, keeps_prices: bool, drops_unlisted: bool) -> None:
        if keeps_stored:
            await self._connection.execute(_FIND_BY_OTHER_NAMES)
        [total] = await fetch(self._connection, "SELECT count(patch) FROM mentions")
        done = 0
        async with self._connection.cursor("patched") as cursor:
            await cursor.execute(_BY_PRODUCT, {"keeps": keeps_stored})
            async for row in cursor:
                product = _known(row["stored"], row["draft"], keeps_prices)
                try:
                    patches = [Patch(**fields) for fields in row["patches"]]
                    await self._stage(apply_all(patches, product, drops_unlisted=drops_unlisted))
                except (PatchError, ValidationError) as error:
                    cause = explain(error) if isinstance(error, ValidationError) else str(error)
                    self._report.skip(row["file"], row["place"], cause)
                self._progress("Analysing", done := done + len(row["patches"]), total["count"])
        await self._staging.flush()
        if done and not (self._report.products or self._report.unpublished):
            skip = self._report.skips[-1]
            message = f"{skip.file} has no products that fit, as in {skip.place}: {skip.cause}."
            raise InvalidError("bad_catalog", message)

    async def _stage(self, product: Fields) -> None:
        """What is unpublished is kept as a draft, so that a later file need only publish it."""
        shown = [variant for variant in product["variants"] if variant.get("published", True)]
        if not (shown and product.get("published", True)):
            self._report.unpublished += 1
            await self._staging.add_draft(product["id"], product)
            await self._staging.retire(product["id"])
            return
        if "title" not in product:
            advice = 'if a column has it, give --map "title=HEADER"'
            raise PatchError(f"{product['id']!r} is new to the shop, so it needs a title: {advice}")
        record = ProductRecord(**product | {"variants": shown})
        hidden = [variant for variant in product["variants"] if variant not in shown]
        await self._staging.add(record)
        await self._staging.add_figures(record)
        await self._staging.add_draft(record.id, {"variants": hidden} if hidden else None)
        self._report.products += 1
        self._report.variants += len(record.variants)
        unpriced = [not variant.prices for variant in record.variants]
        self._report.unpriced += all(unpriced)
        if not any({"price", "sale"} & variant.keys() for variant in shown):
            self._report.note('If a column has the missing prices, give --map "price=HEADER".')
        if any(unpriced) and not all(unpriced):
            self._report.note("Some products have a variant that has no price, so is not sold.")


def _known(stored: Fields | None, draft: Fields | None, keeps_prices: bool) -> Fields | None:
    """A draft is a whole product, or else the unpublished variants of one that is on sale."""
    if draft and "id" in draft:
        product = draft
    elif stored:
        product = fields_of(stored) | {"reviews": []}  # they are merged in a step of their own
        product["variants"] += draft["variants"] if draft else []
    else:
        return None
    for variant in () if keeps_prices else product["variants"]:
        variant.update(price=None, sale=None)
    return product
