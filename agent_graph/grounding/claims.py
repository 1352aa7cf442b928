"""Finds the claims and figures in prose, by the words under `claims` in the language files.

No spelling is corrected, so what is checked is what the shopper would read.
"""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from agent_graph.language import languages, number_reader
from agent_graph.roles import Claim
from shop.text.atoms import key_with_marks
from shop.text.glossary import Unit, glossary
from shop.text.phrases import Grammar, Phrasebook, role_entries
from shop.text.spans import Name, Span, at, tokenise


class Figure(NamedTuple):
    number: Decimal
    unit: Unit | None  # if the glossary knows the word after it
    counted: str  # the key of its currency sign, or else of the word after it


@cache
def _grammar() -> Grammar[Claim]:
    return Grammar(language.claims for language in languages().values())


def spans_of(text: str, names: Phrasebook[Name] | None = None) -> list[Span[Claim]]:
    """`names` are the phrases that stand for the products under discussion."""
    names, known = names or Phrasebook(), glossary()
    finders = known.concepts.find, known.units.find, names.find
    spans = tokenise(text, _grammar(), *finders, numbers=number_reader())
    for span in spans:
        span.names, span.concepts = names[span.key], span.concepts[:1]  # only its usual meaning
        if span.roles or span.names:  # the 700 of "Hush 700" is no figure
            span.number = span.up_to = None
    return spans


def numbers_of(span: Span[Claim]) -> list[Decimal]:
    """Two for a range."""
    return [number for number in (span.number, span.up_to) if number is not None]


def figures_in(spans: Sequence[Span[Claim]]) -> Iterator[Figure]:
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        counted = before if before.has("currency") else after
        yield from (Figure(number, after.unit, counted.key) for number in numbers_of(span))


def searchable(*texts: str) -> str:
    """For finding whole words: `searchable(phrase) in searchable(text)`."""
    return f" {' | '.join(map(key_with_marks, texts))} "


@cache
def phrases_for(claim: Claim) -> dict[str, str]:
    """Each phrase that makes this claim, under its searchable form."""
    entries = (entry for each in languages().values() for entry in role_entries(each.claims))
    return {searchable(word): word for word, role, _ in entries if role == claim}


def claims_in(text: str, claim: Claim, ignoring: Iterable[str] = ()) -> list[str]:
    """The phrases of `text` that make this claim, even inside longer phrases.

    `ignoring` has the searchable forms of phrases that do not count.
    """
    words = searchable(text)
    for phrase in ignoring:
        words = words.replace(phrase, " | ")
    return [phrase for key, phrase in phrases_for(claim).items() if key in words]
