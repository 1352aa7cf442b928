"""Methods of analysis: `methods/<name>/SKILL.md`."""

from functools import cache
from pathlib import Path

import frontmatter
from pydantic import BaseModel

from agent_graph.analyst.request import Request


class Skill(BaseModel, extra="forbid"):
    name: str
    description: str
    triggers: dict[str, str]  # by language, with commas between
    defaults: Request  # for what the question leaves unsaid
    guidance: str  # for a model that writes the query


@cache
def skills() -> dict[str, Skill]:
    files = sorted(Path(__file__).with_name("methods").glob("*/SKILL.md"))
    parsed = (frontmatter.parse(file.read_text("utf-8")) for file in files)
    loaded = (Skill.model_validate({**fields, "guidance": text}) for fields, text in parsed)
    return {skill.name: skill for skill in loaded}
