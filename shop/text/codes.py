"""The spelling of SKUs, barcodes and model numbers, and where a text may have one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shop.text.dictionaries import is_english_word, is_everyday_word
from shop.text.glossary import glossary

LONGEST_CODE = 64
SHORTEST_BARCODE = 8
MOST_WORDS = 5  # of a code that is typed with spaces
LONGEST_PREFIX = 3  # letters, as in "ab 1234"

TOKEN = re.compile(r"[A-Za-z0-9]+(?:[-_./+][A-Za-z0-9]+)*")
_PIECE = re.compile(r"[a-z]+|[0-9]+")
# Full-width characters and typographic hyphens. Each becomes one character, so offsets hold.
_TO_ASCII = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans("‐‑–−", "----")
_NUMBER = r" ?(?:number|no\b\.?|id|#)"
_GAP = r"(?:[\s:#\"'“]|\bis\b|是|为)*$"
_LABEL = re.compile(
    rf"""(?:(?P<says_code>\b(?:sku|bar\ ?code|gtin|ean|upc|isbn|mpn)(?:\ code|\ number)?
            | \b(?:model|item|part|product|article)\ (?:number|no\b\.?|id|code)
            | 货号 | 型号 | 款号 | 条形?码 | (?:商品|产品)编[号码])
        | \b(?:model|item|part|product)){_GAP}""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_LABEL_OF_SOMETHING_ELSE = re.compile(
    rf"(?:\b(?:order|invoice|tracking|phone){_NUMBER}|\b(?:my|this|that) order"
    rf"|\b(?:coupon|voucher|promo|discount)(?: code)?|订单|单号|优惠[券码]|折扣码){_GAP}",
    re.IGNORECASE | re.ASCII,
)
_LONGEST_LABEL = 30


class Owner(NamedTuple):
    """A product that has a code."""

    product_id: str
    title: str
    variant_id: str | None  # if just one variant has the code
    options: dict[str, str]  # that all its variants with the code share


class Candidate(NamedTuple):
    """A stretch of a text that may be a code."""

    text: str
    start: int
    end: int
    label: str  # the words before it that call it a product or a code
    is_labelled: bool  # as a code: "SKU 100", but not "item 100"
    is_alone: bool

    @property
    def key(self) -> str:
        return code_key(self.text)

    @property
    def is_plain_number(self) -> bool:
        """Whether it could as well be a price, a size or a year."""
        is_short = len(self.key) < SHORTEST_BARCODE or not self.text.replace(" ", "").isdigit()
        return self.key.isdigit() and is_short and not re.match("0[0-9]", self.text)


def code_pieces(code: str) -> list[str]:
    """Its runs of letters and of digits."""
    return _PIECE.findall(as_ascii(code).lower())


def code_key(code: str) -> str:
    """The same in any case and with any separators. A barcode loses the zeros that pad it."""
    key = "".join(code_pieces(code))
    return key.lstrip("0") if key.isdigit() and len(key) >= SHORTEST_BARCODE else key


def as_ascii(text: str) -> str:
    return text.translate(_TO_ASCII)


def is_measure(token: str) -> bool:
    """As "500ml", "3-in-1" and "12-pack" are."""
    pieces = code_pieces(token)
    words = [piece for piece in pieces if piece.isalpha()]
    if not words or not pieces[0].isdigit():
        return False
    is_phrase = all(f"-{word}" in token.lower() and is_english_word(word) for word in words)
    return is_phrase or (len(words) == 1 and bool(glossary().units[pieces[-1]]))


def candidates_in(text: str) -> Iterator[Candidate]:
    """Those that start at the same place come longest first."""
    text = as_ascii(text)
    tokens = list(TOKEN.finditer(text))
    letters = [at for at, character in enumerate(text) if character.isalnum()]
    for index, first in enumerate(tokens):
        start = first.start()
        lead = max(start - _LONGEST_LABEL, 0)
        if _LABEL_OF_SOMETHING_ELSE.search(text, lead, start):
            continue
        label = _LABEL.search(text, lead, start)
        labels = (label[0], bool(label["says_code"])) if label else ("", False)
        for last in reversed(tokens[index : index + MOST_WORDS]):
            end = last.end()
            is_alone = start == letters[0] and end > letters[-1]
            candidate = Candidate(text[start:end], start, end, *labels, is_alone)
            if _may_be_a_code(candidate) and 1 < len(candidate.key) <= LONGEST_CODE:
                yield candidate


def _may_be_a_code(candidate: Candidate) -> bool:
    words = candidate.text.split(" ")
    if not all(map(TOKEN.fullmatch, words)):
        return False
    if len(words) == 1:
        is_ordinary = is_english_word(words[0].lower()) or is_measure(words[0])
        is_number = words[0].isdigit()
        return candidate.is_labelled or is_number or not is_ordinary
    if candidate.key.isdigit():
        return not candidate.is_plain_number
    # In "AB-123 4", the 4 is a quantity.
    is_one_code = candidate.is_alone or all(map(str.isalnum, words))
    return is_one_code and all(map(_may_be_part_of_a_code, words))


def _may_be_part_of_a_code(word: str) -> bool:
    is_prefix = len(word) <= LONGEST_PREFIX and not is_everyday_word(word.lower())
    return not word.isalpha() or word.isupper() or is_prefix
