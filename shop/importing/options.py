"""An import's options, and its report."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from shop.infra.errors import InvalidError, explain

SKIPS_LISTED = 100
CHANGES_LISTED = 100  # of each kind

HoldCode = Literal["feed_shrank", "suspect_prices", "file_cut_short", "not_a_catalog"]


class Decisions(BaseModel):
    """The merchant's answers to the questions in a report. They apply to one run."""

    model_config = ConfigDict(extra="forbid")

    force: bool = Field(False, description="Go ahead although it looks like an accident")
    recount: bool = Field(False, description="Take repeated stock figures for a new count")
    show: list[str] = Field([], description="Columns that shoppers may see, from now on")


class ImportOptions(Decisions):
    currency: str | None = None  # of prices that name none
    format: str | None = None  # recognised by content if not given
    mapping: dict[str, str] = {}  # a field, and the header of its column
    encoding: str | None = None  # recognised if not given
    image_base: str | None = None  # the link or folder that pictures' paths start from
    decimal_mark: Literal[".", ","] | None = None  # for a file whose prices are ambiguous
    price_factor: Decimal | None = Field(None, gt=0)  # for H&M's scaled prices
    dry_run: bool = False
    retire_missing: bool = False
    local_images: bool = True  # off for uploads and feeds, which may not name this machine's files

    @classmethod
    def from_flags(cls, mappings: Sequence[str] | None, **fields: object) -> Self:
        """Raises `InvalidError` for a bad option or mapping."""
        try:
            return cls.model_validate({**fields, "mapping": parse_mapping(mappings or [])})
        except ValidationError as error:
            raise InvalidError("bad_option", explain(error)) from None

    def with_decisions(self, decisions: Decisions) -> Self:
        show = [*self.show, *decisions.show]
        force, recount = decisions.force, decisions.recount
        return self.model_copy(update={"force": force, "recount": recount, "show": show})

    @property
    def ignored_headers(self) -> list[str]:
        """The mapping's "ignore" names columns to leave out."""
        return [name.strip() for name in self.mapping.get("ignore", "").split(",") if name.strip()]


class FileReport(BaseModel):
    name: str
    format: str
    encoding: str | None = None  # of a table that is not in UTF-8


class Skip(BaseModel):
    file: str
    place: str  # such as "row 7"
    cause: str


class Change(BaseModel):
    kind: Literal["added", "changed", "retired", "left_out"]
    product_id: str
    title: str
    details: list[str] = []


class Hold(BaseModel):
    """A reason to suspect that the import is an accident."""

    code: HoldCode
    detail: str
    if_new: bool = Field(False, exclude=True)  # applies only if most of the products are new


class ImportReport(BaseModel):
    dry_run: bool = False
    is_undo: bool = False
    files: list[FileReport] = []
    currency: str | None = None
    products: int = 0  # that the files put on sale: added, changed and unchanged
    variants: int = 0
    added: int = 0
    changed: int = 0
    retired: int = 0
    retired_variants: int = 0  # of products that stay on sale
    left_out: int = 0  # products that stay on sale, though the files do not name them
    on_sale: int | None = None  # the products of the whole shop afterwards
    changes: list[Change] = []  # the first `CHANGES_LISTED` of each kind
    holds: list[Hold] = []
    private_columns: list[str] = []  # that shoppers do not see until they are accepted
    repeated_figures: int = 0  # stock figures that ignore what has been shipped since
    unpublished: int = 0
    unpriced: int = 0
    reviews: int = 0  # from files of reviews
    missing_images: int = 0
    unindexed_images: dict[str, int] = {}  # what the shop's photo search lacks, by cause
    skipped: int = 0
    skips: list[Skip] = []  # the first `SKIPS_LISTED` of them
    notes: list[str] = []

    @property
    def has_questions(self) -> bool:
        """Whether the merchant has something to decide, or it was only a dry run."""
        return bool(self.private_columns or self.repeated_figures or self.dry_run)

    def skip(self, file: str, place: str, cause: str) -> None:
        self.skipped += 1
        if len(self.skips) < SKIPS_LISTED:
            self.skips.append(Skip(file=file, place=place, cause=cause))

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)


def parse_mapping(pairs: Sequence[str]) -> dict[str, str]:
    """Raises `InvalidError` for a pair that is not FIELD=HEADER."""
    mapping: dict[str, str] = {}
    for pair in pairs:
        field, _, header = map(str.strip, pair.partition("="))
        if not header:
            raise InvalidError("bad_mapping", f"--map takes FIELD=HEADER, not {pair!r}.")
        is_list = field == "ignore" and field in mapping
        mapping[field] = f"{mapping[field]},{header}" if is_list else header
    return mapping
