"""What a run depends on. Nodes and tools get it through `Runtime`."""

from dataclasses import dataclass

from agent_graph.skills import Skills
from tools.visit import Visit


@dataclass(frozen=True)
class Context(Visit):
    skills: Skills
    replaying: bool = False  # an earlier attempt at this turn may have written already
