"""Finds coupons and addresses. They are read from the text as typed, since every letter counts."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from agent_graph.language import languages
from agent_graph.roles import Roles
from agent_graph.understanding.slots.spans import Span
from agent_graph.understanding.slots.verbs import VERBS
from shop.text.spans import at

CODE = r"[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+)*(?![A-Za-z0-9%_-])"
EDGES = " ,.;:!?。、\"'“”"
_PARTS = {
    "code": rf"""["'“]?(?P<code>{CODE})["'”]?""",  # must look like one
    "word": rf"""["'“]?(?P<word>{CODE})["'”]?""",  # can be nothing else where it stands
}
_CHATTER: Roles = (
    *VERBS, "is", "it", "my", "to", "not", "dont", "no", "yes", "retract", "please", "filler",
    "instead", "if", "maybe",
)  # fmt: skip


@dataclass
class Mention:
    """A message's coupon, and what else it says."""

    others: str
    beside: str = ""  # in the same clauses
    coupon: str | None = None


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


def with_decimal_halves(text: str) -> str:
    """The size "7 and a half" is 7.5."""
    for pattern in _patterns("half"):
        text = pattern.sub(".5", text)
    return text


def looks_like_a_code(word: str) -> bool:
    has_letters = len(word) > 1 and any(map(str.isalpha, word))
    return has_letters and (word.isupper() or any(map(str.isdigit, word)))


def without_chatter(text: str, spans: Sequence[Span]) -> str:
    """The stretch most like an address that has no word such as "it's". "Will Smith" has none."""
    is_named = at(spans, 1).is_capitalised and not spans[0].has(*VERBS, "it")
    words = [
        "'?".join(map(re.escape, span.text))
        for span in spans[is_named:]
        if span.has(*_CHATTER) and not (span.is_capitalised or span.is_content)
    ]
    pattern = rf"(?i)(?<![a-z])(?:{'|'.join(words)})(?![a-z'])"
    pieces = (piece.strip(EDGES) for piece in (re.split(pattern, text) if words else [text]))
    return max(pieces, key=lambda piece: (says("whole_address", piece), len(piece)))


def labelled_fields(text: str) -> dict[str, str]:
    """The parts of "Name: Ann Lee, phone: ...", by the form's names for them."""
    names = ("name", "contact", "address")
    labels = sorted((*m.span(), name) for name in names for m in _matches(f"{name}_label", text))
    ends = [start for start, _, _ in labels[1:]] + [len(text)]
    return {
        name: text[to:end].strip(EDGES) for (_, to, name), end in zip(labels, ends, strict=False)
    }


def coupon_in(text: str) -> Mention:
    mention = Mention(text)
    if _take("drop_coupon", mention):
        mention.coupon = ""
    if found := _take("use_coupon", mention):
        mention.coupon = found[found.lastgroup or 0]
    return mention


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
    code = found.groupdict().get("code")
    is_shouted = code and code.isalpha() and found[0].isupper() and found[0].isascii()
    return not code or (looks_like_a_code(code) and not is_shouted)
