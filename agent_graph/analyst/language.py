"""The analyst's words, date patterns and replies, from `languages/`."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from shop.text.glossary import read_word_file, word_list


class Dates(BaseModel, extra="forbid"):
    patterns: list[str]
    parts: dict[str, str]
    values: dict[str, dict[str, str]]
    range: str
    since: str


class Language(BaseModel, extra="forbid"):
    code: str
    words: dict[str, str | dict[str, str]]
    numbers: str = ""
    dates: Dates
    replies: dict[str, str]

    def say(self, reply: str, /, **values: object) -> str:
        return self.replies[reply].format(**values)

    def listed(self, texts: Iterable[str]) -> str:
        return self.say("comma").join(texts)

    def first_word(self, role: str) -> str:
        return word_list(str(self.words[role]))[0]

    def name_of(self, thing: str) -> str:
        """Of a metric, a dimension or a grain. Anything else keeps its own."""
        for role in ("metric", "dimension", "grain"):
            if isinstance(named := self.words[role], dict) and thing in named:
                return word_list(named[thing])[0]
        return thing.replace("_", " ")


@cache
def languages() -> dict[str, Language]:
    files = sorted(Path(__file__).with_name("languages").glob("*.yaml"))
    return {file.stem: Language(code=file.stem, **read_word_file(file)) for file in files}
