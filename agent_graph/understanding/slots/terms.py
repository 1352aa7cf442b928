"""Finds coupons and addresses. They are read from the text as typed, since every letter counts."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from agent_graph.acts import Amend
from agent_graph.language import languages

_CODE = r"[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)*(?![A-Za-z0-9%_-])"
_PARTS = {
    "code": rf"""["'“]?(?P<code>{_CODE})["'”]?""",  # must look like one
    "word": rf"""["'“]?(?P<word>{_CODE})["'”]?""",  # can be nothing else where it stands
    "rest": r"(?P<address>.+)",
}
_EDGES = " ,.;:!?。、\"'“”"


@dataclass
class Mention:
    """What a message says of coupons and addresses, and what else it says."""

    act: Amend = field(default_factory=Amend)
    beside: str = ""  # in the same clauses
    others: str = ""


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    def expanded(pattern: str, own: dict[str, list[str]]) -> str:
        def part(found: re.Match[str]) -> str:
            return _PARTS.get(found[1]) or f"(?:{expanded('|'.join(own[found[1]]), own)})"

        return re.sub(r"(?<!\?P)<(\w+)>", part, pattern)

    return [
        re.compile(expanded(pattern, language.terms), re.IGNORECASE)
        for language in languages().values()
        for pattern in language.terms.get(name, [])
    ]


def _matches(name: str, text: str) -> Iterator[re.Match[str]]:
    return (found for pattern in _patterns(name) for found in pattern.finditer(text))


def says(name: str, text: str) -> bool:
    return any(_matches(name, text))


def as_one_line(text: str) -> str:
    lines = unicodedata.normalize("NFKC", text).replace("’", "'").splitlines()
    return ", ".join(filter(None, (" ".join(line.split()).strip(",") for line in lines)))


def looks_like_a_code(word: str) -> bool:
    return any(map(str.isalpha, word)) and (word.isupper() or any(map(str.isdigit, word)))


def mention_in(text: str, *, takes_addresses: bool) -> Mention | None:
    mention = Mention(others=text)
    if _take("drop_coupon", mention):
        mention.act.coupon = ""
    if found := _take("use_coupon", mention):
        mention.act.coupon = found[found.lastgroup or 0]
    elif _take("has_coupon", mention):
        mention.act.lacks = "coupon"
    if takes_addresses:
        if found := _take("give_address", mention):
            mention.act.address, mention.beside = trimmed(found["address"], mention.beside)
        elif _take("change_address", mention):
            mention.act.lacks = "address"
        elif _take("drop_address", mention):
            mention.act.address = ""
    return None if mention.act == Amend() else mention


def trimmed(address: str, beside: str = "") -> tuple[str, str]:
    """Without "sure, it's" and "please". What follows it is added to `beside`."""
    for lead in _matches("before_address", address):
        address = address.removeprefix(lead[0])
    end = min((tail.start() for tail in _matches("after_address", address)), default=len(address))
    return address[:end].strip(_EDGES), f"{beside} {address[end:].lstrip(_EDGES)}"


def _take(name: str, mention: Mention) -> re.Match[str] | None:
    """Cuts the clause with this phrase out of `others`, unless it only asks, denies or supposes."""
    text = mention.others
    for found in _matches(name, text):
        joints = list(_matches("joint", text))
        start = max((j.end() for j in joints if j.end() <= found.start()), default=0)
        end = min((j.start() for j in joints if j.start() >= found.end()), default=len(text))
        if _is_plausible(found) and not says("hedge", text[start : found.start()]):
            mention.beside += f" {text[start : found.start()]} {text[found.end() : end]}"
            mention.others = text[:start] + text[end:]
            return found
    return None


def _is_plausible(found: re.Match[str]) -> bool:
    match found.groupdict():
        case {"code": str(code)}:
            is_shouted = code.isalpha() and found[0].isupper() and found[0].isascii()
            return looks_like_a_code(code) and not is_shouted
        case {"address": str(address)}:
            return any(map(str.isdigit, address)) or says("street_address", address)
    return True
