"""Cuts a document into passages. None crosses a heading or a page."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shop.documents.content import Block, Content

# In bytes, so that a passage says about as much in Chinese as in English.
LONGEST_PASSAGE = 600
LONGEST_TABLE = 900
LONGEST_SENTENCE = 300  # characters
SECTION_GAP = " › "

_SENTENCE = re.compile(
    rf"""\S.{{0,{LONGEST_SENTENCE}}}?
        (?: (?<!\b\d)(?<!\b\d\d)\.(?=\ +[^a-z]) | [!?](?=\ ) | [。！？][”）]? | $ )
    | \S.{{0,{LONGEST_SENTENCE}}}(?=\ ) | \S.{{0,{LONGEST_SENTENCE}}}""",
    re.VERBOSE | re.MULTILINE,
)
_ROW = re.compile(rf"\S.{{0,{LONGEST_TABLE}}}")


class Passage(NamedTuple):
    headings: tuple[str, ...]  # the outermost first, without the document's title
    page: int
    start: int
    end: int


def sentences_of(text: str) -> list[str]:
    return _SENTENCE.findall(text)


def passages_of(content: Content) -> list[Passage]:
    passages: list[Passage] = []
    above: dict[int, str] = {}
    is_open = False
    for block in content.blocks[bool(content.title) :]:
        if block.kind == "heading":
            above = {level: text for level, text in above.items() if level < block.level}
            above[block.level], is_open = content.text[block.start : block.end], False
            continue
        headings, room = tuple(above.values()), _byte_limit(block)
        for start, end in _pieces(content.text, block):
            last = passages[-1] if is_open and passages[-1].page == block.page else None
            if last and len(content.text[last.start : end].encode()) <= room:
                passages[-1] = last._replace(end=end)
            else:
                columns = _table_header(content.text, block) if start > block.start else ()
                passages.append(Passage(headings + columns, block.page, start, end))
            is_open = True
    return passages


def _byte_limit(block: Block) -> int:
    return LONGEST_TABLE if block.kind == "table" else LONGEST_PASSAGE


def _pieces(text: str, block: Block) -> Iterator[tuple[int, int]]:
    if len(text[block.start : block.end].encode()) <= _byte_limit(block):
        yield block.start, block.end
    else:
        pattern = _ROW if block.kind == "table" else _SENTENCE
        yield from (found.span() for found in pattern.finditer(text, block.start, block.end))


def _table_header(text: str, block: Block) -> tuple[str, ...]:
    """The later parts of a long table get its first row as a heading."""
    first_row = text[block.start : min(block.end, block.start + LONGEST_SENTENCE)].split("\n")[0]
    return (first_row,) if block.kind == "table" else ()
