"""A citation, and the check of one against the text that it names."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import Any, Self

from pydantic import BaseModel, Field

from shop.documents.content import Content
from shop.documents.passages import SECTION_GAP
from shop.text.safe import Text


class Citation(BaseModel):
    document_id: Text
    version: int
    page: int = Field(description="From 1. A file without pages has only one")
    start: int = Field(description="In code points of that version's text")
    end: int
    quote: str
    sha256: str = Field(description="Of the quote in UTF-8")


class Source(BaseModel):
    citation: Citation
    title: str
    section: str
    lead: str = Field("", description="The lead-in or the table's header, if the quote lacks it")

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> Self:
        return cls(citation=Citation(**row, sha256=sha256_of(row["quote"])), **row)

    @property
    def heading(self) -> str:
        return self.section.rpartition(SECTION_GAP)[2]

    def part(self, start: int, end: int) -> Self:
        """A stretch of its quote, as a citation of its own."""
        whole, quote = self.citation, self.citation.quote[start:end]
        place = {"start": whole.start + start, "end": whole.start + end}
        part = whole.model_copy(update={**place, "quote": quote, "sha256": sha256_of(quote)})
        return self.model_copy(update={"citation": part})


class Verification(BaseModel):
    valid: bool
    reasons: list[str]


def sha256_of(quote: str) -> str:
    return hashlib.sha256(quote.encode(errors="replace")).hexdigest()


def citation_faults(citation: Citation, content: Content) -> Iterator[str]:
    if not 0 <= citation.start < citation.end <= len(content.text):
        yield f"The offsets are no stretch of the text, which has {len(content.text)} characters."
    else:
        if content.text[citation.start : citation.end] != citation.quote:
            yield "The quote is not what stands at these offsets."
        if (page := content.page_at(citation.start)) != citation.page:
            yield f"These offsets are on page {page}."
    if sha256_of(citation.quote) != citation.sha256:
        yield "The SHA-256 is not that of the quote."
