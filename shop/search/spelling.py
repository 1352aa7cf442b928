"""Mends typing slips, towards words that the glossary or the catalogue knows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from shop.search.vocabulary import Vocabulary
from shop.text.atoms import Atom, has_han, singular
from shop.text.dictionaries import english_glosses, is_english_word, sounds_of
from shop.text.glossary import glossary

SHORTEST_MENDED = 3
LONG_WORD = 7  # may have two slips
MOST_MENDED = 12


class Speller:
    def __init__(self, more_phrases: Iterable[str] = ()) -> None:
        concepts = (concept for key in glossary().concepts for concept in glossary().concepts[key])
        words = [word for concept in concepts for word in concept.words]
        words += [word + "s" for word in words if word == singular(word)]
        parts = (part for phrase in (*words, *more_phrases) for part in phrase.split())
        # Goods come first, since the first of two equally near words wins.
        self._words = list(dict.fromkeys(p for p in parts if p.isascii() and p.isalpha()))
        self._known = frozenset(self._words)

    def mend(self, atoms: Sequence[Atom], vocabulary: Vocabulary) -> list[Atom]:
        mended = list(atoms)
        suspects = [at for at, atom in enumerate(atoms) if self._is_suspect(atom, vocabulary)]
        for at in suspects[:MOST_MENDED]:
            if word := self._nearest(atoms[at], vocabulary):
                mended[at] = atoms[at]._replace(text=word, key=singular(word))
        return mended

    def _is_suspect(self, atom: Atom, vocabulary: Vocabulary) -> bool:
        # A real word that the shop lacks is no slip: "mower" must not become "power".
        return (
            atom.shape == "word"
            and atom.text.isalpha()
            and len(atom.text) >= SHORTEST_MENDED
            and not (atom.text in self._known or glossary().units[atom.key])
            and atom.key not in vocabulary.words
            and not is_english_word(atom.text)
        )

    def _nearest(self, atom: Atom, vocabulary: Vocabulary) -> str | None:
        for slips in (1, 2) if len(atom.text) >= LONG_WORD else (1,):
            for typed, words in ((atom.text, self._words), (atom.key, vocabulary.spellings)):
                near = process.extract(
                    typed, words, scorer=OSA.distance, score_cutoff=slips, limit=20
                )
                # First letters are rarely mistyped.
                fitting = [word for word, *_ in near if word[0] in typed[:2] and len(word) > 2]
                if fitting:
                    return max(fitting, key=lambda word: (-_letters_apart(typed, word), len(word)))
        return None


def _letters_apart(typed: str, word: str) -> int:
    """Vowels are confused more easily than consonants."""
    first, second = Counter(typed), Counter(word)
    return sum(
        1 if letter in "aeiouy" else 2
        for letter in ((first - second) + (second - first)).elements()
    )


@cache
def _chinese_by_gap() -> dict[tuple[str, str], list[str]]:
    """Each known Chinese word, under what is left of it when one character is taken out."""
    gaps: dict[tuple[str, str], list[str]] = {}
    for key in glossary().concepts:
        if has_han(word := key.replace(" ", "")) and len(word) > 1:
            for at, character in enumerate(word):
                gaps.setdefault((word[:at], word[at + 1 :]), []).append(character)
    return gaps


def mend_character(atoms: Sequence[Atom], at: int) -> Atom | None:
    """For a pinyin keyboard's wrong pick (洗面乃), the like-sounding character that fits."""
    text = "".join(atom.text if atom.shape == "han" else " " for atom in atoms)
    for before, after in ((2, 1), (1, 2), (2, 0), (1, 1), (0, 2), (1, 0), (0, 1)):
        if before > at or at + after >= len(text):
            continue
        head, tail = text[at - before : at], text[at + 1 : at + 1 + after]
        for character in _chinese_by_gap().get((head, tail), []):
            sounds_alike = character != text[at] and sounds_of(character) & sounds_of(text[at])
            if sounds_alike and not english_glosses(head + text[at] + tail):
                return atoms[at]._replace(text=character, key=character)
    return None
