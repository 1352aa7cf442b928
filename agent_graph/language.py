"""The languages in `languages/`: the words of the reader and the guard, and the replies."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import get_args

from agent_graph.roles import CONTENT_ROLES, Claim, Role
from shop.text.atoms import exact_key
from shop.text.numbers import NumberReader
from shop.text.phrases import Grammar, RoleWords, check_roles, read_word_file, word_list

FOLDER = Path(__file__).with_name("languages")
DEFAULT_LANGUAGE = "en"


@dataclass(frozen=True)
class Language:
    code: str
    script: re.Pattern[str]
    adjective_endings: tuple[str, ...]
    verb_may_come_last: bool
    photo_words: tuple[str, ...]  # what a shopper calls the photo that comes with a message
    words: RoleWords[Role]
    grammar: Grammar[Role]  # of its own words alone
    claims: RoleWords[Claim]  # what the guard looks for in a model's prose
    terms: dict[str, list[str]]  # patterns for coupons and addresses
    party: dict[str, str]  # patterns for the number of people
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
        grammar=Grammar([file["words"]], exact_key),
        claims=file["claims"],
        terms=file.get("terms", {}),
        party=file.get("party", {}),
        replies=_read_replies(FOLDER / "replies" / path.stem),
    )


def _read_replies(folder: Path) -> dict[str, str]:
    subjects = map(read_word_file, sorted(folder.glob("*.yaml")))
    return {name: wording for subject in subjects for name, wording in subject.items()}


@cache
def grammar() -> Grammar[Role]:
    """All languages at once, since shoppers mix them."""
    return Grammar((each.words for each in languages().values()), exact_key, CONTENT_ROLES)


def languages_of(phrase: str) -> list[Language]:
    """The languages that give this phrase a role."""
    return [each for each in languages().values() if each.grammar[exact_key(phrase)]]


@cache
def number_reader() -> NumberReader:
    words = grammar()
    return NumberReader(
        numerals={word for word in words if words.has(word, "numeral")},
        scales={word: int(words[word]["scale"]) for word in words if words.has(word, "scale")},
    )
