"""Reads numbers of people: "with my wife and two kids", 一家四口, "sleeps 4"."""

import re
from dataclasses import dataclass
from functools import cache

from agent_graph.language import languages
from shop.text.phrases import word_list

MOST_PEOPLE = 20


@dataclass(frozen=True)
class _Patterns:
    """The `party` section of a language file."""

    written: dict[str, str]
    numerals: dict[str, int]

    def __getitem__(self, name: str) -> str:
        number = rf"(?<![\d$a-z])(?:\d\d?(?![.,]?\d)|{'|'.join(self.numerals)})(?![a-z])"
        return f"(?:{self.written.get(name, '#').replace('#', number)})"

    def size(self, words: str) -> int:
        *_, last = ["1", *re.findall(self["number"], words)]
        return self.numerals.get(last) or int(last)

    def party(self, text: str) -> int:
        if total := re.search(self["total"], text):
            return self.size(total[0])
        for listed in re.finditer(f"{self['member']}(?:{self['joiner']}{self['member']})*", text):
            sides = text[: listed.start()], text[listed.end() :]
            has_speaker = any(re.search(self["speaker"], side) for side in sides)
            if has_speaker or re.search(self["everyone"], listed[0]):
                return sum(map(self.size, re.findall(self["member"], listed[0]))) + has_speaker
        return 0


@cache
def _patterns() -> list[_Patterns]:
    def numerals(listed: str) -> dict[str, int]:
        return {word: n for n, same in enumerate(word_list(listed), 1) for word in same.split()}

    sections = (language.party for language in languages().values() if language.party)
    return [_Patterns(section, numerals(section["numerals"])) for section in sections]


def people_in(message: str) -> int | None:
    counts = (patterns.party(message.lower()) for patterns in _patterns())
    return next((count for count in counts if 0 < count <= MOST_PEOPLE), None)


def room_in(listing: str) -> int | None:
    """How many people a product holds."""
    found = ((patterns, re.search(patterns["room"], listing.lower())) for patterns in _patterns())
    return next((patterns.size(match[0]) for patterns, match in found if match), None)
