"""Checks what a format finds in a file, and stages it as patches."""

import asyncio
from pathlib import Path

from babel.numbers import is_currency

from shop.catalog import images
from shop.catalog.records import ProductRecord
from shop.importing.formats.base import (
    Entry,
    Format,
    ReadProgress,
    ReviewEntry,
    Skipped,
    Unpublished,
)
from shop.importing.formats.currencies import currency_mismatch
from shop.importing.formats.headers import name_and_unit
from shop.importing.formats.native import Native
from shop.importing.options import ImportOptions, ImportReport
from shop.importing.patches import Patch
from shop.importing.staging import Staging
from shop.infra.errors import InvalidError
from shop.infra.money import smallest_unit
from shop.infra.progress import Progress


class Intake:
    def __init__(
        self, staging: Staging, options: ImportOptions, report: ImportReport, progress: Progress
    ) -> None:
        self.knows_all = True  # false if some skipped row could be about any product
        self._staging = staging
        self._options = options
        self._report = report
        self._progress = progress

    async def stage_file(self, reader: Format) -> None:
        """Raises `InvalidError` if the file is broken, or has nothing that can be used."""
        name, first_skip, has_usable = reader.source.name, None, False
        with reader.source.reporting_read_errors():
            for finding in reader.read():
                if isinstance(finding, Entry):
                    finding = self._checked(finding, reader)
                has_usable |= not isinstance(finding, Skipped | ReadProgress)
                match finding:
                    case Entry():
                        await self._add(finding, reader)
                    case Unpublished(product_id, place):
                        patch = Patch({"id": product_id, "published": False}, variants=[])
                        await self._staging.add_patch(patch, name, place, by_title=False)
                    case ReviewEntry(product_names, review, place):
                        self._report.reviews += 1
                        await self._staging.add_review(product_names, review, name, place)
                    case Skipped():
                        first_skip = first_skip or finding
                        await self._skip(finding, name)
                    case ReadProgress():
                        self._progress(*finding)
                        await asyncio.sleep(0)
        await self._staging.flush()
        if not has_usable and reader.holds != "sales":
            message = f"{name} has no {reader.holds}"
            if first_skip:
                message += f" that can be read, as in {first_skip.place}: {first_skip.cause}"
            raise InvalidError("bad_catalog", f"{message}.")

    def _checked(self, entry: Entry, reader: Format) -> Entry | Skipped | Unpublished:
        if stated := entry.record.currency:
            self._report.currency = self._report.currency or stated.upper()
            if not is_currency(stated.upper()):
                cause = f"{stated!r} is not a currency code such as USD"
                raise reader.source.refusal(entry.place, cause)
            if stated.upper() != self._report.currency:
                cause = currency_mismatch(stated.upper(), self._report.currency)
                raise reader.source.refusal(entry.place, cause)
        currency = self._report.currency or "USD"
        for price in (price for variant in entry.record.variants for price in variant.prices):
            if price % smallest_unit(currency):
                cause = f"the price {price} has more decimals than {currency} has"
                if reader.is_strict:
                    raise reader.source.refusal(entry.place, cause)
                if not entry.record.published:
                    return Unpublished(entry.record.id, entry.place)
                return Skipped(entry.place, cause, [entry.record.id])
        return entry

    async def _skip(self, skipped: Skipped, file: str) -> None:
        self._report.skip(file, skipped.place, skipped.cause)
        self.knows_all &= skipped.product_ids is not None
        for product_id in skipped.product_ids or ():
            await self._staging.add_skipped(product_id, file, skipped.place)

    async def _add(self, entry: Entry, reader: Format) -> None:
        record, place, scope = entry
        self._store_images(record, reader.source.path.parent)
        if scope.attributes is not None:  # an ignored column's attribute is removed
            ignored = (name_and_unit(header)[0] for header in self._options.ignored_headers)
            scope = scope._replace(attributes=[*scope.attributes, *ignored])
        patch = Patch.of(record, scope, is_native=isinstance(reader, Native))
        name = reader.source.name
        await self._staging.add_patch(patch, name, place, by_title=scope.is_named_by_title)

    def _store_images(self, record: ProductRecord, folder: Path) -> None:
        references = {*record.images, *(v.image for v in record.variants if v.image)}
        urls = {reference: self._url_for(folder, reference) for reference in references}
        # A picture that cannot be found does not erase the one that the shop has.
        if found := [url for reference in record.images if (url := urls[reference])]:
            record.images = found
        elif record.images:
            record.model_fields_set.remove("images")
        for variant in record.variants:
            if variant.image and urls[variant.image]:
                variant.image = urls[variant.image]
            elif variant.image:
                variant.model_fields_set.remove("image")

    def _url_for(self, folder: Path, reference: str) -> str | None:
        base = self._options.image_base
        if link := images.remote_url(reference, base):
            return link
        if self._options.local_images and (
            image := images.read_image(Path(base) if base else folder, reference)
        ):
            self._staging.add_image(*image)
            return images.ROUTE + image[0]
        self._report.missing_images += 1
        return None
