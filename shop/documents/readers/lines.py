"""Finds paragraphs and headings in lines that carry no markup, as those of TXT and PDF files."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from shop.documents.content import Paragraph, heading
from shop.text.atoms import has_han

WIDEST_HEADING = 70  # bytes, so that fewer Chinese characters fit

_BULLET = re.compile(r"[-*•·▪◦–]\s|[•·▪◦]")
_NUMBERED = re.compile(r"\d{1,2}[.)、]\D")
_FULL_STOP = re.compile(r"[.!?。！？][\"”’)）]?$")
_PROSE = re.compile(r"[.!,;。！，；][\"”’)）]?$|[:：]\s*\S|\t|\S {2,}\S.* {2,}\S")
_CHINESE_PROSE = re.compile("[，。]")
_QUESTION = re.compile(r"[?？]$")


@dataclass
class Line:
    text: str
    follows_a_gap: bool = False
    level: int | None = None  # set if its font shows that it is a heading
    is_full: bool = False  # it reaches the margin, so the next line may continue it


def paragraphs_in(lines: Sequence[Line], page: int = 1, *, guess: bool) -> Iterator[Paragraph]:
    """With `guess`, a line's wording can make it a heading too."""
    text = ""
    before, is_heading = Line(""), False
    for line, after in pairwise([*lines, Line("")]):
        opens = line.follows_a_gap or not text or is_heading or bool(_FULL_STOP.search(text[-2:]))
        is_guessed = guess and opens and _reads_as_a_heading(line, after)
        has_same_level = line.level is not None and line.level == before.level
        is_wrapped = has_same_level and not line.follows_a_gap
        changes = is_heading or is_guessed or line.level is not None
        if text and (line.follows_a_gap or changes) and not is_wrapped:
            yield _paragraph(text, before.level, page, is_heading)
            text = ""
        text += _separator(before, line) + line.text if text else line.text
        before, is_heading = line, is_guessed or line.level is not None
    yield _paragraph(text, before.level, page, is_heading)


def is_unfinished(line: str, after: str) -> bool:
    """Whether the next line goes on with this one's sentence. Chinese has no capitals to tell."""
    if _FULL_STOP.search(line) or _BULLET.match(after) or _NUMBERED.match(after):
        return False
    is_chinese = has_han(line[-2:]) and has_han(after[0]) and not line.endswith("：")
    return after[0].islower() or (is_chinese and bool(_CHINESE_PROSE.search(line + after)))


def _paragraph(text: str, level: int | None, page: int, is_heading: bool) -> Paragraph:
    if not is_heading:
        return Paragraph(text, page=page)
    return heading(text, page=page) if level is None else heading(text, level, page)


def _reads_as_a_heading(line: Line, after: Line) -> bool:
    if not after.text or after.text[0].islower() or _BULLET.match(line.text):
        return False
    if _QUESTION.search(line.text):  # of a list of questions and answers
        return True
    is_an_item = _NUMBERED.match(line.text) and _NUMBERED.match(after.text)
    is_short = len(line.text.encode()) <= WIDEST_HEADING and not line.is_full
    return is_short and not (is_an_item or _PROSE.search(line.text))


def _separator(before: Line, line: Line) -> str:
    goes_on = before.is_full or before.level is not None or line.text[0].islower()
    if _BULLET.match(line.text) or _NUMBERED.match(line.text):
        return "\n"
    if not (goes_on or is_unfinished(before.text, line.text)):
        return "\n"
    return "" if before.text.endswith("-") or has_han(before.text[-2:] + line.text[0]) else " "
