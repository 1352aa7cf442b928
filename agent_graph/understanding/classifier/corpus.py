"""Reads the training files: headings that start with "## ", each followed by its sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from agent_graph.understanding.classifier.intents import WITH_CRITERIA, DialogueState, Intent
from shop.recommend.needs.model import EXAMPLES as NEEDS
from shop.search.encoders import encoder_language
from shop.search.index import digest
from shop.text.spans import Label

EXAMPLES = Path(__file__).with_name("examples")
ONE_NEED_IN = 4  # all of them would outweigh the other intents

_MARKED = re.compile(r"\{([gcpxr]):([^{}]*)\}")
_LABELS: dict[str, Label] = {
    "g": "goods",
    "c": "condition",
    "p": "purpose",
    "x": "excluded",
    "r": "reference",
}
_INTENT: TypeAdapter[Intent] = TypeAdapter(Intent)
_STATES = TypeAdapter(tuple[DialogueState, ...])


@dataclass(frozen=True)
class Example:
    text: str
    intent: Intent
    states: tuple[DialogueState, ...]  # empty if it has that intent in every state
    writer: str
    stretches: tuple[tuple[str, Label], ...] = ()  # of the text, if its writer labelled its words

    @property
    def is_from_a_chat(self) -> bool:
        """Such messages react to a reply and tell a story, as shoppers' own do."""
        return self.writer.startswith("chats-")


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
    lines = list(lines_by_heading(path))
    is_labelled = any(_MARKED.search(line) for _, line in lines)
    for heading, line in lines:
        name, _, listed = heading.partition("@")
        try:
            intent, states = _intent(name), _STATES.validate_python(listed.split())
            parts = [p.partition(":") for p in line.split("||")] if intent == "several" else []
            requests = [(text.strip(), _intent(label)) for label, _, text in parts]
        except ValidationError:
            raise ValueError(
                f"{path}: unknown intent or state in “{heading}” or “{line}”"
            ) from None
        whole = " ".join(text for text, _ in requests) or line
        for text, own in ((whole, intent), *requests):
            stretches = tuple(_stretches(text))
            plain = "".join(words for words, _ in stretches)
            has_labels = is_labelled and own in WITH_CRITERIA
            yield Example(plain, own, states, path.stem, stretches if has_labels else ())


def _stretches(text: str) -> Iterator[tuple[str, Label]]:
    first, *marked = _MARKED.split(text)
    yield first, "story"
    for letter, words, after in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
        yield from ((words, _LABELS[letter]), (after, "story"))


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
