"""Cuts a document into passages. None crosses a heading or a page."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from shop.documents.content import Block, Content
from shop.documents.tables import Table, parts_of

# In bytes, so that a passage says about as much in Chinese as in English.
LONGEST_PASSAGE = 600
LONGEST_LIST = 900  # or table
LONGEST_SENTENCE = 300  # characters
SECTION_GAP = " › "
COLONS = (":", "：")

_SENTENCE = re.compile(
    rf"""\S.{{0,{LONGEST_SENTENCE}}}?
        (?: (?<!\b\d)(?<!\b\d\d)\.(?=\ +[^a-z]) | [!?](?=\ ) | [。！？][”）]? | $ )
    | \S.{{0,{LONGEST_SENTENCE}}}(?=\ ) | \S.{{0,{LONGEST_SENTENCE}}}""",
    re.VERBOSE | re.MULTILINE,
)
_LINE = re.compile(r".+")
_ROW = re.compile(rf"\S.{{0,{LONGEST_LIST}}}")
_MARKERS = (re.compile(r"\d{1,2}[.)、]\D"), re.compile(r"[-*–]\s|[•·▪◦]"))  # the outer one first


class Passage(NamedTuple):
    headings: tuple[str, ...]  # the outermost first, without the document's title
    lead: str  # the lead-in of its list or the header of its table, if an earlier passage has it
    page: int
    start: int
    end: int


class _Piece(NamedTuple):
    """A stretch that is never cut."""

    start: int
    end: int
    page: int
    lead: str = ""
    opens: bool = False  # it must be the first of a passage


def sentences_of(text: str) -> list[str]:
    return _SENTENCE.findall(text)


def statements_of(quote: str, lead: str = "") -> Iterator[str]:
    """Each sentence, list item and row of a passage, worded to make sense alone."""
    for part in parts_of(quote, lead):
        if isinstance(part, Table):
            yield from (", ".join(map(": ".join, part.labelled(row))) for row in part.rows)
        elif part.endswith(COLONS) and not quote.endswith(part):
            *before, lead = sentences_of(part)
            yield from before
        else:
            yield from (f"{lead} {s}" if lead and _depth(part) else s for s in sentences_of(part))


def passages_of(content: Content) -> list[Passage]:
    passages: list[Passage] = []
    for headings, blocks in sections_of(content):
        last: Passage | None = None
        for start, end, page, lead, opens in _pieces(content.text, blocks):
            room = LONGEST_LIST if lead else LONGEST_PASSAGE
            goes_on = last and last.page == page and not opens
            if last and goes_on and len(content.text[last.start : end].encode()) <= room:
                passages[-1] = last = last._replace(end=end)
            else:
                passages.append(last := Passage(headings, lead, page, start, end))
    return passages


def sections_of(content: Content) -> Iterator[tuple[tuple[str, ...], list[Block]]]:
    above: dict[int, str] = {}
    body = content.blocks[bool(content.title) :]
    for is_heading, blocks in groupby(body, lambda block: block.kind == "heading"):
        if not is_heading:
            yield tuple(above.values()), list(blocks)
            continue
        for block in blocks:
            above = {level: text for level, text in above.items() if level < block.level}
            above[block.level] = content.text[block.start : block.end]


def _pieces(text: str, blocks: Sequence[Block]) -> Iterator[_Piece]:
    for is_table, group in groupby(blocks, lambda block: block.kind == "table"):
        if is_table:
            yield from (piece for block in group for piece in _rows(text, block))
        else:
            yield from _prose(text, list(group))


def _rows(text: str, table: Block) -> Iterator[_Piece]:
    header, *rows = _ROW.finditer(text, table.start, table.end)
    if len(text[table.start : table.end].encode()) <= LONGEST_PASSAGE:
        yield _Piece(table.start, table.end, table.page)
        return
    yield _Piece(*header.span(), table.page, opens=True)
    yield from (_Piece(*row.span(), table.page, header[0]) for row in rows)


def _prose(text: str, blocks: Sequence[Block]) -> Iterator[_Piece]:
    """A list with a lead-in, such as "Not covered:", is a passage of its own."""
    lines = [(line, b.page) for b in blocks for line in _LINE.finditer(text, b.start, b.end)]
    following = [*(line[0] for line, _ in lines[1:]), ""]
    lead, depth = "", 0
    for (line, page), after in zip(lines, following, strict=True):
        own = _depth(line[0])
        leads = bool(_depth(after)) and (line[0].endswith(COLONS) or 0 < own < _depth(after))
        if opens := leads or (bool(lead) and own != depth):
            lead = ""
        is_short = len(line[0].encode()) <= LONGEST_PASSAGE
        for found in [line] if is_short else _SENTENCE.finditer(text, *line.span()):
            yield _Piece(*found.span(), page, lead, opens)
            opens = False
        if leads:
            lead, depth = sentences_of(line[0])[-1], _depth(after)


def _depth(line: str) -> int:
    """0 for prose, 1 for a numbered item and 2 for a bullet."""
    return next((depth for depth, marker in enumerate(_MARKERS, 1) if marker.match(line)), 0)
