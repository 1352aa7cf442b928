"""A shopper's words as weighted terms for keyword search, and as English for the text model."""

from dataclasses import dataclass

from shop.catalog.vocabulary import Vocabulary
from shop.text.glossary import glossary
from shop.text.terms import terms_of
from shop.text.words import Word, words_of

SYNONYM_WEIGHT = 0.5
MOST_TERMS = 64


@dataclass
class Query:
    terms: dict[str, float]
    passage: str
    vector: str | None = None


def parse_query(text: str, vocabulary: Vocabulary) -> Query:
    weights: dict[str, float] = {}
    passage = []
    for word in words_of(text):
        others = _other_wordings(word, vocabulary)
        translated = word.shape == "han" and others
        passage.append(others[0] if translated else word.text)
        prefix = "-" if word.absent else ""
        for rank, other in enumerate(others):
            terms = list(terms_of(words_of(other)))
            weight = 1 if translated and rank == 0 else SYNONYM_WEIGHT / max(len(terms), 1)
            for term in terms:
                weights[prefix + term] = max(weights.get(prefix + term, 0), weight)
        weights.update(dict.fromkeys(terms_of([word]), 1))
    strongest = sorted(weights, key=lambda term: -weights[term])[:MOST_TERMS]
    return Query({term: float(weights[term]) for term in strongest}, " ".join(passage))


def _other_wordings(word: Word, vocabulary: Vocabulary) -> list[str]:
    if concept := glossary().concept(word.key):
        return [other for other in concept.words if vocabulary.uses(other)] or [concept.name]
    return vocabulary.translations(word.text) if word.shape == "han" and word.has_content else []
