"""Tables of known phrases, and the word files that fill them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml

from shop.text.atoms import exact_key, key_with_marks

V = TypeVar("V")
R = TypeVar("R", bound=str)  # a `Literal` of roles, so that a misspelt one is a type error

Cut = tuple[int, int]  # the index of a phrase's first atom, and of the atom after its last
RoleWords = dict[R, str | dict[str, str]]  # the words of each role, or of each of its values


class Phrasebook(Generic[V]):
    """Phrases of one or more atoms, each with its meanings."""

    def __init__(self, entries: Iterable[tuple[str, V]] = ()) -> None:
        self._meanings: dict[str, list[V]] = {}
        self._longest: dict[str, int] = {}
        for key, meaning in entries:
            self._meanings.setdefault(key, []).append(meaning)
            first, *rest = key.split(" ")
            self._longest[first] = max(self._longest.get(first, 0), 1 + len(rest))

    def __getitem__(self, key: str) -> Sequence[V]:
        return self._meanings.get(key, ())

    def __iter__(self) -> Iterator[str]:
        return iter(self._meanings)

    def ends(self, keys: Sequence[str], start: int) -> Iterator[int]:
        """Where each phrase that begins at `start` ends."""
        furthest = min(start + self._longest.get(keys[start], 0), len(keys))
        for end in range(start + 1, furthest + 1):
            if " ".join(keys[start:end]) in self._meanings:
                yield end

    def find(self, keys: Sequence[str]) -> list[Cut]:
        """Every known phrase among these atoms' keys, including those that overlap."""
        starts = (start for start, key in enumerate(keys) if key in self._longest)
        return [(start, end) for start in starts for end in self.ends(keys, start)]


class Grammar(Generic[R]):
    """The roles that each phrase can play, with a value for those that have one."""

    def __init__(
        self,
        languages: Iterable[RoleWords[R]],
        key: Callable[[str], str] = key_with_marks,
        content_roles: Collection[R] = (),
    ) -> None:
        self.folds_plurals = key is not exact_key
        self.content_roles = frozenset(content_roles)  # these do not make a word a function word
        self._roles: dict[str, dict[R, str]] = {}
        self._no_roles: Mapping[R, str] = {}
        for word, role, value in chain.from_iterable(map(role_entries, languages)):
            self._roles.setdefault(key(word), {}).setdefault(role, value)
        self.find = Phrasebook(self._roles.items()).find

    def __getitem__(self, key: str) -> Mapping[R, str]:
        return self._roles.get(key, self._no_roles)

    def __iter__(self) -> Iterator[str]:
        return iter(self._roles)

    def has(self, key: str, *roles: R) -> bool:
        return not self[key].keys().isdisjoint(roles)


def read_word_file(path: Path) -> Any:
    # The base loader keeps "no", "on" and "1" as the words that they are.
    return yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)


def word_list(listed: str) -> list[str]:
    """Word files list words with commas between."""
    return [word.strip() for word in listed.split(",") if word.strip()]


def role_entries(words: RoleWords[R]) -> Iterator[tuple[str, R, str]]:
    """Each word with its role and its value."""
    for role, listed in words.items():
        for value, phrases in (listed if isinstance(listed, dict) else {"": listed}).items():
            yield from ((word, role, value) for word in word_list(phrases))


def check_roles(path: Path, listed: Iterable[str], known: Collection[str]) -> None:
    """Raises `ValueError` if a word file lists a role that the code does not know."""
    if unknown := [role for role in listed if role not in known]:
        raise ValueError(f"{path} lists unknown roles: {', '.join(unknown)}")
