"""Which of a product's options a question is about: its lengths may be listed as its sizes."""

from collections.abc import Sequence

from shop.answers.overlap import mentions
from shop.answers.phrases import has_phrase, listed
from shop.answers.verdicts import subject_words
from shop.catalog.products import Product
from shop.search.conditions import option_name
from shop.text.words import Word, words_of

DIMENSIONS = ("length", "volume", "mass", "data")  # each has a list in words.yaml


def options_asked(question: str, product: Product) -> list[str]:
    """By the option's name, by what its values measure, or as all that there is to choose."""
    words = subject_words(question)
    named = [name for name in product.options if any(mentions(name, word) for word in words)]
    units = {word.unit.dimension for word in words_of(question) if word.unit and _is_a_unit(word)}
    units |= {unit for unit in DIMENSIONS if has_phrase(question, listed(f"asks_{unit}"))}
    if has_phrase(question, listed("asks_size")):
        units |= set(DIMENSIONS)
    measured = [name for name, values in product.options.items() if units & _measured(values)]
    is_any = has_phrase(question, listed("options")) and not (named or measured)
    sizes = [name for name in product.options if option_name(name) == "size"]
    is_size = has_phrase(question, listed("size"))
    return list(product.options if is_any else dict.fromkeys(named + measured + sizes * is_size))


def asks_only_for_options(question: str, product: Product) -> bool:
    """True for "what lengths are there?", and false for "how long is the strap?"."""
    lists = ("options", "on_offer", "size", "asks_size", *(f"asks_{unit}" for unit in DIMENSIONS))
    values = (value for values in product.options.values() for value in values)
    known = [product.title, *product.titles.values(), *product.options, *values, "color"]
    text = " | ".join([*known, *(phrase for name in lists for phrase in listed(name))])
    words = (word for word in subject_words(question) if word.shape != "number")
    return all(mentions(text, word) or _is_a_unit(word) for word in words)


def _is_a_unit(word: Word) -> bool:
    """A lone letter is likelier a size."""
    return word.unit is not None and (len(word.text) > 1 or word.shape == "han")


def _measured(values: Sequence[str]) -> set[str]:
    words = (words_of(value) for value in values)
    return {w.unit.dimension for own in words for w in own[1:] if w.unit and own[0].text.isdigit()}
