"""Reads the training files: headings that start with "## ", each followed by its sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from agent_graph.understanding.classifier.intents import DialogueState, Intent
from shop.search.index import digest

EXAMPLES = Path(__file__).with_name("examples")

_INTENT: TypeAdapter[Intent] = TypeAdapter(Intent)
_STATES = TypeAdapter(tuple[DialogueState, ...])


@dataclass(frozen=True)
class Example:
    text: str
    intent: Intent
    states: tuple[DialogueState, ...]  # empty if it has that intent in every state
    writer: str


def lines_by_heading(path: Path) -> Iterator[tuple[str, str]]:
    heading = ""
    for line in filter(None, map(str.strip, path.read_text(encoding="utf-8-sig").splitlines())):
        if line.startswith("## "):
            heading = line.removeprefix("## ")
        else:
            yield heading, line


def read_examples(path: Path) -> Iterator[Example]:
    """A message with several requests also gives each request as an example.

    Raises `ValueError` for an unknown intent or state.
    """
    for heading, line in lines_by_heading(path):
        name, _, listed = heading.partition("@")
        try:
            intent, states = _intent(name), _STATES.validate_python(listed.split())
            parts = [p.partition(":") for p in line.split("||")] if intent == "several" else []
            requests = [(text.strip(), _intent(label)) for label, _, text in parts]
        except ValidationError:
            raise ValueError(
                f"{path}: unknown intent or state in “{heading}” or “{line}”"
            ) from None
        yield Example(" ".join(text for text, _ in requests) or line, intent, states, path.stem)
        yield from (Example(text, own, states, path.stem) for text, own in requests)


def examples_in(language: str) -> list[Example]:
    return [example for path in _files(language) for example in read_examples(path)]


def examples_digest(language: str) -> str:
    return digest("".join(path.read_text("utf-8") for path in _files(language)))


def _files(language: str) -> list[Path]:
    return sorted((EXAMPLES / language).glob("*.txt"))


def _intent(name: str) -> Intent:
    return _INTENT.validate_python(name.strip())
