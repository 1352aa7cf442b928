"""The merchant's translations of categories, attributes and options, for the whole shop."""

from collections import defaultdict
from collections.abc import Iterable

from shop.catalog.records import Listing

MOST_TERMS = 30_000  # a language

Terms = dict[str, str]


def qualified(name: str, value: str) -> str:
    """The key of a value that means something else under this attribute: "texture: Cream"."""
    return f"{name}: {value}"


class TermCollector:
    def __init__(self) -> None:
        self._general: dict[str, Terms] = defaultdict(dict)
        self._of_values: dict[str, dict[tuple[str, str], str]] = defaultdict(dict)

    def add(self, listing: Listing, options: Iterable[tuple[str, str]]) -> None:
        facts = [(name, value) for name, values in listing.attributes.items() for value in values]
        only_values = {value for _, value in facts} - {value for _, value in options}
        for language, translation in listing.translations.items():
            general, of_values = self._general[language], self._of_values[language]
            terms = translation.terms if len(general) + len(of_values) < MOST_TERMS else {}
            general |= {word: term for word, term in terms.items() if word not in only_values}
            of_values |= {fact: terms[fact[1]] for fact in facts if fact[1] in terms}

    def by_language(self) -> dict[str, Terms]:
        """A bare word is taken as an option or a category, since those are shown with no name."""
        found = {language: dict(terms) for language, terms in self._general.items()}
        for language, terms in found.items():
            for (name, value), term in self._of_values[language].items():
                if terms.setdefault(value, term) != term:
                    terms[qualified(name, value)] = term
        return found
