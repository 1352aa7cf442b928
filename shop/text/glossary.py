"""What shopping words mean, in every language that has a file in `glossaries/`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from shop.text.atoms import key_of, key_with_marks
from shop.text.phrases import Grammar, Phrasebook, check_roles, read_word_file, word_list

FOLDER = Path(__file__).with_name("glossaries")

Role = Literal["good", "color", "material", "audience", "feature", "quality", "property", "brand"]
# What a function word does in a listing.
Marker = Literal[
    "absence_before", "absence_after", "offer", "qualifier", "joiner", "either", "relation",
    "affirmative", "negative", "article", "demonstrative", "stop",
]  # fmt: skip
_OTHER_SECTIONS = ("covers", "stand_ins", "accessories", "units", "markers")


@dataclass(eq=False)
class Concept:
    name: str
    role: Role
    words: list[str] = field(default_factory=list)
    covers: list["Concept"] = field(default_factory=list)
    covered_by: list["Concept"] = field(default_factory=list)
    stand_ins: list[str] = field(default_factory=list)  # covered kinds that are a second best
    names: dict[str, str] = field(default_factory=dict)  # its usual word in other languages

    def covered_words(self) -> list[str]:
        """The words for its narrower kinds: "almond" for nuts, "boot" for shoes."""
        return [word for kind in self.covers for word in (*kind.words, *kind.covered_words())]

    def lineage(self) -> list[str]:
        """Its name and those of its wider kinds: boots, shoes."""
        return [self.name, *(name for wider in self.covered_by for name in wider.lineage())]


class Unit(NamedTuple):
    dimension: str
    factor: float


@dataclass(frozen=True)
class Glossary:
    concepts: Phrasebook[Concept]
    units: Phrasebook[Unit]
    markers: Grammar[Marker]
    accessories: frozenset[str]

    def concept(self, key: str, *roles: Role) -> Concept | None:
        return next((c for c in self.concepts[key] if not roles or c.role in roles), None)

    def unit_words(self, unit: Unit) -> list[str]:
        return [key for key in self.units if unit in self.units[key]]

    def wordings(self, phrase: str, *roles: Role, covered: bool = False) -> list[str]:
        """A phrase with its synonyms in every language, and perhaps its narrower kinds."""
        found = [phrase]
        for concept in self.concepts[key_of(phrase)]:
            if not roles or concept.role in roles:
                found += concept.words + (concept.covered_words() if covered else [])
        return list(dict.fromkeys(found))


@cache
def glossary() -> Glossary:
    files = [read_glossary_file(path) for path in sorted(FOLDER.glob("*.yaml"))]
    return Glossary(
        concepts=Phrasebook(
            (key, concept)
            for concept in _concepts(files)
            for key in dict.fromkeys(map(key_of, concept.words))
        ),
        units=Phrasebook(entry for file in files for entry in _units(file)),
        markers=Grammar(file["markers"] for file in files),
        accessories=frozenset(
            key_of(word) for file in files for word in word_list(file.get("accessories", ""))
        ),
    )


def read_glossary_file(path: Path) -> Any:
    """Raises `ValueError` if the file has a section or a marker that the code does not know."""
    file = read_word_file(path)
    check_roles(path, file, (*get_args(Role), *_OTHER_SECTIONS))
    check_roles(path, file["markers"], get_args(Marker))
    return file | {"code": path.stem}


def _concepts(files: list[Any]) -> list[Concept]:
    """A concept is named by its English word, which joins the languages."""
    concepts: dict[tuple[Role, str], Concept] = {}
    for role in get_args(Role):
        for file in files:
            for name, words in file.get(role, {}).items():
                concept = concepts.setdefault((role, name), Concept(name, role, [name]))
                concept.words += word_list(words)
                if file["code"] != "en":
                    concept.names[file["code"]] = word_list(words)[0]
    for file in files:
        for role, families in file.get("covers", {}).items():
            for name, kinds in families.items():
                concepts[role, name].covers += [
                    concepts.get((role, kind)) or Concept(kind, role, [kind])
                    for kind in word_list(kinds)
                ]
        for name, kinds in file.get("stand_ins", {}).items():
            concepts["good", name].stand_ins += word_list(kinds)
    for concept in concepts.values():
        for kind in concept.covers:
            kind.covered_by.append(concept)
    return list(concepts.values())


def _units(file: Any) -> Iterator[tuple[str, Unit]]:
    for dimension, factors in file["units"].items():
        for factor, words in factors.items():
            for word in word_list(words):
                yield key_with_marks(word), Unit(dimension, float(factor))
