"""The native format: JSON Lines."""

import json
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from pydantic import ValidationError

from shop.catalog.records import ProductRecord
from shop.importing.formats.base import Entry, Finding, Format
from shop.importing.formats.source import Source
from shop.importing.options import ImportOptions, ImportReport
from shop.importing.patches import Scope
from shop.infra.errors import explain
from shop.text.safe import storable


class Native(Format):
    name = "native"
    is_strict = True

    def recognises(self) -> bool:
        return self.source.head.startswith(("{", "[{", "[\n", "[\r"))

    def read(self) -> Iterator[Finding]:
        if not self.source.options.encoding:
            self.source.encoding = "utf-8"  # as JSON Lines prescribes
        for number, line in enumerate(self.source.lines(), 1):
            if line.strip():
                place = f"line {number}"
                yield self._entry(line, place)
                yield self.progress()

    def _entry(self, line: str, place: str) -> Entry:
        if line.lstrip().startswith("["):
            advice = "write a list's products one to a line, as `jq -c '.[]'` does"
            raise self.source.refusal(place, f"not one JSON object on one line: {advice}")
        try:
            fields = storable(json.loads(line, parse_float=Decimal))
            record = ProductRecord.model_validate(fields)
            return Entry(record, place, Scope(lists_all_variants="variants" in fields))
        except ValidationError as error:
            raise self.source.refusal(place, explain(error)) from None
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too deep or too long")
            raise self.source.refusal(place, f"not one JSON object on one line ({cause})") from None


def read_native(file: Path) -> Iterator[Entry]:
    """Reads a file outside an import. Raises `InvalidError` for a faulty line."""
    source = Source(file, ImportOptions(), ImportReport())
    with source.reporting_read_errors():
        yield from (finding for finding in Native(source).read() if isinstance(finding, Entry))
