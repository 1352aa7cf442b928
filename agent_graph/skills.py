"""Loads, checks and chooses the skills: `skills/<name>/SKILL.md`, and a merchant's own."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Literal

import frontmatter
import yaml
from pydantic import AfterValidator, BaseModel, Field, ValidationError

import skills
from agent_graph.language import DEFAULT_LANGUAGE
from shop.infra.errors import SetupError, explain
from shop.text.glossary import glossary
from shop.text.words import words_of

BUILT_IN = Path(skills.__file__).parent


def _has_default(texts: dict[str, str]) -> dict[str, str]:
    if DEFAULT_LANGUAGE not in texts:
        raise ValueError(f"needs a text under {DEFAULT_LANGUAGE!r}")
    return texts


Translated = Annotated[dict[str, str], AfterValidator(_has_default)]


def in_language(texts: Translated, language: str) -> str:
    return texts.get(language, texts[DEFAULT_LANGUAGE])


class SkillQuestion(BaseModel, extra="forbid"):
    about: str  # an attribute, an option, or "price"
    text: Translated


class Recipe(BaseModel, extra="forbid"):
    """What a plan for this purpose needs.

    Each need is a phrase to search for. Its Chinese name may follow a bar: "sleeping pad | 防潮垫".
    """

    triggers: list[str] = Field(min_length=1)
    essential: list[Annotated[str, Field(max_length=60)]] = Field(min_length=1, max_length=6)
    optional: list[Annotated[str, Field(max_length=60)]] = Field([], max_length=6)


class Skill(BaseModel, extra="forbid"):
    name: str
    description: str
    nodes: list[Literal["retrieval", "comparison"]] = ["retrieval", "comparison"]
    intents: list[Literal["search", "ask", "compare", "decide"]] = ["search", "compare", "decide"]
    triggers: list[str] = Field(min_length=1)
    questions: list[SkillQuestion] = []
    rows: list[str] = []
    cautions: list[Translated] = []
    plans: list[Recipe] = []
    per_person: list[str] = []  # goods of which a plan has one for each person
    shared: list[str] = []  # goods that must have room for everyone
    compatibility: bool = False  # whether such goods must work with the shopper's own
    guidance: str


class Skills:
    def __init__(self, own_folder: Path | None = None) -> None:
        """A merchant's skill replaces a built-in of its name. Raises `SetupError` for a bad one."""
        files = sorted(BUILT_IN.glob("*/SKILL.md"))
        if own_folder:
            if not (own := sorted(own_folder.glob("*/SKILL.md"))):
                raise SetupError(f"SHOPGRAPH_SKILLS_FOLDER: {own_folder} has no <name>/SKILL.md.")
            files += own
        self.by_name = {skill.name: skill for skill in map(_load, files)}
        self._triggers = {name: _wordings(skill.triggers) for name, skill in self.by_name.items()}

    @property
    def recipes(self) -> list[tuple[Skill, Recipe]]:
        """A merchant's own come first."""
        return [(s, recipe) for s in reversed(self.by_name.values()) for recipe in s.plans]

    def choose(self, node: str, intent: str, subjects: Iterable[str]) -> Sequence[Skill]:
        """`subjects` are the words searched for, or the categories of the products at hand."""
        text = "|".join(map(_space_words, subjects))
        return [
            skill
            for name, skill in self.by_name.items()
            if node in skill.nodes
            and intent in skill.intents
            and any(word in text for word in self._triggers[name])
        ]


def triggers_in(text: str, triggers: Iterable[str]) -> list[str]:
    spaced = _space_words(text)
    return [trigger for trigger in triggers if any(word in spaced for word in _wordings([trigger]))]


def _wordings(triggers: Iterable[str]) -> set[str]:
    return {_space_words(w) for word in triggers for w in glossary().wordings(word, covered=True)}


def _space_words(text: str) -> str:
    """Word by word, so that the 奶 (milk) in 洗面奶 (cleanser) triggers nothing."""
    return f" {' '.join(word.key.replace(' ', '_') for word in words_of(text))} "


def _load(file: Path) -> Skill:
    try:
        fields, guidance = frontmatter.parse(file.read_text("utf-8-sig"))
        return Skill.model_validate({**fields, "guidance": guidance})
    except ValidationError as error:
        raise SetupError(f"{file}: {explain(error)}") from None
    except UnicodeDecodeError:
        raise SetupError(f"{file} is not UTF-8: save it as UTF-8.") from None
    except (yaml.YAMLError, OSError) as error:
        raise SetupError(f"{file}: {' '.join(str(error).split())}") from None
