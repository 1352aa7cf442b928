"""Reads a native file outside an import."""

from collections.abc import Iterator
from pathlib import Path

from shop.catalog.formats.base import Entry
from shop.catalog.formats.native import Native
from shop.catalog.formats.source import Source
from shop.catalog.options import ImportOptions, ImportReport


def read_native(file: Path) -> Iterator[Entry]:
    source = Source(file, ImportOptions(), ImportReport())
    with source.named_in_errors():
        yield from (finding for finding in Native(source).read() if isinstance(finding, Entry))
