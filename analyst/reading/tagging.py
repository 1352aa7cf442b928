"""Cuts a question into tags: what each of its words stands for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import cn2an

from analyst.language import languages
from analyst.skills import skills
from shop.text.atoms import atomise, key_of, normalise
from shop.text.glossary import glossary, word_list
from shop.text.segments import Phrasebook, segment

Names = Mapping[str, Sequence[str]]  # the values of each dimension that a question can pick

# Only before a unit or after "top": the 一 of 一共 is no number.
_HAN_NUMBER = re.compile(
    r"[〇零一二两三四五六七八九十]+(?=[个名款天日号周月季年])|(?<=前|数)[一二两三四五六七八九十]+"
)


class Tag(NamedTuple):
    role: str  # a key of a language's `words`, a dimension, "skill", "number" or "unknown"
    value: str = ""


def in_digits(text: str) -> str:
    text = _HAN_NUMBER.sub(_digits, " ".join(normalise(text).split()))
    for language in languages().values():
        for number, word in enumerate(word_list(language.numbers), 1):
            text = re.sub(rf"\b{word}\b", str(number), text)
    return text


def _digits(number: re.Match[str]) -> str:
    try:
        return str(int(cn2an.cn2an(number[0].replace("〇", "零"), "smart")))
    except ValueError:
        return number[0]


def tags_of(text: str, names: Names) -> Iterator[Tag]:
    atoms = [atom for atom in atomise(text) if atom.shape != "mark"]
    keys = [atom.key for atom in atoms]
    goods = Phrasebook(_goods(names))
    for span in segment(atoms, lambda at: (*_grammar().ends(keys, at), *goods.ends(keys, at))):
        key, first, last = " ".join(keys[span]), atoms[span.start], atoms[span.stop - 1]
        if known := _grammar()[key] or goods[key]:
            yield known[0]
        else:
            yield Tag("number" if key.isdecimal() else "unknown", text[first.start : last.end])


@cache
def _grammar() -> Phrasebook[Tag]:
    listed = [
        (Tag("skill", skill.name), words)
        for skill in skills().values()
        for words in skill.triggers.values()
    ] + [
        (Tag(role, value), words)
        for language in languages().values()
        for role, named in language.words.items()
        for value, words in (named if isinstance(named, dict) else {"": named}).items()
    ]
    return Phrasebook((key_of(word), tag) for tag, words in listed for word in word_list(words))


def _goods(names: Names) -> Iterator[tuple[str, Tag]]:
    """As the catalogue spells them first, and then as the glossary does, in every language."""
    tags = [Tag(dimension, value) for dimension, values in names.items() for value in values]
    yield from ((key_of(in_digits(tag.value)), tag) for tag in tags)
    yield from ((key_of(word), tag) for tag in tags for word in glossary().wordings(tag.value))
