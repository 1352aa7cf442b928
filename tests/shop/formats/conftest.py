from dataclasses import dataclass
from datetime import UTC, datetime

import pytest

from shop.importing.formats.base import Entry, ReviewEntry, Skipped, Unpublished
from shop.importing.formats.registry import readers_of
from shop.importing.options import ImportOptions, ImportReport

NOW = datetime.now(UTC)


def is_on_sale(record):
    return record.published and any(variant.published for variant in record.variants)


def price_now(variant):
    is_early = variant.sale and (variant.sale.starts_at or NOW) > NOW
    price = variant.price if is_early else min(variant.prices, default=None)
    return price and float(price)


@dataclass
class Reading:
    report: ImportReport
    findings: list

    def _all(self, kind):
        return [finding for finding in self.findings if isinstance(finding, kind)]

    @property
    def format(self):
        return self.report.files[0].format

    @property
    def products(self):
        return {
            entry.record.id: entry.record for entry in self._all(Entry) if is_on_sale(entry.record)
        }

    @property
    def offers(self):
        variants = (variant for product in self.products.values() for variant in product.variants)
        return {v.id: (price_now(v), v.stock) for v in variants if v.published}

    @property
    def prices(self):
        return [price for price, _ in self.offers.values()]

    @property
    def stocks(self):
        return [stock for _, stock in self.offers.values()]

    @property
    def unpublished(self):
        drafts = [entry.record.id for entry in self._all(Entry) if not is_on_sale(entry.record)]
        return drafts + [finding.product_id for finding in self._all(Unpublished)]

    @property
    def skips(self):
        return [f"{finding.place}: {finding.cause}" for finding in self._all(Skipped)]

    @property
    def reviews(self):
        return [(f.product_names, f.review.rating, f.review.text) for f in self._all(ReviewEntry)]


@pytest.fixture
def read(tmp_path):
    """Reads files that have no suffix, and needs no database."""

    def read(*contents, **options):
        files = [tmp_path / f"file{number}" for number in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        report, findings = ImportReport(currency=options.get("currency")), []
        for reader in readers_of(files, ImportOptions(**options), report):
            with reader.source.reporting_read_errors():
                findings += reader.read()
        return Reading(report, findings)

    return read
