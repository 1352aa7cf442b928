"""A listing's text as words, with the scope of its negations: "no nuts", "alcohol-free"."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from shop.text.glossary import Marker, glossary
from shop.text.spans import Span, at, tokenise

LONGEST_ABSENT_ITEM = 3

Word = Span[Marker]


@lru_cache(maxsize=8192)
def words_of(text: str) -> Sequence[Word]:
    """A word is negated if the product is said to lack it."""
    words = tokenise(text, glossary().markers, glossary().concepts.find)
    for index, word in enumerate(words):
        if word.shape == "han" and len(word.text) == 1 and at(words, index - 1).shape == "number":
            # The 瓶 of 12瓶 counts drinks, and names no bottle.
            word.concepts = [concept for concept in word.concepts if concept.role != "good"]
        is_zero = word.text == "0" and at(words, index + 1).shape == "han"  # 0糖
        if is_zero or word.has("absence_before"):
            for absent in _listed_after(words, index + 1):
                absent.is_negated = True
        # Nothing is almond-free in "with almonds free delivery".
        elif word.has("absence_after") and index and not at(words, index + 1).has("offer"):
            words[index - 1].is_negated ^= True  # "not nut-free" has nuts
    return words


def _listed_after(words: Sequence[Word], start: int) -> Iterator[Word]:
    """The scope of "without": one item, or a list that closes with "or" or "and".

    It errs on the short side, since a word wrongly taken as absent would hide an allergen.
    """
    item, index = _item(words, start)
    yield from _negated_part(item)
    unclosed: list[Word] = []
    while item and index < len(words):
        separator = words[index]
        if separator.text == "," and at(words, index + 1).has("joiner"):
            index += 1
            continue
        item, index = _item(words, index + 1)
        if separator.text == ",":
            unclosed += _negated_part(item)
        elif separator.has("joiner") and (len(item) == 1 or separator.has("either")):
            yield from (*unclosed, *_negated_part(item))
            unclosed = []
        else:
            return


def _negated_part(item: list[Word]) -> list[Word]:
    """Up to the next ingredient: "no added sugar almond butter" has almonds."""
    rest = takewhile(lambda word: not word.concept("material"), item[1:])
    return [*item[:1], *rest]


def _item(words: Sequence[Word], start: int) -> tuple[list[Word], int]:
    while at(words, start).has("qualifier"):
        start += 1
    item: list[Word] = []
    for word in words[start : start + LONGEST_ABSENT_ITEM]:
        # In 无酒精防晒霜 the sunscreen is not absent, and no more is the shirt in "no-iron shirt".
        if not word.is_content or (item and (word.is_good or word.shape == "han")):
            break
        item.append(word)
    return item, start + len(item)
