"""Cuts a question into tags: what each of its words stands for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import cn2an

from agent_graph.analyst.language import languages
from agent_graph.analyst.reading.dates import MARK
from agent_graph.analyst.skills import skills
from shop.text.atoms import Atom, atomise, key_of, normalise
from shop.text.glossary import glossary, word_list
from shop.text.segments import Phrasebook, segment

Names = Mapping[str, Sequence[str]]  # the values of each dimension that a question can pick

# Other marks mean nothing.
_MARKS = {MARK: "date", "%": "share"} | dict.fromkeys("<>=", "unknown")
_MARKS |= dict.fromkeys(",、;&+/", "joiner")
_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
# Only before a unit or after "top": the 一 of 一共 is no number.
_HAN_NUMBER = re.compile(
    r"[〇零一二两三四五六七八九十]+(?=[个名款天日号周月季年])|(?<=前|数|后)[一二两三四五六七八九十]+"
)


class Tag(NamedTuple):
    role: str  # a key of a language's `words`, a dimension, "skill", "date" or "number"
    value: str = ""
    text: str = ""  # as it was typed
    is_excluded: bool = False

    @property
    def ranks(self) -> bool:
        is_ranking_skill = self.role == "skill" and skills()[self.value].defaults.order is not None
        return self.role == "order" or is_ranking_skill

    def unknown(self) -> "Tag":
        return Tag("unknown", text=self.text)


def values_of(tags: Sequence[Tag], role: str) -> list[str]:
    return list(dict.fromkeys(tag.value for tag in tags if tag.role == role))


def in_digits(text: str) -> str:
    text = _HAN_NUMBER.sub(_digits, " ".join(normalise(_POSSESSIVE.sub("", text)).split()))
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
    atoms = _atoms(text)
    keys = [atom.key for atom in atoms]
    goods = Phrasebook(_goods(names))
    for span in segment(atoms, lambda at: (*_grammar().ends(keys, at), *goods.ends(keys, at))):
        key, first, last = " ".join(keys[span]), atoms[span.start], atoms[span.stop - 1]
        typed = text[first.start : last.end]
        if known := _grammar()[key] or goods[key]:
            yield known[0]._replace(text=typed)
        else:
            yield Tag("number" if key.isdecimal() else _MARKS.get(key, "unknown"), key, typed)


def _atoms(text: str) -> list[Atom]:
    return [atom for atom in atomise(text) if atom.shape != "mark" or atom.text in _MARKS]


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
    for tag in tags:
        name = in_digits(tag.value)
        yield " ".join(atom.key for atom in _atoms(name)), tag
        yield key_of(tag.value), tag
        yield key_of(name.replace("&", " and ")), tag
    yield from ((key_of(word), tag) for tag in tags for word in glossary().wordings(tag.value))
