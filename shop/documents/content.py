"""A document as plain text. Citations count their offsets in this text."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel

from shop.infra.errors import InvalidError
from shop.text.safe import storable

LARGEST_FILE_MB = 20
LONGEST_TEXT = 500_000  # characters
LONGEST_HEADING = 120
LOWEST_LEVEL = 9  # for a heading that is guessed from its looks
BLOCK_GAP = "\n\n"
CELL_GAP = " | "

Kind = Literal["heading", "text", "table"]


class Paragraph(NamedTuple):
    text: str
    kind: Kind = "text"
    level: int = 0  # of a heading; a lower one contains the higher ones
    page: int = 1


def heading(text: str, level: int = LOWEST_LEVEL, page: int = 1) -> Paragraph:
    is_short = len(text) <= LONGEST_HEADING
    return Paragraph(text, "heading", level, page) if is_short else Paragraph(text, page=page)


def table(rows: Iterable[Sequence[str]]) -> Paragraph:
    lines = (CELL_GAP.join(" ".join(cell.split()) for cell in row) for row in rows if any(row))
    return Paragraph("\n".join(lines), "table")


def too_large(limit: str) -> InvalidError:
    return InvalidError("document_too_large", f"A document may have up to {limit}. Split it.")


def too_long() -> InvalidError:
    return too_large(f"{LONGEST_TEXT:,} characters of text")


class Block(BaseModel):
    kind: Kind
    level: int
    page: int
    start: int
    end: int


class Content(BaseModel):
    text: str
    blocks: list[Block]
    pages: int = 1  # including those without text

    @classmethod
    def of(cls, paragraphs: Iterable[Paragraph]) -> Self:
        """Raises `InvalidError` if the text is too long."""
        texts, blocks, start, page = [], [], 0, 1
        for text, kind, level, page in paragraphs:
            lines = (" ".join(line.split()) for line in storable(text).splitlines())
            if tidy := "\n".join(filter(None, lines)):
                if (end := start + len(tidy)) > LONGEST_TEXT:
                    raise too_long()
                texts.append(tidy)
                blocks.append(Block(kind=kind, level=level, page=page, start=start, end=end))
                start = end + len(BLOCK_GAP)
        if all(block.kind == "heading" for block in blocks):  # no text is under them
            blocks = [block.model_copy(update={"kind": "text"}) for block in blocks]
        return cls(text=BLOCK_GAP.join(texts), blocks=blocks, pages=page)

    @property
    def title(self) -> str | None:
        """The first heading, if it outranks the others or has no text of its own. Else None."""
        first, *rest = self.blocks
        if first.kind != "heading":
            return None
        is_outermost = all(b.level > first.level for b in rest if b.kind == "heading")
        is_bare = rest[0].kind == "heading" and rest[0].level <= first.level
        return self.text[: first.end] if is_outermost or is_bare else None

    def page_at(self, offset: int) -> int | None:
        return next((block.page for block in self.blocks if offset < block.end), None)
