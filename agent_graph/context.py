"""What a run depends on. Nodes and tools get it through `Runtime`."""

import asyncio
from dataclasses import dataclass, field

from agent_graph.llm.calls import Caller
from agent_graph.llm.gateway import Gateway
from agent_graph.skills import Skills
from shop.recommend.findings import Findings
from tools.base import ToolContext


@dataclass
class TurnPrefetch:
    """What was read together with the turn's lease. Each field saves a query."""

    catalog_revision: int | None = None
    may_have_preferences: bool = True


@dataclass(frozen=True)
class Context(ToolContext):
    skills: Skills
    replaying: bool = False  # an earlier attempt at this turn may have written already
    gateway: Gateway | None = None
    turn_id: str | None = None
    prefetch: TurnPrefetch = field(default_factory=TurnPrefetch)
    # Searches that ran while the model was reading, by their request as JSON.
    found_early: dict[str, Findings] = field(default_factory=dict)
    # Set if the shopper cancels after the reply was sent, while a model is still writing.
    stop_requested: asyncio.Event = field(default_factory=asyncio.Event)


def caller_at(node: str, context: Context) -> Caller:
    return Caller(node, context.actor.shopper_id, context.turn_id)


def gateway_for(node: str, context: Context) -> tuple[Gateway, Caller]:
    assert context.gateway
    return context.gateway, caller_at(node, context)
