"""Corrects typing mistakes: misspelt words, and Chinese characters that only sound right."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Protocol

from rapidfuzz import process
from rapidfuzz.distance import OSA

from shop.text.atoms import Atom, atomise, han_only, has_han, singular
from shop.text.dictionaries import english_glosses, is_english_word, sounds_of
from shop.text.glossary import glossary

SHORTEST_CORRECTED = 3
LONG_WORD = 7  # may have two typos
MOST_CORRECTED = 12
LONGEST_HALF = 20  # of two words that were typed as one
# How many characters before and after a doubtful one may be part of its word, longest first.
_WINDOWS = ((2, 1), (1, 2), (2, 0), (1, 1), (0, 2), (1, 0), (0, 1))


class CatalogWords(Protocol):
    @property
    def words(self) -> Container[str]: ...

    @property
    def spellings(self) -> Sequence[str]: ...

    def in_a_title(self, phrase: str) -> bool: ...


def near_words(typed: str, words: Sequence[str], typos: int) -> list[str]:
    """The words within so many typos, nearest first. A first letter is rarely mistyped."""
    near = process.extract(typed, words, scorer=OSA.distance, score_cutoff=typos, limit=20)
    return [word for word, *_ in near if word[0] in typed[:2] and len(word) > 2]


def is_homophone(typed: str, word: str) -> bool:
    """Whether `typed` is no word but sounds like `word`, as 保休期 does for 保修期."""
    sounds_alike = (a == b or sounds_of(a) & sounds_of(b) for a, b in zip(typed, word, strict=True))
    return typed != word and all(sounds_alike) and not english_glosses(typed)


class Speller:
    """Corrects towards the glossary, `more_phrases` and the catalogue."""

    def __init__(self, more_phrases: Iterable[str] = ()) -> None:
        concepts = glossary().concepts
        words = [word for key in concepts for concept in concepts[key] for word in concept.words]
        # Colours have no plural here, or "recs" would become "reds".
        nouns = [word for word in words if not glossary().concept(word, "color")]
        words += [word + "s" for word in nouns if word == singular(word)]
        parts = (part for phrase in (*words, *more_phrases) for part in phrase.split())
        # Goods come first, since the first of two equally near words wins.
        self._words = list(dict.fromkeys(p for p in parts if p.isascii() and p.isalpha()))
        self._known = frozenset(self._words)
        # The characters that make a Chinese word with what stands before and after them.
        self._fillers: dict[tuple[str, str], list[str]] = {}
        for word in (key.replace(" ", "") for key in concepts if has_han(key)):
            for at, character in enumerate(word):
                self._fillers.setdefault((word[:at], word[at + 1 :]), []).append(character)

    def add_missing_spaces(self, text: str, catalog: CatalogWords) -> str:
        """Parts two words of titles that were typed as one, unless that is one typo from a word."""
        suspects = [atom for atom in atomise(text) if self._is_suspect(atom, catalog)]
        for atom in reversed(suspects[:MOST_CORRECTED]):
            word, longest = atom.text, min(len(atom.text) - SHORTEST_CORRECTED, LONGEST_HALF)
            cuts = range(longest, SHORTEST_CORRECTED - 1, -1)
            cut = next((at for at in cuts if catalog.in_a_title(f"{word[:at]} {word[at:]}")), 0)
            if cut and not any(near_words(word, w, 1) for w in (self._words, catalog.spellings)):
                text = f"{text[: atom.start + cut]} {text[atom.start + cut :]}"
        return text

    def correct_words(self, atoms: Sequence[Atom], catalog: CatalogWords) -> list[Atom]:
        corrected = list(atoms)
        suspects = [at for at, atom in enumerate(atoms) if self._is_suspect(atom, catalog)]
        for at in suspects[:MOST_CORRECTED]:
            if word := self._nearest(atoms[at], catalog):
                corrected[at] = atoms[at]._replace(text=word, key=singular(word))
        return corrected

    def correct_characters(self, atoms: Sequence[Atom], suspects: Iterable[int]) -> list[Atom]:
        """Replaces each suspect that a like-sounding character would make a word of: 洗面乃."""
        corrected, text = list(atoms), han_only(atoms)
        for at in suspects:
            if character := next(self._homophones(text, at), None):
                corrected[at] = atoms[at]._replace(text=character, key=character)
        return corrected

    def _is_suspect(self, atom: Atom, catalog: CatalogWords) -> bool:
        # A real word that the shop lacks is no typo: "mower" must not become "power".
        return (
            atom.shape == "word"
            and atom.text.isalpha()
            and len(atom.text) >= SHORTEST_CORRECTED
            and not (atom.text in self._known or glossary().units[atom.key])
            and atom.key not in catalog.words
            and not is_english_word(atom.text)
        )

    def _nearest(self, atom: Atom, catalog: CatalogWords) -> str | None:
        for typos in (1, 2) if len(atom.text) >= LONG_WORD else (1,):
            for typed, words in ((atom.text, self._words), (atom.key, catalog.spellings)):
                if near := near_words(typed, words, typos):
                    return max(near, key=lambda word: (-_letters_apart(typed, word), len(word)))
        return None

    def _homophones(self, text: str, at: int) -> Iterator[str]:
        for before, after in _WINDOWS:
            if before <= at < len(text) - after:
                head, tail = text[at - before : at], text[at + 1 : at + 1 + after]
                for character in self._fillers.get((head, tail), ()):
                    if is_homophone(head + text[at] + tail, head + character + tail):
                        yield character


def _letters_apart(typed: str, word: str) -> int:
    """Vowels are confused more easily than consonants."""
    first, second = Counter(typed), Counter(word)
    return sum(
        1 if letter in "aeiouy" else 2
        for letter in ((first - second) + (second - first)).elements()
    )
