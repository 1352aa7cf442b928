"""Reads the native format: JSON Lines, optionally gzipped."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from pydantic import ValidationError

from shop.catalog.records import ProductRecord
from shop.errors import InvalidError, explain
from shop.text.safe import storable

LONGEST_LINE = 5_000_000


@dataclass(frozen=True)
class Entry:
    record: ProductRecord
    file: Path
    line: int
    bytes_read: int


def bad_line(file: Path, line: int, cause: str) -> InvalidError:
    return InvalidError("bad_catalog", f"{file.name}, line {line}: {cause}")


def read_native(file: Path) -> Iterator[Entry]:
    try:
        with file.open("rb") as raw:
            content = gzip.GzipFile(fileobj=raw) if file.suffix == ".gz" else raw
            text = io.TextIOWrapper(content, encoding="utf-8-sig")
            for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1):
                if line.strip():
                    yield Entry(_parse(line, file, number), file, number, raw.tell())
    except UnicodeDecodeError:
        raise InvalidError("bad_catalog", f"{file.name} is not UTF-8: save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise InvalidError("bad_catalog", f"Cannot read {file.name}: {error}") from None


def _parse(line: str, file: Path, number: int) -> ProductRecord:
    if len(line) >= LONGEST_LINE:
        raise bad_line(file, number, f"a line may have up to {LONGEST_LINE:,} characters")
    try:
        return ProductRecord.model_validate(storable(json.loads(line, parse_float=Decimal)))
    except ValidationError as error:
        raise bad_line(file, number, explain(error)) from None
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "too deep or too long")
        raise bad_line(file, number, f"not one JSON object on one line ({cause})") from None
