"""The analyst's words, date patterns and replies, from `languages/`."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from pydantic import BaseModel

from agent_graph.analyst.semantics import semantics
from shop.text.phrases import RoleWords, check_roles, read_word_file, word_list

# What a word does in a question. The language files show the words of each role.
Role = Literal[
    "metric", "hint", "dimension", "grain", "order", "merit", "degree", "share", "versus",
    "year_before", "all_time", "vague", "without", "without_after", "joiner", "count", "pointer",
    "someone", "again", "opener", "only", "pronoun", "go_on", "write", "unknown", "filler",
    # The reader gives these. A "filter" is a value of a dimension, such as a brand.
    "skill", "date", "number", "limit", "filter",
]  # fmt: skip


class Dates(BaseModel, extra="forbid"):
    patterns: list[str]
    parts: dict[str, str]
    values: dict[str, dict[str, str]]
    range: str
    since: str


class Language(BaseModel, extra="forbid"):
    code: str
    words: RoleWords[Role]
    filters: dict[str, dict[str, str]] = {}  # the words for each value of a dimension
    numbers: str = ""
    dates: Dates
    replies: dict[str, str]

    def say(self, reply: str, /, **values: object) -> str:
        return self.replies[reply].format(**values)

    def join(self, texts: Iterable[str]) -> str:
        return self.say("comma").join(texts)

    def first_word(self, role: Role) -> str:
        return word_list(str(self.words[role]))[0]

    def name_of(self, thing: str) -> str:
        """The word for a metric, a dimension or a grain. Any other name is only given spaces."""
        for named in (self.words["metric"], self.words["dimension"], self.words["grain"]):
            if isinstance(named, dict) and thing in named:
                return word_list(named[thing])[0]
        return thing.replace("_", " ")


@cache
def languages() -> dict[str, Language]:
    files = sorted(Path(__file__).with_name("languages").glob("*.yaml"))
    return {file.stem: read_language(file) for file in files}


def read_language(path: Path) -> Language:
    """Raises `ValueError` if the file lists words under what is neither a role nor a dimension."""
    file, dimensions = read_word_file(path), semantics().dimensions
    check_roles(path, file["words"], (*get_args(Role), *dimensions))
    filters = {name: file["words"].pop(name) for name in dimensions if name in file["words"]}
    return Language(code=path.stem, filters=filters, **file)
