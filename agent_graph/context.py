"""What a run depends on. Nodes and tools get it through `Runtime`."""

from dataclasses import dataclass, field

from agent_graph.llm.gateway import Gateway
from agent_graph.skills import Skills
from shop.search.matching import Findings
from tools.visit import Visit


@dataclass(frozen=True)
class Context(Visit):
    skills: Skills
    replaying: bool = False  # an earlier attempt at this turn may have written already
    gateway: Gateway | None = None
    turn_id: str | None = None
    # Searches that ran while the model was reading, by their request as JSON.
    found_early: dict[str, Findings] = field(default_factory=dict)
