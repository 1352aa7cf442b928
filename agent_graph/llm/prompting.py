"""Builds a call's messages. Instructions come from prompts and skills; the rest is tagged data."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage
from pydantic import BaseModel

FOLDER = Path(__file__).with_name("prompts")
BYTES_A_TOKEN = 3  # right for Chinese, and on the safe side for English

Item = TypeVar("Item")


@cache
def prompts() -> dict[str, str]:
    """By their paths in the folder, such as "read" and "experts/fit"."""
    names = {file: file.relative_to(FOLDER).with_suffix("") for file in FOLDER.rglob("*.md")}
    return {name.as_posix(): file.read_text("utf-8") for file, name in names.items()}


def fenced(name: str, data: Any) -> str:
    """The data as JSON inside a tag. Each `<` is escaped, so no text can close the tag."""
    text = json.dumps(data, ensure_ascii=False).replace("<", r"\u003c")
    return f"<{name}>{text}</{name}>"


def messages_for(prompt: str, data: Mapping[str, Any], *guidance: str) -> list[BaseMessage]:
    return [
        SystemMessage("\n".join([prompts()[prompt], *guidance])),
        HumanMessage("\n".join(fenced(name, value) for name, value in data.items())),
    ]


def format_instructions(form: type[BaseModel]) -> str:
    # Not every method shows the model its schema, and DashScope insists on the word "json".
    shape = json.dumps(form.model_json_schema(), separators=(",", ":"))
    return f"Answer with one json object of this schema: {shape}"


def tokens_in(data: Any) -> int:
    """An estimate, since each provider has a tokenizer of its own."""
    return len(json.dumps(data, ensure_ascii=False).encode(errors="replace")) // BYTES_A_TOKEN


def fit_to_budget(tokens: int, items: Iterable[Item]) -> Iterator[Item]:
    """The items in order, skipping any that would exceed the budget of tokens."""
    for item in items:
        if (cost := tokens_in(item)) <= tokens:
            tokens -= cost
            yield item
