"""The base class of formats, and the findings that a format yields as it reads."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal, NamedTuple

from shop.catalog.records import ProductRecord, Review
from shop.importing.formats.source import Source
from shop.importing.patches import Scope


class Entry(NamedTuple):
    record: ProductRecord
    place: str  # such as "row 7"
    scope: Scope


class Unpublished(NamedTuple):
    """A product that is to be hidden, and whose other cells cannot be read."""

    product_id: str
    place: str


class Skipped(NamedTuple):
    place: str
    cause: str
    # The products that it may be about, which are left as they are. None if that is unknown.
    product_ids: Sequence[str] | None


class ReviewEntry(NamedTuple):
    product_names: Sequence[str]  # ids, SKUs or a title, the most reliable first
    review: Review
    place: str


class ReadProgress(NamedTuple):
    stage: str
    done: int
    total: int


Finding = Entry | Unpublished | Skipped | ReviewEntry | ReadProgress


class Format(ABC):
    name: ClassVar[str]  # for `--format`
    holds: ClassVar[Literal["products", "reviews", "sales"]] = "products"
    # Whether a faulty product fails the import. Otherwise it is skipped and reported.
    is_strict: ClassVar[bool] = False

    def __init__(self, source: Source) -> None:
        self.source = source

    @abstractmethod
    def recognises(self) -> bool:
        """Whether the file's content is in this format."""

    @abstractmethod
    def read(self) -> Iterator[Finding]:
        """Yield findings, and `progress()` often. Raises `InvalidError` for a broken file."""

    def progress(self) -> ReadProgress:
        return ReadProgress(f"Reading {self.source.name}", self.source.position(), self.source.size)
