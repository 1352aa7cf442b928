"""Marks: index terms that state a fact about a product, such as its kind or model number."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum

from shop.catalog.records import Listing
from shop.search.kinds import ANYTHING, kinds_of, kinds_wanted
from shop.search.tags import stated_facts
from shop.search.vocabulary import LONGEST_VALUE, Vocabulary
from shop.text.atoms import key_of, normalise
from shop.text.glossary import glossary
from shop.text.terms import LONGEST_TERM
from shop.text.words import words_of

_CODE = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_SPACED_CODE = re.compile(r"\b[a-z]{2,3} [0-9]{3,}[a-z0-9]*")
_SEPARATOR = re.compile("[- ]")
FEWEST_DIGITS = 2  # "cat6" and "usb3" are not model numbers


class Mark(StrEnum):
    IS = "="  # its kind
    SERVES = ">"  # a kind that it is an accessory for
    HAS = ":"  # a brand, an option or an attribute's value
    MODEL = "#"

    def terms(self, names: Iterable[str]) -> set[str]:
        return {self + name[:LONGEST_TERM] for name in names}


def product_marks(listing: Listing) -> set[str]:
    kinds = kinds_of(listing)
    facts = [fact for fact, holds in stated_facts(listing.attributes) if holds]
    values = (key_of(value) for value in {listing.brand or "", *facts})
    named = [_usual_name(key) for key in values if _can_be_asked_for(key)]
    return (
        Mark.IS.terms(kinds.named)
        | Mark.SERVES.terms(kinds.served)
        | Mark.HAS.terms(named)
        | Mark.MODEL.terms(_model_numbers(listing.title))
    )


def query_marks(text: str, vocabulary: Vocabulary) -> set[str]:
    words = [word for word in words_of(text) if not word.is_negated]
    kinds = kinds_wanted(words)
    keys = [word.key for word in words if word.shape != "mark"]
    phrases = (
        " ".join(keys[start : start + length])
        for start in range(len(keys))
        for length in range(1, LONGEST_VALUE + 1)
    )
    values = {_usual_name(key) for key in phrases if _is_a_value(key, vocabulary)}
    # A brand's name is not a kind of product.
    named, served = ({k for k in part if not vocabulary.named(k, "brand")} for part in kinds)
    models = Mark.MODEL.terms(_model_numbers(text))
    if models and not named:
        served = {ANYTHING}
    kind_marks = Mark.IS.terms(named) | Mark.SERVES.terms(served)
    return kind_marks | Mark.HAS.terms(values - named) | models


def _can_be_asked_for(key: str) -> bool:
    return key[:1].isalpha() and key.count(" ") < LONGEST_VALUE


def _is_a_value(key: str, vocabulary: Vocabulary) -> bool:
    return _can_be_asked_for(key) and (
        glossary().concept(key, "color", "material", "feature") is not None
        or any(name.role in ("brand", "option", "value") for name in vocabulary.phrases[key])
    )


def _usual_name(key: str) -> str:
    return concept.name if (concept := glossary().concept(key)) else key


def _model_numbers(text: str) -> Iterator[str]:
    """The same for "WH-1000XM5", "wh 1000xm5" and "wh1000xm5"."""
    text = normalise(text)
    for code in (*_CODE.findall(text), *_SPACED_CODE.findall(text)):
        joined = _SEPARATOR.sub("", code)
        if joined[0].isalpha() and sum(map(str.isdigit, joined)) >= FEWEST_DIGITS:
            yield joined
