"""Builds a task's messages. Only the prompt file instructs: all else is fenced as data."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage
from pydantic import BaseModel

from agent_graph.llm.profiles import Task

FOLDER = Path(__file__).with_name("prompts")


@cache
def instructions(task: Task) -> str:
    return (FOLDER / f"{task}.md").read_text("utf-8")


def fenced(name: str, data: Any) -> str:
    """With every `<` escaped, no text can close its fence or open another."""
    text = json.dumps(data, ensure_ascii=False).replace("<", r"\u003c")
    return f"<{name}>{text}</{name}>"


def messages_for(task: Task, data: Mapping[str, Any], schema: type[BaseModel]) -> list[BaseMessage]:
    # Not every method shows the model its schema, and DashScope insists on the word "json".
    shape = json.dumps(schema.model_json_schema(), separators=(",", ":"))
    return [
        SystemMessage(f"{instructions(task)}\nAnswer with one json object of this schema: {shape}"),
        HumanMessage("\n".join(fenced(name, value) for name, value in data.items())),
    ]
