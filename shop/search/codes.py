"""Finds the products that a text names by a SKU, a barcode or a model number, whole or in part."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from typing import Any

from shop.infra.database.pool import Database
from shop.search.code_index import SHORTEST_PART, SHORTEST_WITHOUT_MIXING, Grade, is_mixed
from shop.search.passages import says
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import key_of
from shop.text.codes import Candidate, Owner, candidates_in, code_pieces, is_measure
from shop.text.glossary import glossary
from shop.text.words import words_of

MOST_CANDIDATES = 60
NEARBY = 60  # characters on either side of a code that bear on its sense
MOST_ROWS = 300  # read for each candidate
MOST_OWNERS = 24  # a part or a model number that more products have identifies none
SHORTEST_DISTINCTIVE = 4  # "A4" and "B12" mean other things too
SHORTEST_CUT_ANYWHERE = 6  # a shorter part must end where a run of letters or digits does

_RATING = re.compile(r"([A-Za-z]+) [0-9]{1,3}")
_LOOK_UP = f"""
    SELECT typed, c.*, p.id, p.title, v.options
    FROM unnest(%s::text[], %s::text[]) candidates (typed, last) CROSS JOIN LATERAL (
        SELECT * FROM product_codes WHERE key BETWEEN typed AND last
        ORDER BY key, grade DESC LIMIT {MOST_ROWS}) c
    CROSS JOIN LATERAL (SELECT id, title FROM products WHERE key = c.product OFFSET 0) p
    LEFT JOIN LATERAL (
        SELECT options FROM variants WHERE (product, id) = (c.product, c.variant_id) OFFSET 0
    ) v ON true"""

Row = dict[str, Any]


@dataclass(frozen=True)
class CodeMatch:
    candidate: Candidate
    owners: dict[Grade, list[Owner]]  # empty for a code that no product has
    only_describes: bool = False  # other goods, as in "WH-1000XM5 case"

    @property
    def grade(self) -> Grade:
        return max(self.owners, default=Grade.NONE)

    @property
    def is_whole(self) -> bool:
        return self.grade >= Grade.MODEL or self.grade == Grade.MODEL_ON_ACCESSORY


async def find_codes(database: Database, text: str, vocabulary: Vocabulary) -> list[CodeMatch]:
    """In the order of the text. Where candidates overlap, the one that starts first wins."""
    possible = (c for c in candidates_in(text) if c.is_labelled or not _is_a_word(c, vocabulary))
    if not (candidates := list(islice(possible, MOST_CANDIDATES))):
        return []
    # "~" sorts after every letter and digit.
    ranges = {c.key: c.key + "~" * (len(c.key) >= SHORTEST_PART) for c in candidates}
    rows = defaultdict(list)
    for row in await database.rows(_LOOK_UP, [list(ranges), list(ranges.values())]):
        rows[row["typed"]].append(row)
    matches: list[CodeMatch] = []
    for candidate in candidates:
        if matches and candidate.start < matches[-1].candidate.end:
            continue
        goods = _goods_near(candidate, text, vocabulary) if rows[candidate.key] else []
        owners = _owners(candidate, rows[candidate.key], goods)
        if owners or _is_surely_a_code(candidate):
            matches.append(CodeMatch(candidate, owners))
        elif any(row["code"].lower() == candidate.text.lower() for row in rows[candidate.key]):
            is_split = is_mixed(candidate.key) and not candidate.text.replace(" ", "").isalnum()
            matches += [CodeMatch(candidate, {}, only_describes=True)] if is_split else []
    return matches


async def grades_by_product(
    database: Database, text: str, vocabulary: Vocabulary
) -> dict[str, int]:
    """For a search without chat's grammar, where a number among other words may be a price."""
    found = [
        (grade, owner.product_id)
        for match in await find_codes(database, text, vocabulary)
        if (c := match.candidate).is_alone or c.is_labelled or not c.is_plain_number
        for grade, owners in match.owners.items()
        for owner in owners
    ]
    return {product_id: int(grade) for grade, product_id in sorted(found)}


def _is_a_word(candidate: Candidate, vocabulary: Vocabulary) -> bool:
    """A brand, a kind of goods or "SPF 50" keeps its meaning, though a SKU may spell it."""
    text = candidate.text
    if (rating := _RATING.fullmatch(text)) and vocabulary.uses(rating[1]):
        return True
    is_known = text.isalpha() and vocabulary.in_facts(text)
    return is_known or (candidate.key.isalpha() and glossary().concept(key_of(text)) is not None)


def _is_surely_a_code(candidate: Candidate) -> bool:
    text, key = candidate.text, candidate.key
    if " " in text or key.isalpha() or is_measure(text):
        return False
    is_spelt_like_one = text.isupper() and text[0].isalpha() and not text.isalnum()
    is_no_amount = key.isdigit() and not candidate.is_plain_number and not text.endswith("000")
    return candidate.is_labelled or (candidate.is_alone and (is_spelt_like_one or is_no_amount))


def _goods_near(candidate: Candidate, text: str, vocabulary: Vocabulary) -> list[str]:
    """The wordings of each kind of goods that the text names beside it."""
    before, after = text[: candidate.start][-NEARBY:], text[candidate.end :][:NEARBY]
    kinds = (
        word.text
        for word in words_of(f"{before} , {after}")
        if word.is_good
        or word.key in glossary().accessories
        or (word.is_content and not word.concepts and vocabulary.named(word.text, "noun"))
    )
    return [wording for kind in kinds for wording in glossary().wordings(kind, "good")]


def _owners(
    candidate: Candidate, rows: Sequence[Row], goods: list[str]
) -> dict[Grade, list[Owner]]:
    graded: dict[str, dict[Grade, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        grade = _grade(candidate, row)
        is_cut_short = len(rows) == MOST_ROWS and grade < Grade.MODEL
        if grade and not is_cut_short and _fits_the_goods(candidate, grade, row, goods):
            graded[row["id"]][grade].append(row)
    owners = defaultdict(list)
    for by_grade in graded.values():
        owners[max(by_grade)].append(_owner(by_grade[max(by_grade)]))
    common = [g for g, found in owners.items() if g < Grade.ID and len(found) > MOST_OWNERS]
    return {grade: found for grade, found in owners.items() if grade > max(common, default=0)}


def _grade(candidate: Candidate, row: Row) -> Grade:
    key, text = candidate.key, candidate.text
    grade = Grade(row["grade"] if row["key"] == key else row["part_grade"])
    if candidate.is_plain_number and not text.isdigit() and text not in row["code"]:
        return Grade.NONE  # "12.50" is not the SKU 1250
    if grade == Grade.ID and key.isdigit() and len(key) < SHORTEST_WITHOUT_MIXING:
        return grade if candidate.is_labelled else Grade.NONE  # most shops count from 1
    if grade >= Grade.MODEL or grade == Grade.MODEL_ON_ACCESSORY:
        # "A1-23" and "A12-3" have one key, and the one that was typed comes first.
        is_as_typed = len(code_pieces(text)) == 1 or code_pieces(text) == code_pieces(row["code"])
        return grade if is_as_typed or key.isdigit() else min(grade, Grade.ID)
    return grade if _is_distinctive_part(candidate, row) else Grade.NONE


def _is_distinctive_part(candidate: Candidate, row: Row) -> bool:
    key = candidate.key
    if " " in candidate.text and not (candidate.is_alone or candidate.is_labelled):
        return False
    if len(key) >= SHORTEST_CUT_ANYWHERE and not key.isalpha():
        return True
    shortest = SHORTEST_WITHOUT_MIXING if key.isalpha() else SHORTEST_DISTINCTIVE
    endings = accumulate(map(len, reversed(code_pieces(row["code"]))), initial=0)
    ends_with_a_piece = len(row["key"]) - len(key) in endings
    return ends_with_a_piece and len(key) >= (SHORTEST_PART if is_mixed(key) else shortest)


def _fits_the_goods(candidate: Candidate, grade: Grade, row: Row, goods: list[str]) -> bool:
    """Beside a kind of goods, a doubtful code only describes them: "A4 paper", "XM5 case"."""
    is_distinctive = len(candidate.key) >= SHORTEST_DISTINCTIVE or not candidate.text.isalnum()
    is_beyond_doubt = grade >= Grade.ID and is_distinctive and not candidate.is_plain_number
    if not goods or is_beyond_doubt or candidate.is_labelled:
        return True
    return (grade >= Grade.ID or grade == Grade.PART_OF_CODE) and says(row["title"], goods)


def _owner(rows: Sequence[Row]) -> Owner:
    first, *others = rows
    options = {
        name: value
        for name, value in (first["options"] or {}).items()
        if all((other["options"] or {}).get(name) == value for other in others)
    }
    is_one_variant = all(other["variant_id"] == first["variant_id"] for other in others)
    variant_id = first["variant_id"] if is_one_variant else ""
    return Owner(first["id"], first["title"], variant_id or None, options)
