"""Reads what a product is made of, and in what shares."""

import re
from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from shop.text.facts.cues import cues

_PERCENT = re.compile(r"(?<![0-9.])([0-9]{1,3}(?:\.[0-9]+)?) ?[%％]")
_WORDS_BETWEEN = re.compile(r"(?: ?[A-Za-z®™-]+){0,3} ?|[^\W\d]{0,4}")  # "100% soft organic cotton"
_GAP = re.compile(r"[ :：(（]*")
SHORT_LINE = 3  # words, such as "900D polyester"


class Share(NamedTuple):
    material: str
    percent: float
    start: int
    end: int


def shares_in(text: str) -> list[Share]:
    """As in "92% Organic Cotton/8% Lycra", or with the names first: 棉95% 氨纶5%."""
    if not (percents := list(_PERCENT.finditer(text))):
        return []
    names, known = list(cues().material.finditer(text)), cues().materials
    names_after, names_before = [], []
    for percent in percents:
        after = next((name for name in names if name.start() >= percent.end()), None)
        if after and _WORDS_BETWEEN.fullmatch(text, percent.end(), after.start()):
            material = known.get(after[0].lower(), "")
            names_after.append(Share(material, float(percent[1]), percent.start(), after.end()))
        before = next((name for name in reversed(names) if name.end() <= percent.start()), None)
        if before and _GAP.fullmatch(text, before.end(), percent.start()):
            material = known.get(before[0].lower(), "")
            names_before.append(Share(material, float(percent[1]), before.start(), percent.end()))
    return max(names_after, names_before, key=len)


def materials_in(text: str) -> list[str]:
    """Their usual names, without repeats."""
    written = cues().material.findall(text)
    return list(dict.fromkeys(cues().materials.get(word.lower(), word) for word in written))


def composition(sentence: str) -> str | None:
    """The stretch that gives the shares. Those of a lining or a filling do not count."""
    shares = shares_in(sentence)
    if not shares or cues().patterns["part"].search(sentence, 0, shares[0].start):
        return None
    other_part = cues().patterns["part"].search(sentence, shares[0].end)
    own = [share for share in shares if not other_part or share.start < other_part.start()]
    totals = list(accumulate(share.percent for share in own))
    own = own[: bisect_left(totals, 100) + 1]
    # The rest may be a fibre that is not listed here, but "30% glass" is only an additive.
    is_whole = own[0].percent >= 50 or totals[-1] >= 90
    return sentence[own[0].start : own[-1].end] if is_whole else None


def named_materials(sentence: str) -> str | None:
    """As in "crafted from oak and brass", or a line that only names a material."""
    if made := cues().patterns["made_of"].search(sentence):
        is_of_a_part = cues().patterns["part"].search(sentence, 0, made.end())
        written = [] if is_of_a_part else cues().material.findall(made["what"] or made["what_zh"])
        return ", ".join(dict.fromkeys(word for word in written if len(word) > 1)) or None
    line = sentence.rstrip(".")
    if line.count(" ") < SHORT_LINE and line.isascii() and line.replace(" ", "").isalnum():
        is_named = any(name.end() == len(line) for name in cues().material.finditer(line))
        return line if is_named and not cues().patterns["part"].search(line) else None
    return None
