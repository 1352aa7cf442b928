"""The ideas in `thesauri/`, and the names of countries, in every language."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from babel import Locale

from shop.text.atoms import Atom, atomise, has_han, normalise
from shop.text.phrases import Phrasebook, read_word_file, word_list
from shop.text.terms import stem

FOLDER = Path(__file__).with_name("thesauri")
COUNTRY = "country"
GAP = "[^.?!;。]{0,40}?"  # what … stands for in a rewording


@dataclass(frozen=True)
class Thesaurus:
    ideas: Phrasebook[str]
    services: Phrasebook[str]
    troubles: Phrasebook[str]
    countries: frozenset[str]  # the ideas that are countries
    setting: frozenset[str]
    idle: Phrasebook[bool]  # stop words
    wider: dict[str, str]  # the wider kind of goods, for a concept of the glossary
    words: Sequence[str]  # those in Latin letters, for spelling correction
    rewordings: Sequence[tuple[re.Pattern[str], str]]


def stems_of(atoms: Sequence[Atom]) -> list[str]:
    return [stem(atom.text) if atom.shape == "word" else atom.text for atom in atoms]


def _key(phrase: str) -> str:
    return " ".join(stems_of(atomise(normalise(phrase))))


@cache
def thesaurus() -> Thesaurus:
    files = {path.stem: read_word_file(path) for path in sorted(FOLDER.glob("*.yaml"))}
    services = [entry for file in files.values() for entry in _entries(file["services"])]
    troubles = [entry for file in files.values() for entry in _entries(file["troubles"])]
    others = [entry for file in files.values() for entry in _entries(file["ideas"])]
    countries = [entry for language in files for entry in _countries(language)]
    return Thesaurus(
        ideas=Phrasebook(dict.fromkeys([*services, *troubles, *others, *countries])),
        services=Phrasebook(dict.fromkeys(services)),
        troubles=Phrasebook(troubles),
        countries=frozenset(name for _, name in countries),
        setting=frozenset(word for file in files.values() for word in word_list(file["setting"])),
        idle=Phrasebook((_key(w), True) for f in files.values() for w in word_list(f["idle"])),
        wider={
            kind: wider
            for file in files.values()
            for wider, kinds in file.get("covers", {}).items()
            for kind in word_list(kinds)
        },
        words=list(dict.fromkeys(word for file in files.values() for word in _words(file))),
        rewordings=[
            (_compiled(pattern), plainly)
            for file in files.values()
            for plainly, patterns in file["rewordings"].items()
            for pattern in patterns
        ],
    )


def _words(file: Any) -> Iterator[str]:
    for kind in ("services", "troubles", "ideas"):
        for word in re.findall("[a-z]{4,}", " ".join(chain(*file[kind].items()))):
            yield from (word, f"{word}s")


def _compiled(pattern: str) -> re.Pattern[str]:
    whole_words = pattern if has_han(pattern) else rf"\b(?:{pattern})\b"
    return re.compile(whole_words.replace("…", GAP))


def _entries(ideas: Any) -> Iterator[tuple[str, str]]:
    for name, words in ideas.items():
        yield from ((_key(word), name) for word in (name, *word_list(words)))


def _countries(language: str) -> Iterator[tuple[str, str]]:
    in_english = Locale("en").territories
    for code, name in Locale(language).territories.items():
        if code.isalpha():
            yield _key(name), in_english[code].lower()
