"""A file that is being imported, as bytes or as text. Bad content raises `InvalidError`."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import IO, cast

from shop.importing.formats.headers import column_key, descriptive_columns
from shop.importing.options import Hold, HoldCode, ImportOptions, ImportReport
from shop.infra.errors import InvalidError
from shop.text.encodings import encoding_of

GZIP = b"\x1f\x8b"
SAMPLE = 1 << 16
LONGEST_LINE = 5_000_000
LINES_SAMPLED = 200


class Source:
    def __init__(self, path: Path, options: ImportOptions, report: ImportReport) -> None:
        self.path = path
        self.name = path.name
        self.options = options
        self.report = report
        self.siblings: list[Source] = []  # the import's other files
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
    def text(self, errors: str = "strict") -> Iterator[IO[str]]:
        with self.binary() as content:
            yield io.TextIOWrapper(content, self.encoding, errors, newline="")

    def lines(self) -> Iterator[str]:
        with self.text() as text:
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
        """The start of the file as ASCII, to recognise its markup in any encoding."""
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
        # Thousands of lines may come before the first that is more than ASCII.
        with self.binary() as content:
            lines = iter(lambda: content.readline(SAMPLE), b"")
            sample = b"".join(islice((line for line in lines if not line.isascii()), LINES_SAMPLED))
        return encoding_of(sample)

    def note(self, text: str) -> None:
        self.report.note(f"{self.name}: {text}")

    def hold(self, code: HoldCode, cause: str, *, if_new: bool = False) -> None:
        hold = Hold(code=code, detail=f"{self.name} {cause}", if_new=if_new)
        if hold not in self.report.holds:
            self.report.holds.append(hold)

    @cached_property
    def _public_columns(self) -> frozenset[str]:
        public = descriptive_columns() | set(map(column_key, self.options.show))
        return public - set(map(column_key, self.options.ignored_headers))

    def may_show(self, header: str) -> bool:
        """Whether shoppers may see this column. If not, the report offers it to the merchant."""
        if column_key(header) in self._public_columns:
            return True
        if header not in (*self.report.private_columns, *self.options.ignored_headers):
            self.report.private_columns.append(header)
        return False

    def refusal(self, place: str, cause: str) -> InvalidError:
        """The error that fails the whole import, naming this file and the place in it."""
        return InvalidError("bad_catalog", f"{self.name}, {place}: {cause}")

    @contextmanager
    def reporting_read_errors(self) -> Iterator[None]:
        try:
            yield
        except UnicodeError:
            cause = "the text is not UTF-8: save the file as UTF-8, or give --encoding"
            raise self.refusal(f"line {self._first_undecodable_line()}", cause) from None
        except (OSError, EOFError, zlib.error) as error:
            raise InvalidError("bad_catalog", f"Cannot read {self.name}: {error}") from None

    def _first_undecodable_line(self) -> int:
        with self.text(errors="replace") as text:
            lines = enumerate(iter(lambda: text.readline(LONGEST_LINE), ""), 1)
            return next((number for number, line in lines if "\ufffd" in line), 1)
