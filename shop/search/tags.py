"""The tags that hard conditions test: a `tsvector` built here, not by Postgres's parser.

A tag is a piece of a word, prefixed with a letter for its `Place`, and stored with its position. So
a phrase can be tested in any language, and "alcohol-free" is kept apart from "alcohol".
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import combinations, groupby, pairwise, takewhile

from shop.catalog.products import Product
from shop.catalog.promotions import promotions_of
from shop.catalog.records import Listing
from shop.text.atoms import key_of
from shop.text.dictionaries import is_english_word
from shop.text.glossary import glossary
from shop.text.spans import NOTHING, at
from shop.text.terms import pieces
from shop.text.words import Word, words_of

MAX_POSITION = 16383  # Postgres's limits
MAX_POSITIONS_A_TAG = 255
LONGEST_TAG = 400
DEEPEST_PATH = 10
LONGEST_PHRASE = 12  # words
LONGEST_NOUN_PHRASE = 3  # words after a noun, within which the name of other goods takes over
KIND_ATTRIBUTES = frozenset(
    {"type", "product type", "item type", "style", "category", "kind", "类 型"}
)


class Place(StrEnum):
    CATEGORY = "c"  # what a category says that the product is
    KIND = "k"  # what its title or type says that it is, or failing that its description
    MODIFIER = "m"  # goods that its title names before another noun: "Coffee Set", "Knife Set"
    FACTS = "f"  # anywhere in title, brand, categories or attributes
    TITLE = "t"
    PROSE = "p"  # in the description
    ABSENT = "x"  # said not to be there
    BRAND = "b"
    PATH = "s"  # any stretch of a category's path
    ATTRIBUTE_NAME = "n"
    PROMOTION = "o"  # "sale" or "new", if it is filed or tagged so


# These tag only a name's head noun, whole, so that a "sleeping bag" is not a "bag".
_HEAD_ONLY = (Place.CATEGORY, Place.KIND, Place.MODIFIER)
_WHOLE = (Place.BRAND, Place.PATH, Place.ATTRIBUTE_NAME, Place.PROMOTION)


@lru_cache(maxsize=4096)
def any_phrase(phrases: tuple[str, ...], places: tuple[Place, ...]) -> str:
    """The `tsquery` for one of these phrases in one of these places, or an empty string."""
    queries = (_phrase_query(phrase, place) for phrase in phrases for place in places)
    return " | ".join(dict.fromkeys(filter(None, queries)))


def _phrase_query(phrase: str, place: Place) -> str | None:
    parts = pieces(key_of(phrase))
    if not parts:
        return None
    if place in _WHOLE:
        return _whole(place, phrase)
    if place in _HEAD_ONLY:
        head = [word for word in words_of(phrase) if word.shape != "mark"][-1].key
        body = parts[: len(parts) - len(pieces(head))]
        return _followed_by([*(f"'{Place.FACTS}:{part}'" for part in body), _whole(place, head)])
    return _followed_by(f"'{place}:{part}'" for part in parts)


def _followed_by(tags: Iterable[str]) -> str:
    return f"({' <-> '.join(tags)})"


@lru_cache(maxsize=4096)
def _whole(place: Place, name: str) -> str:
    return f"'{place}:{'_'.join(pieces(key_of(name)))[:LONGEST_TAG]}'"


def stated_facts(attributes: Mapping[str, list[str]]) -> Iterator[tuple[str, bool]]:
    """Each value as text, and whether it holds: "waterproof: No" is ("waterproof", False)."""
    for name, values in attributes.items():
        for value in values:
            markers, key = glossary().markers, key_of(value)
            if markers.has(key, "negative"):
                yield name, False
            else:
                yield (name if markers.has(key, "affirmative") else value), True


def category_parts(segment: str) -> list[Sequence[Word]]:
    """Splits "Hoodies & Sweatshirts" into its two kinds."""
    runs = groupby(words_of(segment), lambda word: word.has("joiner") or word.text == ",")
    return [list(words) for is_joiner, words in runs if not is_joiner]


def tags_of(listing: Listing) -> str:
    tags = _Tags()
    for title in listing.titles:
        tags.add(words_of(title), Place.FACTS, Place.TITLE, head=Place.KIND)
    if listing.brand:
        tags.add(words_of(listing.brand), Place.FACTS, Place.TITLE)
        tags.add_whole(Place.BRAND, listing.brand)
    for promotion in promotions_of(listing):
        tags.add_whole(Place.PROMOTION, promotion)
    _add_categories(tags, listing)
    _add_attributes(tags, listing.attributes)
    for description in listing.descriptions:
        tags.add(words_of(description), Place.PROSE)
    if not any(map(_goods_in_title, listing.titles)):
        for noun in (noun for text in listing.descriptions for noun in _described_as(text)):
            tags.add([noun], head=Place.KIND)
    return str(tags)


def goods_named(product: Product) -> list[Word]:
    """The glossary's kinds that its title, or else its description, says that it is."""
    nouns = _goods_in_title(product.title) or _described_as(product.description)
    return [noun for noun in nouns if noun.is_good]


def _goods_in_title(title: str) -> list[Word]:
    words = words_of(title)
    return [words[index] for index in _head_nouns(words) if words[index].is_good]


def _described_as(description: str) -> Iterator[Word]:
    """What a description calls its product: in its opening noun phrase, or after "this"."""
    words = words_of(description)
    starts = [index + 1 for index, word in enumerate(words) if word.has("demonstrative")]
    for start in (int(at(words, 0).has("article")), *starts):
        phrase = list(takewhile(_may_be_in_a_noun_phrase, words[start : start + LONGEST_PHRASE]))
        # The commas of "a long, warm coat" are inside the phrase, and that of "a coat, lined" not.
        nouns = [
            word
            for word, after in pairwise([*phrase, NOTHING])
            if word.is_content and (not after.is_content or _is_narrower(word, after))
        ]
        yield from [word for word in nouns if word.is_good][:1] or nouns


def _may_be_in_a_noun_phrase(word: Word) -> bool:
    is_figure = word.shape == "number" or word.text == "%"
    return word.is_content or is_figure or word.text == "," or word.has("absence_after")


def _add_categories(tags: "_Tags", listing: Listing) -> None:
    paths = [path.split("/")[:DEEPEST_PATH] for path in listing.categories]
    for segment in dict.fromkeys(segment for path in paths for segment in path):
        for part in parts_that_apply(category_parts(segment), listing.title):
            tags.add(part, Place.FACTS, head=Place.CATEGORY)
    for path in paths:
        for start, end in combinations(range(len(path) + 1), 2):
            tags.add_whole(Place.PATH, " ".join(path[start:end]))


def _add_attributes(tags: "_Tags", attributes: Mapping[str, list[str]]) -> None:
    for name, values in attributes.items():
        tags.add_whole(Place.ATTRIBUTE_NAME, name)
        if key_of(name) in KIND_ATTRIBUTES or key_of(name).startswith(("style ", "category ")):
            for value in values:
                tags.add(words_of(value), Place.FACTS, head=Place.KIND)
    for fact, holds in dict.fromkeys(stated_facts(attributes)):
        words = words_of(fact)
        if holds:
            tags.add(words, Place.FACTS)
        elif not any(word.is_negated for word in words):  # "sugar-free: No" is no absence of sugar
            tags.add(words, Place.ABSENT)


def parts_that_apply(parts: list[Sequence[Word]], title: str) -> list[Sequence[Word]]:
    """A green tea under "Coffee & Tea" is not coffee."""
    title_keys = {word.key for word in words_of(title)}
    named = [part for part in parts if part[-1].is_good and part[-1].key in title_keys]
    return named or parts


def _head_nouns(words: Sequence[Word]) -> Iterable[int]:
    """Which words may name the thing itself: not "laptop" in "laptop bag" or "bag for laptop"."""
    named_a_good = False
    for index, word in enumerate(words):
        if named_a_good and word.has("relation"):
            return
        # Chinese puts every modifier first, so there any later good takes over.
        following = words[index + 1 : None if word.shape == "han" and word.is_good else index + 2]
        if len(rest := words[index + 1 :]) <= LONGEST_NOUN_PHRASE and all(
            w.is_content for w in rest
        ):
            following = rest  # a "Cream Ceramic Bowl" is no cream
        if word.is_content and not any(w.is_good and not _is_narrower(word, w) for w in following):
            named_a_good |= word.is_good
            yield index


def _is_narrower(word: Word, other: Word) -> bool:
    """A laptop bag is no laptop, but a tote bag is a tote."""
    good = word.concept("good")
    return good is not None and other.concept("good") in good.covered_by


def _modifies(words: Sequence[Word], index: int) -> bool:
    """Whether these goods only lead up to the last word, which the glossary does not know."""
    last = words[-1]
    is_noun = last.is_content and not last.concepts and is_english_word(last.text)
    return words[index].is_good and index == len(words) - 2 and is_noun


class _Tags:
    def __init__(self) -> None:
        self._positions: dict[str, list[int]] = defaultdict(list)
        self._position = 0

    def add(self, words: Sequence[Word], *places: Place, head: Place | None = None) -> None:
        heads = set(_head_nouns(words)) if head else set()
        for index, word in enumerate(words):
            parts = pieces(word.key) if word.shape != "mark" else []
            if head and parts and index in heads and not word.is_negated:
                # An unknown Chinese compound is a kind of its ending: 针梳 is a 梳.
                is_compound = word.shape == "han" and not word.is_good
                as_ = Place.MODIFIER if head == Place.KIND and _modifies(words, index) else head
                for start in range(len(parts) if is_compound else 1):
                    self._mark(_whole(as_, " ".join(parts[start:])), self._position + 1 + start)
            for part in parts:
                self._position += 1
                for place in [Place.ABSENT] if word.is_negated else places:
                    self._mark(f"'{place}:{part}'", self._position)
        self._position += 1  # a gap, so that no phrase runs from one text into the next

    def add_whole(self, place: Place, name: str) -> None:
        self._positions.setdefault(_whole(place, name), [])

    def _mark(self, tag: str, position: int) -> None:
        if len(self._positions[tag]) < MAX_POSITIONS_A_TAG:
            self._positions[tag].append(min(position, MAX_POSITION))

    def __str__(self) -> str:
        return " ".join(
            f"{tag}:{','.join(map(str, positions))}" if positions else tag
            for tag, positions in self._positions.items()
        )
