"""What the index of codes holds for one product."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from shop.catalog.records import ProductRecord
from shop.search.kinds import ANYTHING, kinds_of, split_off_name
from shop.text.codes import (
    LONGEST_CODE,
    SHORTEST_BARCODE,
    TOKEN,
    as_ascii,
    code_key,
    code_pieces,
    is_measure,
)
from shop.text.words import words_of

SHORTEST_PART = 3
SHORTEST_WITHOUT_MIXING = 5  # of a model number of digits only, or a part of letters only
BARCODE_ENDING = 6  # digits, which are printed as a group

_CODE_ATTRIBUTE = re.compile(
    r"\b(?:sku|barcode|gtin|ean|upc|isbn|mpn|(?:part|article|item) (?:number|no))\d*\b|货号|条形?码"
)
_MODEL_ATTRIBUTE = re.compile(r"model(?: number| no\.?)?|(?:产品|商品)?型号")
_SPACED_MODEL = re.compile(r"\b[A-Z]{2,3} [0-9]{3,}[A-Z0-9]*\b")


class Grade(IntEnum):
    """How well a match identifies a product. An accessory often bears another product's code."""

    NONE = 0
    PART_ON_ACCESSORY = 1
    MODEL_ON_ACCESSORY = 2
    PART_OF_CODE = 3
    PART_OF_MODEL = 4
    MODEL = 5  # in the title
    ID = 6
    PRODUCT_CODE = 7  # these include former SKUs, which another product may have now
    VARIANT_CODE = 8


class Entry(NamedTuple):
    """A row of `product_codes`."""

    key: str
    variant_id: str
    code: str
    grade: int
    part_grade: int


def code_entries(product: ProductRecord) -> list[Entry]:
    """Each code, and each of its endings, so that any part is the beginning of some key."""
    is_accessory = ANYTHING in kinds_of(product).served
    entries: dict[tuple[str, str], Entry] = {}
    best: dict[str, Grade] = {}
    for code, variant_id, grade in _codes(product, is_accessory):
        key = code_key(code)
        if not 1 < len(key) <= LONGEST_CODE or grade < best.setdefault(key, grade):
            continue
        part = _part_grade(code, grade, is_accessory)
        for ending in _endings(code) if part else ():
            entries.setdefault((ending, variant_id), Entry(ending, variant_id, code, part, part))
        entries[key, variant_id] = Entry(key, variant_id, code, grade, part)
    return list(entries.values())


def _codes(product: ProductRecord, is_accessory: bool) -> Iterator[tuple[str, str, Grade]]:
    """Each with its variant's id, if any. The surest come first."""
    for variant in product.variants:
        for code in filter(None, (variant.sku, variant.barcode)):
            yield code, variant.id, Grade.VARIANT_CODE
    codes, models = list(product.codes), []
    for name, values in product.attributes.items():
        name = name.lower().replace("_", " ")
        codes += values if _CODE_ATTRIBUTE.search(name) else []
        models += values if _MODEL_ATTRIBUTE.fullmatch(name) else []
    # A feed's ids are its SKUs. Ids without a digit are mostly titles with hyphens.
    ids = {product.id: ""} | {v.id: v.id for v in product.variants if not v.sku}
    yield from ((code, ids.get(code, ""), Grade.PRODUCT_CODE) for code in codes)
    for code, variant_id in ids.items():
        if any(map(str.isdigit, code)) or code.isupper():
            yield code, variant_id, Grade.ID
    for title in (*product.titles, *models):
        for model in _model_numbers(as_ascii(title)):
            is_own = not is_accessory and _is_in_name(model, title)
            yield model, "", Grade.MODEL if is_own else Grade.MODEL_ON_ACCESSORY


def _model_numbers(title: str) -> Iterator[str]:
    for token in (*TOKEN.findall(title), *_SPACED_MODEL.findall(title)):
        key = code_key(token)
        is_long_number = token.isdigit() and len(key) >= SHORTEST_WITHOUT_MIXING
        if is_long_number or (
            len(key) >= SHORTEST_PART and is_mixed(key) and not is_measure(token)
        ):
            yield token


def _is_in_name(model: str, title: str) -> bool:
    """False for "Ear Pads for ZX-900"."""
    _, rest = split_off_name(words_of(title))
    is_purpose = bool(rest) and rest[0].has("relation")
    return not (is_purpose and code_key(model) in "".join(code_key(word.text) for word in rest))


def is_mixed(key: str) -> bool:
    return not (key.isalpha() or key.isdigit())


def _part_grade(code: str, grade: Grade, is_accessory: bool) -> Grade:
    if grade == Grade.ID and not code.isupper():
        return Grade.NONE  # it was made from a title, or by a counter
    if is_accessory or grade == Grade.MODEL_ON_ACCESSORY:
        return Grade.PART_ON_ACCESSORY
    return Grade.PART_OF_MODEL if grade == Grade.MODEL else Grade.PART_OF_CODE


def _endings(code: str) -> Iterator[str]:
    pieces = code_pieces(code)
    if code.isdigit() and len(code) >= SHORTEST_BARCODE:
        yield code[-BARCODE_ENDING:]
    for ending in ("".join(pieces[start:]) for start in range(1, len(pieces))):
        if len(ending) >= (SHORTEST_PART if is_mixed(ending) else SHORTEST_PART + 1):
            yield ending
