"""The words of the catalogue. Each import stores them, and each process caches them."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise

from pydantic import BaseModel

from shop.catalog.records import Listing
from shop.infra.database.pool import Database
from shop.search.boilerplate import BoilerplateCounter
from shop.search.conditions import option_name
from shop.search.tags import category_parts, stated_facts
from shop.search.translated_terms import TermCollector, Terms
from shop.text.atoms import has_han, key_of
from shop.text.dictionaries import english_glosses, is_english_word
from shop.text.glossary import glossary
from shop.text.phrases import Phrasebook
from shop.text.spans import Name, NameRole
from shop.text.terms import pieces
from shop.text.words import Word, words_of

LONGEST_TITLE = 12  # atoms; nobody types a longer one in full
SHORT_TITLE = 7  # words
LONGEST_VALUE = 4
# Capped, since every process holds the vocabulary in memory. Search works without it.
MOST_PHRASES_A_ROLE = 30_000
MOST_WORDS = 200_000
LANGUAGE_SAMPLE = 2000  # products


class Vocabulary(BaseModel):
    currency: str = "USD"
    product_count: int = 0
    is_english: bool = True
    names: list[tuple[str, Name]] = []
    # How many products use each word in their facts; 0 for a word of descriptions only.
    words: dict[str, int] = {}
    title_words: set[str] = set()
    terms: dict[str, Terms] = {}  # the merchant's translations, by language
    boilerplate: set[int] = set()  # fingerprints of the sentences that many listings share

    @cached_property
    def phrases(self) -> Phrasebook[Name]:
        return Phrasebook(self.names)

    @cached_property
    def spellings(self) -> list[str]:
        """What a mistyped word may have been, commonest first."""
        return [word for word, uses in Counter(self.words).most_common() if uses]

    def uses(self, phrase: str) -> bool:
        return all(word in self.words for word in _words([phrase]))

    def in_facts(self, phrase: str) -> bool:
        return all(map(self.words.get, _words([phrase])))

    def in_a_title(self, phrase: str) -> bool:
        return self.title_words.issuperset(_words([phrase]))

    def named(self, phrase: str, role: NameRole) -> list[Name]:
        return [name for name in self.phrases[key_of(phrase)] if name.role == role]

    @cached_property
    def _attributes(self) -> dict[str, str]:
        return {f" {key} ": name.label for key, name in self.names if name.role == "attribute"}

    def attributes_like(self, phrases: Iterable[str]) -> list[str]:
        """Attributes called by one of these phrases, or failing that, with one in their name."""
        keys = [f" {key_of(phrase)} " for phrase in phrases]
        exact = [self._attributes[key] for key in keys if key in self._attributes]
        return exact or [n for key, n in self._attributes.items() if any(k in key for k in keys)]

    def translations(self, chinese: str) -> list[str]:
        """The dictionary's English for a word, as far as this catalogue or the glossary has it."""
        if own := self.named(chinese, "gloss"):
            return [name.label for name in own]
        glosses = english_glosses(chinese)
        known = [g for g in glosses if self.uses(g) or glossary().concept(key_of(g))]
        # "Wool yarn" is yarn, if that is what the shop calls it.
        nouns = [word for gloss in glosses if self.named(word := gloss.split()[-1], "noun")]
        return list(dict.fromkeys([*nouns[:1], *known]))[:3] or self._translate_parts(chinese)

    def _translate_parts(self, chinese: str) -> list[str]:
        """车蜡 is in no dictionary, but 车 is a car and 蜡 is wax, which the shop sells."""
        for cut in range(1, min(len(chinese), LONGEST_VALUE)):
            nouns = [g for g in english_glosses(chinese[cut:]) if self.named(g, "noun")]
            modifiers = [g for g in english_glosses(chinese[:cut]) if self.in_a_title(g)]
            if nouns and modifiers:
                return [f"{modifiers[0]} {nouns[0]}"]
        # Failing that, 电钢琴 is a piano.
        endings = (
            glossary().concept(key_of(chinese[cut:]), "good") for cut in range(1, len(chinese) - 1)
        )
        return [good.name for good in endings if good][:1]


class VocabularyBuilder:
    def __init__(self) -> None:
        self._names: dict[str, dict[Name, None]] = defaultdict(dict)
        self._words: Counter[str] = Counter()
        self._title_words: set[str] = set()
        self._products = 0
        self._phrases_by_role: Counter[str] = Counter()
        self._sample: Counter[str] = Counter()
        self._terms = TermCollector()
        self._sentences = BoilerplateCounter()

    def add(self, listing: Listing, options: Iterable[dict[str, str]]) -> None:
        self._products += 1
        self._sentences.add(listing.descriptions)
        variant_options = {pair for variant in options for pair in variant.items()}
        self._terms.add(listing, variant_options)
        for key, name in _names(listing, sorted(variant_options)):
            is_new = key and name not in self._names.get(key, ())
            if is_new and self._phrases_by_role[name.role] < MOST_PHRASES_A_ROLE:
                self._names[key][name] = None
                self._phrases_by_role[name.role] += 1
        if self._products <= LANGUAGE_SAMPLE:
            self._sample.update(_words([listing.title, listing.description[:200]]))
        if len(self._words) >= MOST_WORDS:
            return
        facts = [*listing.titles, *listing.categories, listing.brand or ""]
        facts += [fact for fact, _ in stated_facts(listing.attributes)]
        facts += [value for _, value in variant_options]
        self._words.update(_words(facts))
        self._title_words |= _words([*listing.titles, listing.brand or ""])
        self._words.update(dict.fromkeys(_words(listing.descriptions), 0))

    def build(self, currency: str) -> Vocabulary:
        names = [(key, name) for key, meanings in self._names.items() for name in meanings]
        # So that an English request finds a Chinese-only catalogue's goods.
        nouns = {name.label for _, name in names if name.role in ("category", "noun")}
        glosses = (
            (g, noun) for noun in sorted(filter(has_han, nouns)) for g in english_glosses(noun)
        )
        names += [
            (key_of(g), Name("gloss", noun))
            for g, noun in glosses
            if not self._words.keys() >= _words([g])
        ]
        return Vocabulary(
            currency=currency,
            product_count=self._products,
            is_english=self._is_english(),
            names=names,
            words=self._words,
            title_words=self._title_words,
            terms=self._terms.by_language(),
            boilerplate=self._sentences.fingerprints(),
        )

    def _is_english(self) -> bool:
        """A simple majority decides, since brands and model names are in no dictionary."""
        words = [word for word in self._sample.elements() if has_han(word) or len(word) > 3]
        return 2 * sum(map(is_english_word, words)) >= len(words)


def _words(texts: Iterable[str]) -> set[str]:
    """Chinese counts in pairs of characters, since any one character is in some listing."""
    words: set[str] = set()
    for text in texts:
        parts = [part for part in pieces(key_of(text)) if part.isalpha()]
        words.update(part for part in parts if len(parts) == 1 or not has_han(part))
        words.update(a + b for a, b in pairwise(parts) if has_han(a) and has_han(b))
    return words


def _names(listing: Listing, options: list[tuple[str, str]]) -> Iterator[tuple[str, Name]]:
    for title in listing.titles:
        yield from _title_names(title, listing.id)
    for segment in (segment for path in listing.categories for segment in path.split("/")):
        yield from _category_names(segment, listing)
    if listing.brand:
        yield key_of(listing.brand), Name("brand", listing.brand)
    for name, value in options:
        yield key_of(name), Name("attribute", name)
        if not _is_measure(key := key_of(value)):
            for wording in (key, *_merchants_terms(listing, value)):
                yield wording, Name("option", value, option_name(name))
    for name, values in listing.attributes.items():
        yield key_of(name), Name("attribute", name)
        for value in filter(_is_plain_value, values):
            yield key_of(value), Name("value", value, name)


def _category_names(category: str, listing: Listing) -> Iterator[tuple[str, Name]]:
    for part in category_parts(category):
        yield _key_of_words(part), Name("category", category)
        if part[-1].is_good:
            yield part[-1].key, Name("category", category)
    for term in _merchants_terms(listing, category):
        if not glossary().concept(term, "good"):
            yield term, Name("gloss", category)


def _merchants_terms(listing: Listing, word: str) -> list[str]:
    """Their keys. A shopper who is shown a translated word will type it."""
    return [key_of(t.terms[word]) for t in listing.translations.values() if word in t.terms]


def _title_names(title: str, product_id: str) -> Iterator[tuple[str, Name]]:
    if (key := key_of(title)).count(" ") >= LONGEST_TITLE:
        return
    yield key, Name("title", title, product_id)
    # A short title usually ends in the word for the thing.
    words = words_of(title)
    if 0 < len(words) <= SHORT_TITLE and _may_name_a_thing(last := words[-1]):
        yield last.key, Name("noun", last.text)
        name = words[:-1]  # "Blue Hour Earl Grey" needs no "Tea"
        unknown = (w for w in name if w.shape == "word" and not glossary().concepts[w.key])
        if len(name) > 1 and last.is_good and any(word.is_content for word in unknown):
            yield _key_of_words(name), Name("short_title", title, product_id)
    # The "and" of "Cedar and Fig Candle" does not begin a second product.
    for run in zip(words, words[1:], words[2:], strict=False):
        if run[1].has("joiner") and not (run[0].is_good and run[2].is_good):
            yield _key_of_words(run), Name("phrase", "")


def _key_of_words(words: Iterable[Word]) -> str:
    return key_of(" ".join(word.text for word in words))


def _is_measure(key: str) -> bool:
    """A bag of food may come in "10 kg", but in "under 10 kg" that is no option."""
    number, _, unit = key.partition(" ")
    return number[:1].isdigit() and bool(glossary().units[unit])


def _may_name_a_thing(word: Word) -> bool:
    is_word = word.is_content and word.text.isalpha() and len(word.text) > 1
    return (
        is_word and not glossary().units[word.key] and not glossary().concept(word.key, "property")
    )


def _is_plain_value(value: str) -> bool:
    """Numbers are read as measures, and "no" or "with" by the grammar."""
    words = words_of(value)
    return len(words) <= LONGEST_VALUE and all(w.is_content and w.shape != "number" for w in words)


class VocabularyCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._revision = -1
        self._reading = asyncio.Lock()  # or after an import, every running turn would reload it
        self.last_read = Vocabulary()

    async def current(self, revision: int | None = None) -> Vocabulary:
        """Pass the catalogue's `revision` if it is known, to save a round trip."""
        if revision is None:
            [row] = await self._database.rows("SELECT revision FROM catalog")
            revision = row["revision"]
        async with self._reading:
            if revision != self._revision:
                [row] = await self._database.rows("SELECT revision, vocabulary::text FROM catalog")
                self.last_read = await asyncio.to_thread(_parse_and_warm, row["vocabulary"])
                self._revision = row["revision"]
        return self.last_read


def _parse_and_warm(stored: str) -> Vocabulary:
    vocabulary = Vocabulary.model_validate_json(stored)
    _ = vocabulary.phrases, vocabulary.spellings
    return vocabulary
