"""Which format a file is in."""

from collections.abc import Sequence
from pathlib import Path

from shop.importing.formats.base import Format
from shop.importing.formats.google import GoogleTable, GoogleXml
from shop.importing.formats.hm import HmArticles, HmTransactions
from shop.importing.formats.magento import Magento
from shop.importing.formats.magento_sources import MagentoSources
from shop.importing.formats.native import Native
from shop.importing.formats.reviews import Reviews
from shop.importing.formats.shopify import Shopify
from shop.importing.formats.shopify_inventory import ShopifyInventory
from shop.importing.formats.shopify_json import ShopifyJson
from shop.importing.formats.source import Source
from shop.importing.formats.spreadsheet import Spreadsheet
from shop.importing.formats.tables import TabularFormat
from shop.importing.formats.values import distinct
from shop.importing.formats.woocommerce import WooCommerce
from shop.importing.options import FileReport, ImportOptions, ImportReport
from shop.infra.errors import InvalidError
from shop.text.encodings import ZIP

# The first that recognises a file reads it. What none recognises is a plain spreadsheet.
FORMATS: list[type[Format]] = [
    ShopifyJson,
    Native,
    GoogleXml,
    ShopifyInventory,
    Shopify,
    WooCommerce,
    Magento,
    MagentoSources,
    GoogleTable,
    HmArticles,
    HmTransactions,
    Reviews,
    Spreadsheet,
]


def readers_of(files: Sequence[Path], options: ImportOptions, report: ImportReport) -> list[Format]:
    """A reader for each file. Raises `InvalidError` for an empty file, or a bad format or map."""
    sources = [Source(file, options, report) for file in files]
    readers = []
    for source in sources:
        source.siblings = [other for other in sources if other is not source]
        readers.append(reader := _recognise(source))
        is_text = isinstance(reader, TabularFormat) and not source.first_bytes.startswith(ZIP)
        encoding = source.encoding if is_text and not source.encoding.startswith("utf-8") else None
        report.files.append(FileReport(name=source.name, format=reader.name, encoding=encoding))
    _check_mapping(readers, options)
    return readers


def _recognise(source: Source) -> Format:
    with source.reporting_read_errors():
        if not source.first_bytes:
            raise InvalidError("bad_catalog", f"{source.name} has no products: it is empty.")
        kinds = [_named(source.options.format)] if source.options.format else FORMATS
        readers = [kind(source) for kind in kinds]
        return next((reader for reader in readers if reader.recognises()), readers[-1])


def _check_mapping(readers: Sequence[Format], options: ImportOptions) -> None:
    """A typo in `--map` must fail, and not look like a column that the files lack."""
    tabular = [reader for reader in readers if isinstance(reader, TabularFormat)]
    fields = distinct([*(field for reader in tabular for field in reader.columns), "ignore"])
    for field, header in options.mapping.items():
        if field not in fields:
            message = f"--map takes FIELD=HEADER, and {field!r} is none of: {', '.join(fields)}."
            raise InvalidError("bad_mapping", message)
        for name in options.ignored_headers if field == "ignore" else [header]:
            if not any(reader.table.has_any_header(name) for reader in tabular):
                seen = "; ".join(reader.table.listed_headers for reader in tabular)
                message = f"--map names {name!r}, which is not among the headers: {seen}."
                raise InvalidError("bad_mapping", message)


def _named(name: str) -> type[Format]:
    formats = {kind.name: kind for kind in FORMATS}
    if name not in formats:
        known = ", ".join(sorted(formats))
        raise InvalidError("bad_format", f"There is no format {name!r}. Choose from: {known}.")
    return formats[name]
