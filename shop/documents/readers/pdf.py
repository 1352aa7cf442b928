"""PDF. Headings are recognised by their font, and paragraphs by the space between lines."""

import io
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pypdf import PageObject, PdfReader, mult
from pypdf.errors import FileNotDecryptedError, LimitReachedError

from shop.documents.content import LONGEST_TEXT, LOWEST_LEVEL, Paragraph, too_large, too_long
from shop.documents.readers.lines import Line, is_unfinished, paragraphs_in
from shop.infra.errors import InvalidError

MOST_PAGES = 500
MIN_SCALE = 1.12  # times the body's font size
PARAGRAPH_GAP = 1.25  # times the usual line spacing
WIDEST_SPACING = 2  # times the font size, between the lines of one paragraph
FULL_WIDTH = 0.8  # of the width of the longest lines

# Ligatures, and the radicals that some fonts give for the Chinese characters that look the same.
_LOOKALIKES = {
    code: unicodedata.normalize("NFKC", chr(code))
    for code in (*range(0xFB00, 0xFB07), *range(0x2F00, 0x2FD6))
} | dict(
    zip(
        map(ord, "⺟⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻚⻛⻜⻝⻢⻣⻤⻥⻦⻨⻩⻬⻮⻰"),
        "母民虎西见角贝车长门青页风飞食马骨鬼鱼鸟麦黄齐齿龙",
        strict=True,
    )
)
_CONTENTS_ENTRY = re.compile(r"[. ·…]{8}\d+$")
_DIGITS = re.compile(r"\d+")


@dataclass
class PdfLine:
    text: str = ""
    size: float = math.inf  # of its smallest font
    is_bold: bool = True
    height: float = 0  # above the foot of the page

    @property
    def width(self) -> int:
        return len(self.text.encode("gb18030", "replace"))  # a Chinese character counts twice


def read_pdf(data: bytes) -> Iterator[Paragraph]:
    """Raises `InvalidError` if it is a scan, encrypted or too large."""
    pages = _drop_headers_footers(list(_pages(data)))
    if not (printed := [line for page in pages for line in page]):
        message = "It has no text, so it is probably a scan. Put it through text recognition (OCR)."
        raise InvalidError("document_scanned", message)
    look = _Typography(printed)
    for number, page in enumerate(pages, 1):
        lines = [look.line(*pair) for pair in pairwise([PdfLine(), *page])]
        yield from paragraphs_in(lines, number, guess=not look.marks_headings)


def _pages(data: bytes) -> Iterator[list[PdfLine]]:
    try:
        pages, length = PdfReader(io.BytesIO(data)).pages, 0
        if len(pages) > MOST_PAGES:
            raise too_large(f"{MOST_PAGES} pages")
    except FileNotDecryptedError:
        raise encrypted_error() from None
    for lines in map(_lines_of, pages):
        if (length := length + sum(len(line.text) for line in lines)) > LONGEST_TEXT:
            raise too_long()
        yield lines


def encrypted_error() -> InvalidError:
    return InvalidError("document_encrypted", "It is encrypted. Save a copy with no password.")


def _lines_of(page: PageObject) -> list[PdfLine]:
    lines = [PdfLine()]

    def visit(text: str, page_matrix: Any, text_matrix: Any, font: Any, size: float) -> None:
        matrix = mult(text_matrix, page_matrix)
        for place, piece in enumerate(text.split("\n")):
            if place:
                lines.append(PdfLine())
            line = lines[-1]
            line.text += piece.translate(_LOOKALIKES)
            if piece.strip():
                line.size = min(line.size, round(size * math.hypot(*matrix[2:4]), 1))
                line.is_bold &= "bold" in str((font or {}).get("/BaseFont")).lower()
                line.height = matrix[5]

    try:
        page.extract_text(visitor_text=visit)
    except LimitReachedError:
        message = "One of its pages is too large unpacked."
        raise InvalidError("document_too_large", message) from None
    for line in lines:
        line.text = line.text.strip()
    return [line for line in lines if line.text and not _CONTENTS_ENTRY.search(line.text)]


def _drop_headers_footers(pages: Sequence[list[PdfLine]]) -> list[list[PdfLine]]:
    """They are found as the same words at the same edge of most pages."""

    def key(line: PdfLine) -> tuple[str, int]:
        return _DIGITS.sub("0", line.text), round(line.height)

    def at_the_edges(page: list[PdfLine]) -> set[tuple[str, int]]:
        by_height = sorted(page, key=lambda line: line.height)
        return set(map(key, by_height[:1] + by_height[-1:])) if len(page) > 2 else set()

    counts = Counter(found for page in pages for found in at_the_edges(page))
    heights = {height for (_, height), count in counts.items() if count > max(len(pages) / 2, 1)}
    body = _commonest_size([line for page in pages for line in page])
    return [
        [x for x in page if not (key(x)[1] in heights and counts[key(x)] and x.size <= body)]
        if len(page) > 2
        else page
        for page in pages
    ]


def _commonest_size(lines: Sequence[PdfLine]) -> float:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return max(sizes, key=lambda size: sizes[size], default=0)


class _Typography:
    """The font and spacing of this document's body text, against which headings stand out."""

    def __init__(self, lines: Sequence[PdfLine]) -> None:
        self._size = _commonest_size(lines)
        body = [line for line in lines if line.size == self._size]
        self._is_bold = sum(line.is_bold for line in body) > len(body) / 2
        self._larger = sorted(
            {x.size for x in lines if x.size > self._size * MIN_SCALE}, reverse=True
        )
        steps = sorted(a.height - b.height for a, b in pairwise(body) if a.height > b.height)
        self._step = min(
            steps[len(steps) // 10] if steps else math.inf, WIDEST_SPACING * self._size
        )
        self._width = sorted(line.width for line in body)[len(body) * 9 // 10]
        self.marks_headings = sum(self._level(line) is not None for line in lines) > 1

    def line(self, before: PdfLine, line: PdfLine) -> Line:
        step = self._step * max(line.size / (self._size or 1), 1)
        drop = before.height - line.height
        # Another font, as Chinese often needs, is spaced more widely than the body's.
        runs_on = 0 < drop <= WIDEST_SPACING * line.size and is_unfinished(before.text, line.text)
        return Line(
            line.text,
            follows_a_gap=drop > step * PARAGRAPH_GAP
            and not (runs_on and before.size == line.size),
            level=self._level(line),
            is_full=line.width * line.size >= self._width * self._size * FULL_WIDTH,
        )

    def _level(self, line: PdfLine) -> int | None:
        if line.size in self._larger:
            return min(self._larger.index(line.size) + 1, LOWEST_LEVEL)
        is_bold = line.is_bold and not self._is_bold and not line.text.endswith((".", "。"))
        return LOWEST_LEVEL if is_bold else None
