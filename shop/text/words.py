"""A listing's text as words, each knowing whether the product has it or is said to lack it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from shop.text.atoms import Shape, atomise, normalise
from shop.text.glossary import glossary
from shop.text.segments import segment

LONGEST_ABSENT_ITEM = 3


@dataclass(slots=True)
class Word:
    text: str
    key: str
    shape: Shape
    markers: Sequence[str]
    is_good: bool
    absent: bool = False

    @property
    def has_content(self) -> bool:
        return self.shape != "mark" and not self.markers


@lru_cache(maxsize=8192)
def words_of(text: str) -> Sequence[Word]:
    known = glossary()
    normalised = normalise(text)
    atoms = atomise(normalised)
    keys = [atom.key for atom in atoms]
    words = []
    for span in segment(
        atoms, lambda at: (*known.concepts.ends(keys, at), *known.markers.ends(keys, at))
    ):
        key, first, last = " ".join(keys[span]), atoms[span.start], atoms[span.stop - 1]
        is_good = known.concept(key, "good") is not None
        spelling = normalised[first.start : last.end]
        words.append(Word(spelling, key, first.shape, known.markers[key], is_good))
    for index, word in enumerate(words):
        if "absence_before" in word.markers:
            for absent in _listed_after(words, index + 1):
                absent.absent = True
        elif "absence_after" in word.markers and index and not _is_offer(words, index):
            words[index - 1].absent = not words[index - 1].absent  # "not nut-free" has nuts
    return words


def _is_offer(words: Sequence[Word], index: int) -> bool:
    """Nothing is almond-free in "with almonds free delivery"."""
    return any("offer" in word.markers for word in words[index + 1 : index + 2])


def _listed_after(words: Sequence[Word], start: int) -> Iterator[Word]:
    """The scope of "without": one item, or a list that closes with "or" or "and".

    It errs on the short side, since a word wrongly taken as absent would hide an allergen.
    """
    item, at = _item(words, start)
    yield from _denied(item)
    unclosed: list[Word] = []
    while item and at < len(words):
        separator = words[at]
        if separator.text == "," and any("joiner" in w.markers for w in words[at + 1 : at + 2]):
            at += 1
            continue
        item, at = _item(words, at + 1)
        if separator.text == ",":
            unclosed += _denied(item)
        elif "joiner" in separator.markers and (len(item) == 1 or "either" in separator.markers):
            yield from (*unclosed, *_denied(item))
            unclosed = []
        else:
            return


def _denied(item: list[Word]) -> list[Word]:
    """Up to the next ingredient: "no added sugar almond butter" has almonds."""
    rest = takewhile(lambda word: not glossary().concept(word.key, "material"), item[1:])
    return [*item[:1], *rest]


def _item(words: Sequence[Word], start: int) -> tuple[list[Word], int]:
    while start < len(words) and "qualifier" in words[start].markers:
        start += 1
    item: list[Word] = []
    for word in words[start : start + LONGEST_ABSENT_ITEM]:
        # In 无酒精防晒霜 the sunscreen is not absent, and no more is the shirt in "no-iron shirt".
        if not word.has_content or (item and (word.is_good or word.shape == "han")):
            break
        item.append(word)
    return item, start + len(item)
