"""Plain text."""

import re
from collections.abc import Iterator
from itertools import pairwise

from shop.documents.content import LONGEST_TEXT, Paragraph, too_long
from shop.documents.readers.lines import WIDEST_HEADING, Line, paragraphs_in
from shop.infra.errors import InvalidError
from shop.text.encodings import encoding_of

WIDEST_WRAP = 130  # bytes; a longer line is a whole paragraph
MOST_BYTES_A_CHARACTER = 4

_RULE = re.compile(r"[-=_*~]{3,}")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


def decoded(data: bytes) -> str:
    """Raises `InvalidError` if it is too long, or is not text."""
    if len(data) > LONGEST_TEXT * MOST_BYTES_A_CHARACTER:
        raise too_long()
    text = data.decode(encoding_of(data), "replace")
    if "\ufffd" in text or _CONTROL.search(text):
        raise InvalidError("bad_document", "It is not text in a known encoding. Save it as UTF-8.")
    return text.replace("\ufeff", "").removesuffix("\x1a")


def read_plain(data: bytes) -> Iterator[Paragraph]:
    texts = [line.strip() for line in decoded(data).splitlines()]
    texts = ["" if _RULE.fullmatch(text) else text for text in texts]
    lines = [
        Line(
            text,
            follows_a_gap=not before or len(before.encode()) > WIDEST_WRAP,
            is_full=WIDEST_HEADING < len(text.encode()) <= WIDEST_WRAP,
        )
        for before, text in pairwise(["", *texts])
        if text
    ]
    return paragraphs_in(lines, guess=True)
