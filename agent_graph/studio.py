"""The entry point of LangGraph Studio, which brings its own checkpointer and store."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any, ClassVar

from langgraph.graph.state import CompiledStateGraph

from agent_graph.context import TurnPrefetch
from agent_graph.graph import build_graph
from agent_graph.llm.gateway import Gateway, open_gateway
from agent_graph.skills import Skills
from agent_graph.warmup import warm_up
from shop.infra.idempotency import Actor
from shop.infra.settings import Settings, load_settings
from shop.recommend.findings import Findings
from shop.shop import Shop, open_shop


@dataclass
class StudioContext:
    """Stands in for `Context`, with only what a person can type into Studio's form."""

    shopper_id: str = "studio"

    shop: ClassVar[Shop]
    skills: ClassVar[Skills]
    replaying: ClassVar[bool] = False
    gateway: ClassVar[Gateway | None]
    turn_id: ClassVar[None] = None

    def __post_init__(self) -> None:
        self.prefetch = TurnPrefetch()
        self.found_early: dict[str, Findings] = {}
        self.stop_requested = asyncio.Event()

    @property
    def actor(self) -> Actor:
        return Actor(self.shopper_id, may_approve=True)


_graph = build_graph(StudioContext).compile(name="shopgraph")
_opening = asyncio.Lock()
_open_until_exit = AsyncExitStack()


async def make_graph() -> CompiledStateGraph[Any, Any, Any, Any]:
    async with _opening:
        if not hasattr(StudioContext, "shop"):
            # `langgraph dev` raises on file access in its event loop, so all of that goes first.
            settings = await asyncio.to_thread(_read_files)
            shop = await _open_until_exit.enter_async_context(open_shop(settings))
            await asyncio.to_thread(asyncio.run, _load_catalog(settings))
            await shop.vectors.select_model()  # it may only now have been downloaded
            StudioContext.gateway = await open_gateway(shop)
            StudioContext.shop = shop
    return _graph


def _read_files() -> Settings:
    settings = load_settings()
    StudioContext.skills = Skills(settings.skills_folder)
    warm_up()
    return settings


async def _load_catalog(settings: Settings) -> None:
    async with open_shop(settings) as shop:
        await shop.add_demo_if_wanted()
        await shop.embed_products()
