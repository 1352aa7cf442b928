"""Loads `cues.yaml`, which says how descriptions state facts."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from babel import Locale

from shop.text.atoms import has_han, key_of
from shop.text.glossary import glossary
from shop.text.phrases import read_word_file, word_list


@dataclass(frozen=True)
class QuantityCue:
    name: str
    dimension: str
    before: re.Pattern[str]
    after: re.Pattern[str]
    unless: re.Pattern[str]


@dataclass(frozen=True)
class Cues:
    names: dict[str, str]  # by the key of a label
    other_labels: frozenset[str]
    materials: dict[str, str]  # by each word for them, in lower case
    material: re.Pattern[str]
    quantities: list[QuantityCue]
    patterns: dict[str, re.Pattern[str]]
    places: frozenset[str]  # in lower case


@cache
def cues() -> Cues:
    file = read_word_file(Path(__file__).with_name("cues.yaml"))
    materials = {
        word: name
        for name in word_list(file["materials"])
        for word in glossary().wordings(name, "material")
    } | _by_word(file["other_materials"])
    countries = (name for code in ("en", "zh") for name in Locale(code).territories.values())
    return Cues(
        names={key_of(word): name for word, name in _by_word(file["names"]).items()},
        other_labels=frozenset(map(key_of, word_list(file["other_labels"]))),
        materials=materials,
        material=_any_word(list(materials)),
        quantities=[
            QuantityCue(
                name,
                cue["dimension"],
                _compiled(f"(?:{cue['before']})$"),
                _compiled(cue["after"]),
                _compiled(cue["unless"]),
            )
            for name, cue in file["quantities"].items()
        ],
        patterns={name: _compiled(pattern) for name, pattern in file["patterns"].items()},
        places=frozenset(name.lower() for name in (*countries, *word_list(file["places"]))),
    )


@lru_cache(maxsize=4096)
def usual_name(label: str) -> str:
    """One key for the labels of one fact: "Item weight" and 净重 are "weight"."""
    return cues().names.get(key := key_of(label), key)


def _by_word(listed: dict[str, str]) -> dict[str, str]:
    return {word: name for name, words in listed.items() for word in (name, *word_list(words))}


def _any_word(words: list[str]) -> re.Pattern[str]:
    longest_first = sorted(words, key=len, reverse=True)
    chinese = "|".join(filter(has_han, longest_first))
    english = "|".join(word for word in longest_first if not has_han(word))
    return _compiled(rf"(?<![a-z])(?:{english})(?![a-z])|{chinese}")


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)
