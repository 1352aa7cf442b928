"""Whether a listing settles a yes-or-no question.

A wrong yes is worse than none, so a passage must speak of all that was asked, and of nothing else.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from shop.answers.overlap import keywords, mentions
from shop.answers.phrases import has_phrase, listed
from shop.search.passages import Passage
from shop.text.atoms import key_of
from shop.text.glossary import glossary
from shop.text.words import Word, words_of

_A_NOT_A = re.compile(r"(.)[不没]\1")  # 防不防水 asks what 防水吗 asks
_FIRST_WORD = re.compile(r"\s*(\w+)\s*(?:[,.!，。！]|$)")  # "No, it..." and not "No idea"


class Verdict(NamedTuple):
    is_yes: bool | None
    passage: Passage


def subject_words(text: str, title: str = "") -> list[Word]:
    """Its keywords, without light ones and without the "jacket" of "is this jacket lined?"."""
    words = (word for word in keywords(text) if word.text not in listed("light"))
    return [word for word in words if not (word.is_good and mentions(title, word))]


def is_named(attribute: Passage, names: str) -> bool:
    """Whether its name is in that list of words.yaml."""
    return attribute.name.replace("_", " ").casefold() in listed(names)


def is_adjective(name: str) -> bool:
    is_feature = glossary().concept(key_of(name), "feature") is not None
    return is_feature or name.casefold().endswith(tuple(listed("adjective_endings")))


def is_skin_type(name: str) -> bool:
    return glossary().concept(key_of(f"{name} skin")) is not None


def flag_of(attribute: Passage) -> bool | None:
    """The value of an attribute that is a yes or a no. "Oily: 1" is one, and "Ports: 1" not."""
    is_quality = is_adjective(attribute.name) or glossary().concept(
        key_of(attribute.name), "quality"
    )
    if attribute.text in ("0", "1") and is_quality:
        return attribute.text == "1"
    return _yes_or_no(attribute.text)


def _yes_or_no(word: str) -> bool | None:
    markers, key = glossary().markers, key_of(word)
    return markers.has(key, "affirmative") or (False if markers.has(key, "negative") else None)


def in_terms(passage: Passage, terms: Mapping[str, str]) -> Passage:
    """An attribute as the merchant translates it."""
    if passage.source != "attribute" or not terms:
        return passage
    text = ", ".join(terms.get(value, value) for value in passage.text.split(", "))
    return passage.model_copy(update={"name": terms.get(passage.name, passage.name), "text": text})


def verdict_on(
    question: str, title: str, passages: Sequence[Passage], terms: Mapping[str, str] | None = None
) -> Verdict | None:
    """Returns None if the listing does not settle it, or contradicts itself. No review can.

    `terms` are the merchant's translations of its attributes.
    """
    question = _A_NOT_A.sub(r"\1", question)
    asked = subject_words(question, title)
    if not asked or is_open(question):
        return None
    found = [
        Verdict(is_yes, passage)
        for passage in passages
        for worded in (passage, in_terms(passage, terms or {}))
        if (is_yes := _settles(worded, question, asked, title)) is not None
    ]
    return found[0] if len({verdict.is_yes for verdict in found}) == 1 else None


def _small_words(question: str) -> str:
    """The 不 of a known word, such as 不锈钢, denies nothing."""
    return " ".join(word.text for word in words_of(question) if not word.concepts)


def is_open(question: str) -> bool:
    return has_phrase(_small_words(question), listed("no_verdict"))


def _settles(passage: Passage, question: str, asked: Sequence[Word], title: str) -> bool | None:
    def is_what_was_asked(said: str, context: str = "") -> bool:
        own = subject_words(said, title)
        needed = [word for word in own if word.text != "safe"]  # "can it go in the dishwasher?"
        is_covered = all(mentions(f"{said} {context}", word) for word in asked)
        return bool(needed) and is_covered and all(mentions(question, word) for word in needed)

    name, has_purpose = passage.name.replace("_", " "), has_phrase(question, listed("purpose"))
    is_on_having = not (has_purpose or has_phrase(_small_words(question), listed("beyond_having")))
    if passage.source == "attribute":
        if (flag := flag_of(passage)) is not None:
            # "Oily: 1" says whom it suits, not what it is.
            is_clear = has_purpose or not is_skin_type(name)
            return flag if is_clear and is_what_was_asked(name) else None
        applies = (
            is_named(passage, "suits")
            if has_purpose
            else is_on_having and is_named(passage, "describes")
        )
        return (
            applies and any(is_what_was_asked(v, name) for v in passage.text.split(", "))
        ) or None
    if passage.source == "faq" and _is_same_question(name, question):
        first = _FIRST_WORD.match(passage.text)
        return _yes_or_no(first[1]) if first else None
    is_denied = passage.source != "review" and any(
        map(is_what_was_asked, _absent_from(passage.text))
    )
    return False if is_denied and is_on_having else None


def _is_same_question(one: str, other: str) -> bool:
    """Light words count here: "does it come with a case?" is not "can I use it with a case?"."""
    pairs = ((one, other), (other, one))
    is_same = all(mentions(a, word) for a, b in pairs for word in keywords(b))
    purposes = {has_phrase(question, listed("purpose")) for question in (one, other)}
    return is_same and len(purposes) == 1 and not is_open(one)


def _absent_from(sentence: str) -> Iterator[str]:
    """Each thing that it denies outright: "no zip pockets." but not "no pockets on the left"."""
    runs = [list(run) for _, run in groupby(words_of(sentence), lambda word: word.is_negated)]
    for run, after in zip(runs, [*runs[1:], []], strict=True):
        ends = not after or after[0].shape == "mark" or after[0].has("joiner", "absence_after")
        if run[0].is_negated and ends:
            yield " ".join(word.text for word in run)
