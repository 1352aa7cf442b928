"""Word's DOCX, as it reads with its tracked changes accepted."""

import io
import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

import docx
from docx.table import Table
from docx.text.paragraph import Paragraph as WordParagraph
from docx.text.run import Run

from shop.documents.content import Paragraph, heading, table, too_large

LARGEST_UNPACKED_MB = 100

_HEADING_STYLE = re.compile(r"title|heading (\d)", re.IGNORECASE)
# python-docx's own lists pass over what content controls and tracked insertions hold.
_BLOCKS = "(./w:p | ./w:tbl | ./w:sdt/w:sdtContent/w:p | ./w:sdt/w:sdtContent/w:tbl)"
_RUNS = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or w:rPr/w:vanish)]"


def read_word(data: bytes) -> Iterator[Paragraph]:
    # No entry unpacks to more than it declares: zipfile stops there.
    unpacked = sum(entry.file_size for entry in ZipFile(io.BytesIO(data)).infolist())
    if unpacked > LARGEST_UNPACKED_MB * 1_000_000:
        raise too_large(f"{LARGEST_UNPACKED_MB} MB once it is unpacked")
    document = docx.Document(io.BytesIO(data))
    for element in document.element.body.xpath(_BLOCKS):
        if element.tag.endswith("}tbl"):
            rows = Table(element, document).rows
            yield table([_text_in(cell._tc) for cell in row.cells] for row in rows)
        else:
            yield _paragraph(WordParagraph(element, document))


def _text_in(element: Any) -> str:
    paragraphs = element.xpath("descendant-or-self::w:p[not(ancestor::w:p)]")
    return " ".join("".join(run.text for run in p.xpath(_RUNS)) for p in paragraphs)


def _paragraph(paragraph: WordParagraph) -> Paragraph:
    text, style = _text_in(paragraph._p).strip(), (paragraph.style and paragraph.style.name) or ""
    if style.lower().startswith("toc"):
        return Paragraph("")
    if named := _HEADING_STYLE.fullmatch(style):
        return heading(text, int(named[1] or 0))
    if text and (style.startswith("List") or paragraph._p.xpath("./w:pPr/w:numPr")):
        return Paragraph(f"• {text}")
    runs = [Run(run, paragraph) for run in paragraph._p.xpath(_RUNS) if run.text.strip()]
    is_bold = all(run.bold for run in runs) and not text.endswith((".", "。"))
    return heading(text) if is_bold else Paragraph(text)
