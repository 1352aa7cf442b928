"""Loads catalogue files. An import is one transaction, so a failed one changes nothing."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from babel.numbers import is_currency

from shop.catalog import images
from shop.catalog.native import Entry, bad_line, read_native
from shop.catalog.options import ImportOptions, ImportReport
from shop.catalog.staging import Staging, publish
from shop.database.pool import Connection, fetch
from shop.database.schema import exclusive
from shop.errors import InvalidError
from shop.money import smallest_unit
from shop.progress import Progress, no_progress

IMPORT_LOCK = 0x5E0B_0002


async def import_files(
    url: str,
    files: Sequence[Path],
    options: ImportOptions | None = None,
    progress: Progress = no_progress,
) -> ImportReport:
    """Add or update the files' products. The first import into a demo shop replaces the demo."""
    async with exclusive(url, IMPORT_LOCK) as connection:
        options = options or ImportOptions()
        return await load(
            connection, files, options.currency, progress, local_images=options.local_images
        )


async def load(
    connection: Connection,
    files: Sequence[Path],
    currency: str | None,
    progress: Progress,
    *,
    is_demo: bool = False,
    local_images: bool = True,
) -> ImportReport:
    """Import on a connection that holds `IMPORT_LOCK`."""
    if currency and not is_currency(currency := currency.upper()):
        raise InvalidError("bad_currency", f"{currency!r} is not a currency code such as USD.")
    async with connection.transaction():
        [shop] = await fetch(connection, "SELECT currency, is_demo, product_count FROM catalog")
        keeps_products = shop["product_count"] and not shop["is_demo"]
        if keeps_products and currency not in (None, shop["currency"]):
            raise InvalidError("bad_currency", f"This shop's prices are in {shop['currency']}.")
        reader = _Reader(await Staging.open(connection), local_images)
        reader.report.currency = shop["currency"] if keeps_products else currency
        await reader.read(files, progress)
        await publish(
            connection,
            reader.report.currency or "USD",
            progress,
            replace=not keeps_products,
            is_demo=is_demo,
        )
    await connection.execute("VACUUM (ANALYZE) products, variants, postings, terms")
    return reader.report


class _Reader:
    def __init__(self, staging: Staging, local_images: bool) -> None:
        self.report = ImportReport()
        self._staging = staging
        self._local_images = local_images
        self._first_lines: dict[str, int] = {}

    async def read(self, files: Sequence[Path], progress: Progress) -> None:
        for file in files:
            before = self.report.products
            for entry in read_native(file):
                self._check(entry)
                self._attach_images(entry)
                await self._staging.add(entry.record)
                self.report.products += 1
                self.report.variants += len(entry.record.variants)
                progress(f"Reading {file.name}", entry.bytes_read, file.stat().st_size)
            if self.report.products == before:
                raise InvalidError("bad_catalog", f"{file.name} has no products.")
        await self._staging.flush()

    def _check(self, entry: Entry) -> None:
        if cause := next(iter(self._faults(entry)), None):
            raise bad_line(entry.file, entry.line, cause)
        self._first_lines[entry.record.id] = entry.line

    def _faults(self, entry: Entry) -> Iterable[str]:
        record = entry.record
        if record.id in self._first_lines:
            yield f"id {record.id!r} was already used, on line {self._first_lines[record.id]}"
        if record.currency:
            stated = record.currency.upper()
            self.report.currency = self.report.currency or stated
            if not is_currency(stated):
                yield f"{record.currency!r} is not a currency code such as USD"
            elif stated != self.report.currency:
                yield f"its currency is {stated}, but the shop's is {self.report.currency}"
        currency = self.report.currency or "USD"
        for variant in record.variants:
            if variant.price is not None and variant.price % smallest_unit(currency):
                yield f"the price {variant.price} has more decimals than {currency} has"

    def _attach_images(self, entry: Entry) -> None:
        record = entry.record
        references = {*record.images, *(v.image for v in record.variants if v.image)}
        urls = {reference: self._url_for(entry.file.parent, reference) for reference in references}
        record.images = [url for reference in record.images if (url := urls[reference])]
        for variant in record.variants:
            variant.image = urls.get(variant.image or "")

    def _url_for(self, folder: Path, reference: str) -> str | None:
        if images.is_link(reference):
            return reference
        if self._local_images and (image := images.read_image(folder, reference)):
            self._staging.add_image(*image)
            return images.ROUTE + image[0]
        self.report.missing_images += 1
        return None
