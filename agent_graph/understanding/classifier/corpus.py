"""Reads the training files: headings that start with "## ", each followed by its sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from agent_graph.understanding.classifier.intents import DialogueState, Intent
from shop.recommend.needs.model import EXAMPLES as NEEDS
from shop.search.encoders import encoder_language
from shop.search.index import digest

EXAMPLES = Path(__file__).with_name("examples")
ONE_NEED_IN = 4  # all of them would outweigh the other intents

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
    files = sorted((EXAMPLES / language).glob("*.txt"))
    return [*(example for path in files for example in read_examples(path)), *_needs_in(language)]


def examples_digest(language: str) -> str:
    return digest(repr(examples_in(language)))


def _needs_in(language: str) -> list[Example]:
    """A sample of the needs model's examples, which are all of the intent `need`."""
    needs = [
        Example(text, "need", ("nothing",), path.stem)
        for path in sorted(NEEDS.glob("*.txt"))
        for _, text in lines_by_heading(path)
        if encoder_language(text) == language
    ]
    return needs[::ONE_NEED_IN]


def _intent(name: str) -> Intent:
    return _INTENT.validate_python(name.strip())
