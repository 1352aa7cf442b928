"""What sets each of a few products apart from the rest."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shop.catalog.products import Product
from shop.recommend.comparison import Row
from shop.recommend.prose import LONGEST_QUOTATION, MOST_SENTENCES, Prose
from shop.recommend.scales import Standing, purpose_rows, scales, standing_on
from shop.search.passages import Passage, sentences
from shop.text.atoms import key_of
from shop.text.facts.cues import usual_name
from shop.text.glossary import glossary
from shop.text.words import words_of

MOST_PURPOSES = 4
LONGEST_VALUE = 36  # characters, to be read out in a sentence
NOTICEABLE = 0.1  # of the runner-up's amount
SHARED = 0.5  # the weight of a sentence that many listings have, though these others do not
_NEVER_READ_OUT = ("price", "rating", "brand", "in stock", "size", "color", "colour", "gender")


class Highlights(NamedTuple):
    leads: list[Standing]
    features: list[str]  # the names of the rows that say yes for it alone
    purpose: tuple[str, list[str]] | None  # a row's name, and its values


def highlights_of(products: Sequence[Product], rows: Mapping[str, Row]) -> list[Highlights]:
    found = (standing_on(scale, products, rows) for scale in scales().values() if scale.end)
    standings = [standing for standing in found if standing and _is_clear(standing)]
    telling = (rows[key] for key in purpose_rows() if key in rows and any(rows[key].values))
    purposes = next((row for row in telling if len(set(map(_value_set, row.values))) > 1), None)
    return [
        Highlights(
            [standing for standing in standings if standing.leader == index],
            [row.name for key, row in rows.items() if key != "in stock" and _has_alone(row, index)],
            _purpose(purposes, index) if purposes else None,
        )
        for index in range(len(products))
    ]


def _is_clear(standing: Standing) -> bool:
    """Whether all of them state it, and the leader is noticeably ahead."""
    if None in standing.amounts or standing.leader is None:
        return False
    known = (amount for amount in standing.amounts if amount is not None)
    best, second, *_ = sorted(known, reverse=standing.scale.end == "more")
    return standing.row.name == "price" or abs(best - second) >= NOTICEABLE * abs(second)


def _value_set(value: str | None) -> frozenset[str]:
    return frozenset(value.split(", ") if value else ())


def _is_yes(value: str | None) -> bool:
    return glossary().markers.has(key_of(value or ""), "affirmative")


def _has_alone(row: Row, index: int) -> bool:
    return _is_yes(row.values[index]) and sum(map(_is_yes, row.values)) == 1


def _purpose(row: Row, index: int) -> tuple[str, list[str]] | None:
    listed = [value.split(", ") if value else [] for value in row.values]
    rarest_first = sorted(listed[index], key=lambda value: sum(value in other for other in listed))
    return (row.name, rarest_first[:MOST_PURPOSES]) if rarest_first else None


def plain_differences(table: Sequence[Row], highlights: Sequence[Highlights]) -> list[Row]:
    """The table's rows that all state briefly, and that no highlight has told."""
    told = {standing.row.name for own in highlights for standing in own.leads}
    told |= {name for own in highlights for name in own.features}
    told |= {own.purpose[0] for own in highlights if own.purpose}
    return [
        row
        for row in table
        if row.name not in told
        and len(set(map(_value_set, row.values))) > 1
        and usual_name(row.name) not in _NEVER_READ_OUT
        and all(
            value and len(value) <= LONGEST_VALUE and not _is_yes(value) for value in row.values
        )
    ]


def distinctive_sentence(
    product: Product, others: Sequence[Product], prose: Prose
) -> Passage | None:
    """The praise with the most that the other listings do not say. Earlier sentences count more."""
    texts = [product.title_in(prose.language), *(p.description_in(prose.language) for p in others)]
    if not others:
        return next(iter(prose.own_sentences(product)), None)
    common = {word.key for text in texts for word in words_of(text)}

    def novelty(passage: Passage) -> float:
        new = [word for word in words_of(passage.text) if word.key not in common]
        telling = sum(bool(word.concept("feature", "quality", "material")) for word in new)
        return float(sum(word.is_content for word in new) ** 0.5 + telling)

    own = prose.own_sentences(product)
    described = sentences(product, prose.language)[:MOST_SENTENCES]
    scored = [
        (novelty(passage) / (1 + place / 3) * (1 if passage in own else SHARED), passage)
        for place, passage in enumerate(described)
        if len(passage.text) <= LONGEST_QUOTATION
    ]
    ranked = (passage for score, passage in sorted(scored, key=lambda pair: -pair[0]) if score)
    return next((passage for passage in ranked if not prose.is_drawback(product, passage)), None)
