"""The languages in `languages/`: the words of the reader and the guard, and the replies."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from agent_graph.roles import Claim, Role
from shop.text.atoms import atomise, normalise
from shop.text.numbers import NumberReader
from shop.text.phrases import (
    Grammar,
    Phrasebook,
    RoleWords,
    check_roles,
    read_word_file,
    role_entries,
    word_list,
)

FOLDER = Path(__file__).with_name("languages")
DEFAULT_LANGUAGE = "en"
# A word that has only these roles can still be about products: "set", "kit", "top".
CONTENT_ROLES: tuple[Role, ...] = (
    "numeral", "scale", "also_a_noun", "prefix", "bundle", "compose", "entire", "way",
)  # fmt: skip


@dataclass(frozen=True)
class Language:
    code: str
    script: re.Pattern[str]
    adjective_endings: tuple[str, ...]
    verb_may_come_last: bool
    photo_words: tuple[str, ...]  # what a shopper calls the photo that comes with a message
    words: RoleWords[Role]
    claims: RoleWords[Claim]  # what the guard looks for in a model's prose
    terms: dict[str, list[str]]  # patterns for coupons and addresses
    replies: dict[str, str]


@cache
def languages() -> dict[str, Language]:
    return {path.stem: read_language(path) for path in sorted(FOLDER.glob("*.yaml"))}


def read_language(path: Path) -> Language:
    """Raises `ValueError` if the file lists a role that `roles.py` does not."""
    file = read_word_file(path)
    check_roles(path, file["words"], get_args(Role))
    check_roles(path, file["claims"], get_args(Claim))
    return Language(
        code=path.stem,
        script=re.compile(file["script"]),
        adjective_endings=tuple(word_list(file.get("adjective_endings", ""))),
        verb_may_come_last=file.get("verb_may_come_last") == "true",
        photo_words=tuple(word_list(file.get("photo_words", ""))),
        words=file["words"],
        claims=file["claims"],
        terms=file.get("terms", {}),
        replies=file["replies"],
    )


@cache
def grammar() -> Grammar[Role]:
    """All languages at once, since shoppers mix them."""
    entries = (
        (grammar_key(word), role, value)
        for language in languages().values()
        for word, role, value in role_entries(language.words)
    )
    return Grammar(entries, folds_plurals=False, content_roles=CONTENT_ROLES)


@lru_cache(maxsize=8192)
def grammar_key(phrase: str) -> str:
    return " ".join(atom.text for atom in atomise(normalise(phrase)))


def languages_of(phrase: str) -> set[str]:
    """The codes of the languages that give this phrase a role."""
    return set(_language_codes()[grammar_key(phrase)])


@cache
def _language_codes() -> Phrasebook[str]:
    return Phrasebook(
        (grammar_key(word), code)
        for code, language in languages().items()
        for word, *_ in role_entries(language.words)
    )


@cache
def number_reader() -> NumberReader:
    words = grammar()
    return NumberReader(
        numerals={word for word in words if "numeral" in words[word]},
        scales={word: int(words[word]["scale"]) for word in words if "scale" in words[word]},
    )
