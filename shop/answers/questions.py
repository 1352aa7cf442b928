"""Cuts a message into its questions, and a question down to what it asks."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from shop.answers.aspects import aspects_asked
from shop.answers.overlap import keywords
from shop.answers.phrases import has_phrase, listed
from shop.answers.verdicts import subject_words
from shop.text.atoms import has_han
from shop.text.words import Word, words_of

MOST_QUESTIONS = 4
LONGEST_SUBJECT = 3  # words
LONGEST_REPEATED = 80  # bytes of a question

_HAN = "[\u4e00-\u9fff]"
_SENTENCE_END = re.compile(rf"(?<=[!！;；])|(?<=\D\.)\s|(?<={_HAN})\s?,")


def _any_of(name: str) -> str:
    return f"(?:{'|'.join(map(re.escape, listed(name)))})"


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Where a question may end, and what shows that words are a question."""
    opens, joins = rf"{_any_of('opens')}\b", _any_of("joins")
    ends = rf"(?<=[?？，。])(?![?？])|(?<=吗)(?=\w)|(?:,|\s{joins})\s+(?=(?:{joins}\s+)?{opens})"
    ends += rf"|(?<={_HAN})\s+(?={_HAN})"  # a space serves as a comma
    asks = rf"[?？]|(?:^|[.!]\s)\s*(?:{joins},?\s+)?{opens}|{_any_of('asks')}"
    asks += rf"|(?P<verb>{_HAN})[不没](?P=verb)|[不没]\W*$"  # 透不透, 能用不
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


def asking_part(question: str) -> str:
    """Without the statements around it, unless it needs them: "I have a Mac. Will it work?"."""
    ends, asks = _patterns()
    parts = (part.strip() for whole in ends.split(question) for part in _SENTENCE_END.split(whole))
    asking = " ".join(part for part in parts if asks.search(part))
    is_clear = any(not has_phrase(word.text, listed("vague")) for word in subject_words(asking))
    return asking if is_clear or aspects_asked(asking) else question


def subject_of(question: str, title: str) -> str:
    """What it asks about, in the shopper's words. Failing that the question, unless it is long."""
    words, text = subject_words(question, title), question.casefold()
    if has_han(question):  # a clause that is cut down to words no longer reads as what was asked
        subject = re.sub(rf"^.*it\s*(?={_HAN})|[吗呢啊呀嘛吧\W]+$", "", text).strip()
        for word in takewhile(_is_filler, words_of(subject)):
            subject = subject.removeprefix(word.text).lstrip()
    elif not (subject := _short_subject(words, text)):
        subject = re.sub(rf"^{_any_of('joins')}\W+|\W+$", "", question, flags=re.IGNORECASE) + "?"
        subject = re.sub(r"^\w|\bi\b", lambda letter: letter[0].upper(), subject)
    return subject if words and len(subject.encode()) <= LONGEST_REPEATED else ""


def _is_filler(word: Word) -> bool:
    return word.text in listed("function") and word.text not in ("不", "没", "会", "多", "几")


def _short_subject(words: Sequence[Word], text: str) -> str:
    """From the first word that matters to the last, or else a feature that is named."""
    ends = (rf"\b{re.escape(word.text)}\b" for word in (*words[:1], *words[1:][-1:]))
    found = re.search(rf"(how\s+)?{'.*'.join(ends)}", text)
    if found and not found[1] and len(found[0].split()) <= LONGEST_SUBJECT:
        return found[0]
    return next((word.text for word in words if word.concept("feature", "property")), "")
