"""A shopper's words as weighted terms and marks for the index, and as text for the models."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from shop.search.marks import query_marks
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import atomise, has_han, key_of, normalise
from shop.text.glossary import glossary
from shop.text.spelling import Speller
from shop.text.terms import terms_of
from shop.text.words import Word, words_of

SYNONYM_WEIGHT = 0.5
MOST_TERMS = 64


@dataclass
class Query:
    text: str = ""
    terms: dict[str, float] = field(default_factory=dict)
    synonyms: dict[str, str] = field(default_factory=dict)  # to the shopper's own terms
    marks: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)  # as variants are tagged
    passage: str = ""  # the text to embed, translated into the catalogue's language if possible
    owners: dict[str, int] = field(default_factory=dict)  # of its codes: ids, with their grades


def parse_query(text: str, vocabulary: Vocabulary) -> Query:
    query, spelt, in_english = Query(text), _correct_spelling(text, vocabulary), []
    for word in words_of(spelt):
        others = _other_wordings(word, vocabulary)
        in_english.append(others[0] if others and word.shape == "han" else word.text)
        _add_terms(query, word, others)
        options = (o for text in {word.text, *others} for o in vocabulary.named(text, "option"))
        query.options += [f"{o.owner}={key_of(o.label)}" for o in options if not word.is_negated]
    strongest = sorted(query.terms, key=lambda term: -query.terms[term])[:MOST_TERMS]
    query.terms = {term: query.terms[term] for term in strongest}
    query.passage = " ".join(in_english) if vocabulary.is_english and has_han(spelt) else spelt
    query.marks = sorted(query_marks(query.passage, vocabulary))[:MOST_TERMS]
    return query


def _add_terms(query: Query, word: Word, others: Sequence[str]) -> None:
    own, prefix = list(terms_of([word])), "-" if word.is_negated else ""
    for rank, other in enumerate(others):
        terms = [prefix + term for term in terms_of(words_of(other))]
        is_translation = word.shape == "han" and rank == 0
        for term in terms:
            weight = 1.0 if is_translation else SYNONYM_WEIGHT / len(terms)
            query.terms[term] = max(query.terms.get(term, 0), weight)
        if len(terms) == len(own) == 1:
            query.synonyms[terms[0]] = own[0]
    query.terms.update(dict.fromkeys(own, 1.0))


@cache
def _speller() -> Speller:
    return Speller()


def _correct_spelling(text: str, vocabulary: Vocabulary) -> str:
    text = _speller().add_missing_spaces(normalise(text), vocabulary)
    for atom in reversed(_speller().correct_words(atomise(text), vocabulary)):
        text = text[: atom.start] + atom.text + text[atom.end :]
    return text


def _other_wordings(word: Word, vocabulary: Vocabulary) -> list[str]:
    if concept := glossary().concept(word.key):
        return [other for other in concept.words if vocabulary.uses(other)] or [concept.name]
    if word.shape == "han":
        return vocabulary.translations(word.text) if word.is_content else []
    return [name.label for name in vocabulary.named(word.text, "gloss")]
