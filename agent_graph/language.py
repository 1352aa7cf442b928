"""The languages in `languages/`: the words of the reader and the guard, and the replies."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from shop.text.atoms import atomise, normalise
from shop.text.glossary import read_word_file, word_list
from shop.text.segments import Phrasebook

FOLDER = Path(__file__).with_name("languages")
DEFAULT_LANGUAGE = "en"


@dataclass(frozen=True)
class Sense:
    """One job that a word can do in a sentence."""

    language: str
    role: str
    value: str = ""


@dataclass(frozen=True)
class Language:
    code: str
    script: re.Pattern[str]
    adjective_endings: tuple[str, ...]
    verb_may_come_last: bool
    photo_words: tuple[str, ...]  # what a shopper calls the photo that comes with a message
    words: dict[str, str | dict[str, str]]
    claims: dict[str, str]  # what the guard looks for in a model's prose
    terms: dict[str, list[str]]  # patterns for coupons and addresses
    replies: dict[str, str]


@cache
def languages() -> dict[str, Language]:
    files = {path.stem: read_word_file(path) for path in sorted(FOLDER.glob("*.yaml"))}
    return {
        code: Language(
            code=code,
            script=re.compile(file["script"]),
            adjective_endings=tuple(word_list(file.get("adjective_endings", ""))),
            verb_may_come_last=file.get("verb_may_come_last") == "true",
            photo_words=tuple(word_list(file.get("photo_words", ""))),
            words=file["words"],
            claims=file["claims"],
            terms=file.get("terms", {}),
            replies=file["replies"],
        )
        for code, file in files.items()
    }


@cache
def grammar() -> Phrasebook[Sense]:
    """All languages at once, since shoppers mix them."""
    return Phrasebook(
        (" ".join(atom.text for atom in atomise(normalise(word))), Sense(code, role, value))
        for code, language in languages().items()
        for role, listed in language.words.items()
        for value, words in (listed if isinstance(listed, dict) else {"": listed}).items()
        for word in word_list(words)
    )
