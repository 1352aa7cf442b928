"""Cuts a question into tags: spans that each have one role."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from agent_graph.analyst.language import Role, languages
from agent_graph.analyst.reading.dates import MARK
from agent_graph.analyst.skills import skills
from shop.text.atoms import Atom, atomise, key_of, normalise
from shop.text.glossary import glossary
from shop.text.numbers import parse_number
from shop.text.phrases import Grammar, Phrasebook, role_entries, word_list
from shop.text.spans import Name, Span, tokenise

Tag = Span[Role]
Names = Mapping[str, Sequence[str]]  # the values of each dimension that a question can pick

# Other marks mean nothing.
_MARKS: dict[str, Role] = {MARK: "date", "%": "share"}
_MARKS |= dict.fromkeys("<>=", "unknown")
_MARKS |= dict.fromkeys(",、;&+/", "joiner")
_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
# Only before a unit or after "top": the 一 of 一共 is no number.
_HAN_NUMBER = re.compile(
    r"[〇零一二两三四五六七八九十]+(?=[个名款天日号周月季年])|(?<=前|数|后)[一二两三四五六七八九十]+"
)


def with_role(tag: Tag, role: Role, value: str = "") -> Tag:
    return replace(tag, roles={role: value}, names=())


def as_filter(tag: Tag, name: Name) -> Tag:
    return replace(tag, roles={"filter": name.label}, names=[name])


def dimension_of(tag: Tag) -> str | None:
    """Returns None unless the tag is a filter."""
    return next((name.owner for name in tag.names), None)


def ranks(tag: Tag) -> bool:
    return tag.has("order") or (tag.has("skill") and skills()[tag.value].defaults.order is not None)


def values_of(tags: Sequence[Tag], role: Role) -> list[str]:
    return list(dict.fromkeys(tag.value for tag in tags if tag.has(role)))


def in_digits(text: str) -> str:
    text = _HAN_NUMBER.sub(_digits, " ".join(normalise(_POSSESSIVE.sub("", text)).split()))
    for language in languages().values():
        for number, word in enumerate(word_list(language.numbers), 1):
            text = re.sub(rf"\b{word}\b", str(number), text)
    return text


def _digits(number: re.Match[str]) -> str:
    try:
        return str(int(parse_number(number[0].replace("〇", "零"))))
    except ValueError:
        return number[0]


def tags_of(text: str, names: Names) -> Iterator[Tag]:
    """`text` comes from `in_digits`, which normalises it."""
    filters = Phrasebook(_filters(names))
    for span in tokenise(text, _grammar(), filters.find, atoms=_atoms(text)):
        if span.roles:
            yield with_role(span, next(iter(span.roles)), span.value)
        elif named := filters[span.key]:
            yield as_filter(span, named[0])
        elif span.key.isdecimal():
            yield with_role(span, "number", span.key)
        else:
            yield with_role(span, _MARKS.get(span.key, "unknown"))


def _atoms(text: str) -> list[Atom]:
    return [atom for atom in atomise(text) if atom.shape != "mark" or atom.text in _MARKS]


@cache
def _grammar() -> Grammar[Role]:
    triggers = {skill.name: ",".join(skill.triggers.values()) for skill in skills().values()}
    words = (language.words for language in languages().values())
    return Grammar([{"skill": triggers}, *words], key_of)


def _filters(names: Names) -> Iterator[tuple[str, Name]]:
    """In order of precedence: the languages' words, the catalogue's, and then the glossary's."""
    for language in languages().values():
        for word, dimension, value in role_entries(dict(language.filters)):
            yield key_of(word), Name("value", value, dimension)
    known = [Name("value", value, owner) for owner, values in names.items() for value in values]
    for name in known:
        spelt = in_digits(name.label)
        yield " ".join(atom.key for atom in _atoms(spelt)), name
        yield key_of(name.label), name
        yield key_of(spelt.replace("&", " and ")), name
    yield from ((key_of(word), name) for name in known for word in glossary().wordings(name.label))
