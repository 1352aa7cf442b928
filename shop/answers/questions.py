"""Cuts a message into its questions."""

import re
from functools import cache

from shop.answers.overlap import keywords
from shop.answers.phrases import listed

MOST_QUESTIONS = 4


def _any_of(name: str) -> str:
    return f"(?:{'|'.join(map(re.escape, listed(name)))})"


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Where a question may end, and what shows that words are a question."""
    opens, joins = rf"{_any_of('opens')}\b", _any_of("joins")
    ends = rf"(?<=[?？，。])(?![?？])|(?<=吗)(?=\w)|(?:,|\s{joins})\s+(?=(?:{joins}\s+)?{opens})"
    asks = rf"[?？]|(?:^|[.!]\s)\s*(?:{joins},?\s+)?{opens}|{_any_of('asks')}"
    return re.compile(ends, re.IGNORECASE), re.compile(asks, re.IGNORECASE)


def split_questions(message: str) -> list[str]:
    """A statement stays with the question after it, or else with the last one."""
    ends, asks = _patterns()
    questions, pending = list[str](), ""
    for part in ends.split(message):
        pending = f"{pending} {part.strip()}".strip()
        is_alternative = questions and re.match(r"or\b|还是", pending, re.IGNORECASE)
        if is_alternative:
            questions[-1], pending = f"{questions[-1]} {pending}", ""
        elif asks.search(part.rstrip("?？")) or (asks.search(part) and keywords(part)):
            questions.append(pending)
            pending = ""
    if questions and keywords(pending):
        questions[-1] += f" {pending}"
    return questions if 1 < len(questions) <= MOST_QUESTIONS else [message]
