"""Applies the files' patches to the stored products, and stages the results."""

from pydantic import ValidationError

from shop.catalog.records import ProductRecord
from shop.importing.matching import match_products
from shop.importing.options import ImportReport
from shop.importing.patches import Fields, Patch, PatchError
from shop.importing.patching import apply_all, check_may_unretire
from shop.importing.staging import Staging
from shop.importing.stored import STORED_RECORD, fields_of
from shop.infra.database.pool import Connection, fetch
from shop.infra.errors import InvalidError, explain
from shop.infra.progress import Progress

FREE_LISTED = 10

_BY_PRODUCT = f"""
    SELECT m.id, patches, file, place, other_owner, p.retired, d.record AS draft,
        m.id IN (SELECT id FROM mentions WHERE patch IS NULL) AS has_skipped_rows,
        CASE WHEN p.id IS NOT NULL THEN {STORED_RECORD} END AS stored
    FROM (
        -- The patch that can make a new product comes first, whatever the order of the files.
        SELECT id, json_agg(patch ORDER BY is_update, position) AS patches, min(position) AS first,
            (array_agg(file ORDER BY position))[1] AS file,
            (array_agg(place ORDER BY position))[1] AS place, min(other_owner) AS other_owner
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
        self._free_titles: list[str] = []

    async def merge(self, *, keeps_stored: bool, keeps_prices: bool, drops_unlisted: bool) -> None:
        """A product whose patch does not fit is skipped. Raises `InvalidError` if all are."""
        if keeps_stored:
            await match_products(self._connection)
        [total] = await fetch(self._connection, "SELECT count(patch) FROM mentions")
        done = 0
        async with self._connection.cursor("patched") as cursor:
            await cursor.execute(_BY_PRODUCT, {"keeps": keeps_stored})
            async for row in cursor:
                product = _current(row["stored"], row["draft"], keeps_prices)
                try:
                    if other := row["other_owner"]:
                        raise PatchError(f"it has the id of {row['id']!r}, but a SKU of {other!r}")
                    patches = [Patch(**fields) for fields in row["patches"]]
                    if row["retired"] and not (row["draft"] or drops_unlisted):
                        check_may_unretire(patches, fields_of(row["stored"]))
                    is_whole = drops_unlisted and not row["has_skipped_rows"]
                    await self._stage(apply_all(patches, product, drops_unlisted=is_whole))
                except (PatchError, ValidationError) as error:
                    cause = explain(error) if isinstance(error, ValidationError) else str(error)
                    self._report.skip(row["file"], row["place"], cause)
                self._progress("Analysing", done := done + len(row["patches"]), total["count"])
        await self._staging.flush()
        if free := self._free_titles:
            self._report.note(f"Priced at zero ({len(free):,}): {', '.join(free[:FREE_LISTED])}.")
        if done and not (self._report.products or self._report.unpublished):
            skip = self._report.skips[-1]
            message = f"{skip.file} has no products that fit, as in {skip.place}: {skip.cause}."
            raise InvalidError("bad_catalog", message)

    async def _stage(self, product: Fields) -> None:
        """An unpublished product is kept as a draft, so that a later file need only publish it."""
        shown = [variant for variant in product["variants"] if variant.get("published", True)]
        if not (shown and product["published"]):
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
        await self._staging.add_stock(record)
        await self._staging.add_draft(record.id, {"variants": hidden} if hidden else None)
        self._report.products += 1
        self._report.variants += len(record.variants)
        unpriced = [not variant.prices for variant in record.variants]
        self._report.unpriced += all(unpriced)
        if not any({"price", "sale"} & variant.keys() for variant in shown):
            self._report.note('If a column has the missing prices, give --map "price=HEADER".')
        if any(0 in variant.prices for variant in record.variants):
            self._free_titles.append(record.title)
        if any(unpriced) and not all(unpriced):
            self._report.note("Some products have a variant that has no price, so is not sold.")


def _current(stored: Fields | None, draft: Fields | None, keeps_prices: bool) -> Fields | None:
    """A draft is a whole product, or else the unpublished variants of one that is on sale."""
    if draft and "id" in draft:
        product = draft
    elif stored:
        product = fields_of(stored) | {"reviews": []}  # they are merged in a step of their own
        product["variants"] += draft["variants"] if draft else []
    else:
        return None
    for variant in () if keeps_prices else product["variants"]:
        variant.update(price=None, sale=None, former_price=None)
    return product
