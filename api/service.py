"""The parts of one server process, from its start to its stop."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from langgraph.store.base import BaseStore
from langgraph.store.postgres.aio import AsyncPostgresStore

from agent_graph.analyst.graph import build_analyst
from agent_graph.graph import build_graph
from agent_graph.llm.calls import Calls
from agent_graph.llm.gateway import Gateway, open_gateway
from agent_graph.skills import Skills
from agent_graph.storage import set_up_storage
from agent_graph.warmup import warm_up
from api.auth.tokens import Tokens
from api.jobs import JOBS
from api.limits.throttle import Throttle
from api.turns.runner import TurnRunner
from api.turns.threads import Threads
from shop.infra.database.write_probe import WriteProbe
from shop.infra.jobs import run_job_worker
from shop.infra.rate_limits import RateLimiter
from shop.infra.settings import Settings
from shop.shop import Shop, open_shop
from shop.upkeep import keep_indexes_current


@dataclass(frozen=True)
class Service:
    shop: Shop
    store: BaseStore
    tokens: Tokens
    throttle: Throttle
    threads: Threads
    turns: TurnRunner
    gateway: Gateway | None
    write_probe: WriteProbe

    @property
    def model_calls(self) -> Calls:
        """Not taken from the gateway, since past calls can be read while the model is off."""
        return Calls(self.shop.database, self.shop.settings)


@asynccontextmanager
async def open_service(settings: Settings) -> AsyncIterator[Service]:
    skills = Skills(settings.skills_folder)
    async with open_shop(settings) as shop:
        await set_up_storage(shop.database.url)
        await shop.add_demo_if_wanted()
        gateway = await open_gateway(shop)
        store = AsyncPostgresStore(shop.database.pool)
        graph = build_graph().compile(store=store, name="shopgraph")
        analyst = build_analyst().compile(store=store, name="analyst")
        asyncio.get_running_loop().run_in_executor(None, _warm_up_and_tune_gc)
        async with (
            keep_indexes_current(shop),
            run_job_worker(shop, JOBS),
            RateLimiter(shop.database).reporting() as limiter,
            TurnRunner(graph, analyst, shop, skills, gateway).running() as turns,
        ):
            tokens, throttle = await Tokens.open(shop), Throttle(limiter, settings)
            threads, probe = Threads(shop.database), WriteProbe(shop.database)
            yield Service(shop, store, tokens, throttle, threads, turns, gateway, probe)


def _warm_up_and_tune_gc() -> None:
    warm_up()
    gc.freeze()  # what is loaded by now stays, and scanning it again would stall turns
    gc.set_threshold(20_000)  # a turn's objects are then freed before any collection sees them
