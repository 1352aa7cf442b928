"""A file that is being imported, as bytes or as text."""

import gzip
import io
import re
import zlib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, cast

from charset_normalizer import from_bytes

from shop.catalog.options import ImportOptions, ImportReport
from shop.errors import InvalidError

GZIP = b"\x1f\x8b"
ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
SAMPLE = 1 << 16
LONGEST_LINE = 5_000_000


def _is_utf_16(start: bytes) -> bool:
    return start.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or start[1:4:2] == b"\0\0"


def _plausible_encodings(sample: bytes) -> list[str]:
    if _is_utf_16(sample):
        return ["utf_16", "utf_16_le"]
    # "grün" is valid GBK too, but Chinese seldom has a high byte on its own.
    runs = re.findall(rb"[\x80-\xff]+", sample)
    may_be_chinese = 2 * sum(len(run) == 1 for run in runs) < len(runs)
    return ["utf_8", "cp1252", "gb18030"] if may_be_chinese else ["utf_8", "cp1252"]


class Source:
    def __init__(self, path: Path, options: ImportOptions, report: ImportReport) -> None:
        self.path = path
        self.name = path.name
        self.options = options
        self.report = report
        self.beside: list[Source] = []  # the other files of the import
        self._file: IO[bytes] | None = None

    @cached_property
    def size(self) -> int:
        return self.path.stat().st_size

    def position(self) -> int:
        return self._file.tell() if self._file and not self._file.closed else self.size

    @contextmanager
    def binary(self) -> Iterator[io.BufferedReader]:
        """The content, unpacked if it is gzipped."""
        with self.path.open("rb") as file:
            if not file.seekable():
                raise OSError("it is read more than once, so it must be a file and not a pipe")
            self._file = file
            is_packed = file.peek().startswith(GZIP)
            yield cast(io.BufferedReader, gzip.GzipFile(fileobj=file)) if is_packed else file

    @contextmanager
    def text(self, encoding: str | None = None, errors: str = "strict") -> Iterator[IO[str]]:
        with self.binary() as content:
            yield io.TextIOWrapper(content, encoding or self.encoding, errors, newline="")

    def lines(self, encoding: str | None = None) -> Iterator[str]:
        with self.text(encoding) as text:
            for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1):
                if len(line) >= LONGEST_LINE:
                    cause = f"a line may have up to {LONGEST_LINE:,} characters"
                    raise self.refusal(f"line {number}", cause)
                yield line.removeprefix("\ufeff")

    @cached_property
    def first_bytes(self) -> bytes:
        with self.binary() as content:
            return content.read(SAMPLE)

    @cached_property
    def head(self) -> str:
        """The markup that the file begins with, whatever its encoding."""
        with self.binary() as content:
            blocks = iter(lambda: content.read(SAMPLE), b"")
            start = next((block for block in blocks if block.strip()), b"") + next(blocks, b"")
        return start.decode("ascii", "ignore").replace("\0", "").lstrip()

    @cached_property
    def encoding(self) -> str:
        if name := self.options.encoding:
            try:
                io.TextIOWrapper(io.BytesIO(), name)
            except (LookupError, ValueError):
                message = f"{name!r} is not an encoding such as utf-8, gbk or cp1250."
                raise InvalidError("bad_encoding", message) from None
            return name
        sample = self._telling_sample()
        matches = from_bytes(sample, threshold=1, cp_isolation=_plausible_encodings(sample))
        # What is valid UTF-8 is UTF-8, however odd the product names look.
        possible = [name for match in matches for name in match.could_be_from_charset]
        return "utf_8" if "utf_8" in possible or not possible else possible[0]

    def _telling_sample(self) -> bytes:
        """Thousands of lines may come before the first one that is more than ASCII."""
        if _is_utf_16(self.first_bytes):
            return self.first_bytes
        with self.binary() as content:
            blocks = iter(lambda: content.read(SAMPLE) + content.readline(LONGEST_LINE), b"")
            block = next((block for block in blocks if not block.isascii()), b"")
        return b"".join(line for line in block.splitlines(keepends=True) if not line.isascii())

    def note(self, text: str) -> None:
        self.report.note(f"{self.name}: {text}")

    def refusal(self, place: str, cause: str) -> InvalidError:
        return InvalidError("bad_catalog", f"{self.name}, {place}: {cause}")

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        try:
            yield
        except UnicodeError as error:
            line = self._first_undecodable_line(getattr(error, "encoding", "utf-8"))
            raise self.refusal(
                f"line {line}", "the text is not UTF-8: save the file as UTF-8, or give --encoding"
            ) from None
        except (OSError, EOFError, zlib.error) as error:
            raise InvalidError("bad_catalog", f"Cannot read {self.name}: {error}") from None

    def _first_undecodable_line(self, encoding: str) -> int:
        # Python reports the Windows code pages as "charmap".
        with self.text(None if encoding == "charmap" else encoding, "replace") as text:
            lines = enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1)
            return next((number for number, line in lines if "\ufffd" in line), 1)
