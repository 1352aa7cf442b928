"""Word's DOCX, with tracked changes accepted and each footnote placed where it is cited."""

import io
import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph as WordParagraph
from docx.text.run import Run

from shop.documents.content import Paragraph, heading, table, too_large

LARGEST_UNPACKED_MB = 100
MOST_TAGS = 1_500_000  # each takes about 130 bytes once it is parsed

_HEADING_STYLE = re.compile(r"title|heading (\d)", re.IGNORECASE)
# python-docx's own lists skip the text in content controls and tracked insertions.
_BLOCKS = "(./w:p | ./w:tbl | ./w:sdt/w:sdtContent/w:p | ./w:sdt/w:sdtContent/w:tbl)"
_RUNS = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or w:rPr/w:vanish)]"
_NOTE_REFERENCES = {
    RELATIONSHIP_TYPE.FOOTNOTES: qn("w:footnoteReference"),
    RELATIONSHIP_TYPE.ENDNOTES: qn("w:endnoteReference"),
}

Notes = dict[tuple[str, str | None], str]  # by the tag and the id of a reference


def read_word(data: bytes) -> Iterator[Paragraph]:
    _check_size(ZipFile(io.BytesIO(data)))
    document = docx.Document(io.BytesIO(data))
    notes = _notes_of(document)
    for element in document.element.body.xpath(_BLOCKS):
        if element.tag.endswith("}tbl"):
            yield table(_rows(element, notes))
        else:
            yield _paragraph(element, document, notes)


def _check_size(archive: ZipFile) -> None:
    # No entry unpacks to more than it declares: zipfile stops there.
    if sum(entry.file_size for entry in archive.infolist()) > LARGEST_UNPACKED_MB * 1_000_000:
        raise too_large(f"{LARGEST_UNPACKED_MB} MB once it is unpacked")
    parts = (archive.read(name) for name in archive.namelist() if name.endswith(".xml"))
    if sum(part.count(b"<") for part in parts) > MOST_TAGS:
        raise too_large(f"{MOST_TAGS:,} XML tags once it is unpacked")


def _notes_of(document: Document) -> Notes:
    """A note often holds the exception to a rule, so it must be quoted with it."""
    notes = {}
    for link in document.part.rels.values():
        if reference := _NOTE_REFERENCES.get(link.reltype):
            for note in parse_xml(link.target_part.blob):
                texts = (_text_in(paragraph, {}) for paragraph in note.iter(qn("w:p")))
                notes[reference, note.get(qn("w:id"))] = " ".join(texts).strip()
    return notes


def _text_in(element: Any, notes: Notes) -> str:
    def text_of(run: Any) -> str:
        cited = (notes.get((child.tag, child.get(qn("w:id")))) for child in run)
        return "".join([run.text, *(f" ({note})" for note in cited if note)])

    paragraphs = element.xpath("descendant-or-self::w:p[not(ancestor::w:p)]")
    return " ".join("".join(map(text_of, p.xpath(_RUNS))) for p in paragraphs)


def _rows(element: Any, notes: Notes) -> Iterator[list[str]]:
    """A merged cell's text is repeated in each row and column that it spans."""
    by_column: dict[int, str] = {}
    for row in element.tr_lst:
        texts: list[str] = []
        for cell in row.tc_lst:
            column = row.grid_before + len(texts)
            if cell.vMerge != "continue":
                by_column[column] = _text_in(cell, notes)
            texts += [by_column.get(column, "")] * cell.grid_span
        yield texts


def _paragraph(element: Any, document: Document, notes: Notes) -> Paragraph:
    paragraph, text = WordParagraph(element, document), _text_in(element, notes).strip()
    style = (paragraph.style and paragraph.style.name) or ""
    if style.lower().startswith("toc"):
        return Paragraph("")
    if named := _HEADING_STYLE.fullmatch(style):
        return heading(text, int(named[1] or 0))
    if text and (style.startswith("List") or element.xpath("./w:pPr/w:numPr")):
        return Paragraph(f"• {text}")
    runs = [Run(run, paragraph) for run in element.xpath(_RUNS) if run.text.strip()]
    is_bold = all(run.bold for run in runs) and not text.endswith((".", "。"))
    return heading(text) if is_bold else Paragraph(text)
