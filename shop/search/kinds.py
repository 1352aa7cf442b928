"""What a product is, and what it is an accessory for: a laptop bag is a bag, for a laptop."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from shop.catalog.records import Listing
from shop.search.tags import category_parts
from shop.search.vocabulary import SHORT_TITLE
from shop.text.dictionaries import is_english_word
from shop.text.glossary import Concept, glossary
from shop.text.words import Word, words_of

ANYTHING = ""  # every accessory is marked as being for this, as well as for its own goods
CLAUSE_MARKS = frozenset(",(-|;")


class Kinds(NamedTuple):
    named: set[str]
    served: set[str]


def kinds_of(listing: Listing) -> Kinds:
    brand = {word.key for word in words_of(listing.brand or "") if not word.is_good}
    named: set[str] = set()
    served: set[str] = set()
    for title in listing.titles:
        name, rest = split_off_name(_without_brand(words_of(title), listing.brand))
        accessories = _accessories(name)
        heads = accessories or [word for word, after in _pairs(name) if _is_head(word, after)]
        named.update(_lineages(heads or list(filter(_may_be_a_kind, name))[-1:]))
        modifiers = [word for word, after in pairwise(name) if _is_product(after)]
        if accessories:
            served.add(ANYTHING)
            modifiers = [*name, *rest]
        served.update(_kind(w) for w in modifiers if _may_be_a_kind(w) and w.key not in brand)
    leaves = (category_parts(path.rpartition("/")[2]) for path in listing.categories)
    filed_as = [part[-1] for parts in leaves if len(parts) == 1 for part in parts]
    named.update(_lineages(w for w in filed_as if _is_product(w) and _kind(w) not in served))
    return Kinds(named, served - named)


def kinds_wanted(words: Sequence[Word]) -> Kinds:
    """The kinds that a request asks for, and the kinds whose accessories should rank lower."""
    name, _ = split_off_name(words)
    things = [word for word, after in _pairs(name) if _is_product(word) and not _is_product(after)]
    if not things:
        last = {word.key for word in name[-1:] if _may_be_a_kind(word)}
        # After another word, an unknown one may be half of a name, as "Switch" is.
        return Kinds(last if len(name) == 1 else set(), last)
    kinds = set(map(_kind, things))
    return Kinds(kinds, kinds if any(map(_is_accessory, name)) else kinds | {ANYTHING})


def _without_brand(words: Sequence[Word], brand: str | None) -> Sequence[Word]:
    """A camera by Case Logic is no case."""
    keys = [word.key for word in words_of(brand or "")]
    return words[len(keys) :] if [word.key for word in words[: len(keys)]] == keys else words


def split_off_name(words: Sequence[Word]) -> tuple[Sequence[Word], Sequence[Word]]:
    """The words that name the product, and the rest: "Mouse | with cable"."""
    has_a_thing = False
    for at, word in enumerate(words):
        # Chinese says what a thing is for before it says what it is.
        is_relation = word.has("relation") and at and word.shape != "han"
        if is_relation or (has_a_thing and word.text in CLAUSE_MARKS):
            return words[:at], words[at:]
        has_a_thing |= _is_product(word)
    return words, []


def _accessories(name: Sequence[Word]) -> list[Word]:
    """The words that name an accessory. "Filter Coffee" and "Cable Knit Sweater" have none."""
    if 0 < len(name) <= SHORT_TITLE and name[-1].is_good and not _is_accessory(name[-1]):
        return []
    return [word for word, after in _pairs(name) if _is_accessory(word) and not _is_product(after)]


def _is_head(word: Word, after: Word | None) -> bool:
    """Whether the word is the head noun. In "Laptop Cooler", "laptop" is only a modifier."""
    return word.is_good and not (after and (_is_product(after) or _is_ordinary(after)))


def _is_ordinary(word: Word) -> bool:
    is_known = glossary().concepts[word.key] or glossary().units[word.key]
    return _may_be_a_kind(word) and not is_known and is_english_word(word.text)


def _may_be_a_kind(word: Word) -> bool:
    is_long = len(word.text) > (1 if word.shape == "han" else 3)
    is_unknown = word.is_content and word.text.isalpha() and not glossary().concepts[word.key]
    return word.is_good or (is_long and is_unknown)


def _is_product(word: Word | None) -> bool:
    return word is not None and (word.is_good or _is_accessory(word))


def _is_accessory(word: Word) -> bool:
    return _kind(word) in glossary().accessories or word.key in glossary().accessories


def _good(word: Word) -> Concept | None:
    return glossary().concept(word.key, "good")


def _kind(word: Word) -> str:
    return good.name if (good := _good(word)) else word.key


def _lineages(words: Iterable[Word]) -> Iterator[str]:
    for word in words:
        yield from good.lineage() if (good := _good(word)) else [word.key]


def _pairs(words: Sequence[Word]) -> Iterator[tuple[Word, Word | None]]:
    return zip_longest(words, words[1:])
