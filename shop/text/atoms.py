"""Normalises text and cuts it into atoms: words, numbers, Han characters and marks."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from opencc import OpenCC

Shape = Literal["word", "number", "han", "mark"]

_HAN = "\u3400-\u9fff\uf900-\ufaff"
_LETTER = rf"[^\W\d_{_HAN}]"
_ALNUM = rf"[^\W_{_HAN}]"
_ATOM = re.compile(
    rf"""(?P<han>[{_HAN}])
    | (?P<word>(?:{_LETTER}|[0-9]+{_LETTER}{{2,}}[0-9]){_ALNUM}*)
    | (?P<number>[0-9]{{1,3}}(?:,[0-9]{{3}})+(?![0-9])(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)?)
    | (?P<mark>(?!(?<={_LETTER})-{_ALNUM}|(?<={_ALNUM})-{_LETTER})[^\s_])""",
    re.VERBOSE,
)
_HAS_HAN = re.compile(f"[{_HAN}]")
_ACCENTS_AND_INVISIBLES = re.compile("[\u0300-\u036f\u200b-\u200f\ufe00-\ufe0f\ufeff]")
_INNER_APOSTROPHE = re.compile(r"(?<=[a-z])'(?=[a-z])")
_LOOKALIKES = str.maketrans(
    {"’": "'", "‘": "'", "`": "'", "″": '"', "”": '"', "“": '"', "–": "-", "‑": "-", "—": " - "}
    | {"™": "", "®": "", "©": "", "，": ", ", "\n": " ; "}
)
_SIMPLIFIED = OpenCC("t2s")

# Their singular is another word.
_PLURAL_ONLY = frozenset({"shorts", "glasses", "tights", "flats", "lens", "canvas", "news"})
_PLURAL_ENDINGS = (
    (re.compile(r"(?<=..)ies?$"), "y"),
    (re.compile(r"(?<=ar|el|ea|al|oa)ves$"), "f"),
    (re.compile(r"(?<=ni)ves$"), "fe"),
    (re.compile(r"(?:(?<=ch|sh|ss)|(?<=.[xo])|(?<=lens))es?$"), ""),
    (re.compile(r"(?<=..[^su])s$"), ""),
)


class Atom(NamedTuple):
    text: str
    key: str  # the same for a word and its plural
    shape: Shape
    start: int
    end: int


def has_han(text: str) -> bool:
    return _HAS_HAN.search(text) is not None


def normalise(text: str) -> str:
    """Fold case, width, accents and traditional characters."""
    text = text.translate(_LOOKALIKES)
    if not text.isascii():
        text = _ACCENTS_AND_INVISIBLES.sub("", unicodedata.normalize("NFKD", text))
        text = unicodedata.normalize("NFC", text)
        if has_han(text):
            text = _SIMPLIFIED.convert(text)
    return _INNER_APOSTROPHE.sub("", text.casefold())


@lru_cache(maxsize=65536)
def singular(word: str) -> str:
    """Fold plurals only. A stemmer would turn "dressing" into "dress"."""
    if word not in _PLURAL_ONLY:
        for ending, replacement in _PLURAL_ENDINGS:
            folded, found = ending.subn(replacement, word)
            if found:
                return folded
    return word


def atomise(normalised: str) -> list[Atom]:
    return [
        Atom(
            found[0],
            singular(found[0]) if found.lastgroup == "word" else found[0],
            cast(Shape, found.lastgroup),
            *found.span(),
        )
        for found in _ATOM.finditer(normalised)
    ]


def han_only(atoms: Iterable[Atom]) -> str:
    """One character for each atom, so that an offset is an atom's index. Others become spaces."""
    return "".join(atom.text if atom.shape == "han" else " " for atom in atoms)


@lru_cache(maxsize=8192)
def exact_key(phrase: str) -> str:
    """A key that keeps plurals and marks: "item" and "items" have different roles."""
    return " ".join(atom.text for atom in atomise(normalise(phrase)))


def key_with_marks(phrase: str) -> str:
    return " ".join(atom.key for atom in atomise(normalise(phrase)))


@lru_cache(maxsize=16384)
def key_of(phrase: str) -> str:
    """What a phrase is looked up by, however it is spelt: "T-Shirts" gives "t shirt"."""
    found = _ATOM.findall(normalise(phrase))
    return " ".join(
        [han or number or singular(word) for han, word, number, mark in found if not mark]
    )
