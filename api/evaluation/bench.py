"""`shopgraph bench`: search turns over HTTP, beside an empty graph on the same Postgres."""

import asyncio
import gc
import random
import time
import uuid
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, repeat
from pathlib import Path
from statistics import median
from typing import TypedDict

import httpx
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.graph import END, START, StateGraph

from api.cli.progress import progress_bars
from api.client import ShopClient
from api.evaluation.scratch import new_database, scratch_server, stock
from api.evaluation.server import Server
from shop.catalog.formats.native import read_native
from shop.catalog.upkeep import DEMO_FILES
from shop.settings import load_settings
from shop.text.words import words_of

SHOPPERS = 20
WARM_UP_TURNS = 40
TURNS_A_THREAD = 10

Turn = Callable[[], Awaitable[None]]


class Count(TypedDict):
    count: int


@dataclass
class Timings:
    baseline: list[float] = field(default_factory=list)
    whole: list[float] = field(default_factory=list)
    first_event: list[float] = field(default_factory=list)
    with_cards: int = 0


def queries(files: list[Path]) -> Iterator[str]:
    """A brand or a word of a title, then the product's noun and a budget. None is repeated."""
    chance, used = random.Random(0), set()
    records = [entry.record for file in files for entry in read_native(file)]
    while True:
        record = chance.choice(records)
        words = [
            word
            for word in words_of(record.title)
            if word.has_content and word.text.isalpha() and len(word.text) > 2
        ]
        nouns = [word.text for word in [word for word in words if word.is_good] or words][-1:]
        detail = chance.choice([record.brand or "", *(word.text for word in words)])
        budget = int(record.variants[0].price or 0) + chance.randint(1, 500)
        if (query := " ".join(dict.fromkeys([detail, *nouns, f"under {budget}"]))) not in used:
            used.add(query)
            yield query


def _baseline(saver: AsyncPostgresSaver, timings: Timings) -> Callable[[], Turn]:
    async def nothing(state: Count) -> Count:
        return state

    builder, names = StateGraph(Count), [f"node_{number}" for number in range(5)]
    for name in names:
        builder.add_node(name, nothing)
    for edge in pairwise([START, *names, END]):
        builder.add_edge(*edge)
    graph = builder.compile(saver)

    def new_thread() -> Turn:
        thread_id = uuid.uuid4().hex

        async def turn() -> None:
            start = time.perf_counter()
            await graph.ainvoke({"count": 0}, {"configurable": {"thread_id": thread_id}})
            timings.baseline.append(time.perf_counter() - start)

        return turn

    return new_thread


async def _shopper(http: httpx.AsyncClient, messages: Iterator[str], timings: Timings) -> Turn:
    client = await ShopClient.guest(http)

    async def turn() -> None:
        message, arrivals, names = next(messages), [], set()
        start = time.perf_counter()
        async for event in client.say(message):
            arrivals.append(time.perf_counter() - start)
            names.add(event["event"])
        timings.first_event.append(arrivals[0])
        timings.whole.append(arrivals[-1])
        timings.with_cards += "product_card" in names

    return turn


async def _repeat(turn: Turn, times: int) -> None:
    for _ in range(times):
        await turn()


async def _turns_a_second(threads: list[Turn], turns: int) -> float:
    start, each = time.perf_counter(), max(turns // len(threads), 1)
    await asyncio.gather(*(_repeat(turn, each) for turn in threads))
    return each * len(threads) / (time.perf_counter() - start)


async def measure(url: str, files: list[Path], turns: int) -> None:
    messages, alone, idle, unused = queries(files), Timings(), Timings(), Timings()
    async with (
        Server({"DATABASE_URL": url, "SHOPGRAPH_RATE_LIMIT": "off"}).running() as http,
        AsyncPostgresSaver.from_conn_string(url) as saver,
    ):
        await _repeat(await _shopper(http, messages, unused), WARM_UP_TURNS)
        gc.freeze()  # or both sides would pay for scanning the catalogue in this process
        await _repeat(_baseline(saver, unused)(), WARM_UP_TURNS)
        new_thread = _baseline(saver, alone)
        # The two sides alternate, so that a busy moment on the machine hits both.
        for _ in range(turns // TURNS_A_THREAD):
            await _repeat(new_thread(), TURNS_A_THREAD)
            await _repeat(await _shopper(http, messages, alone), TURNS_A_THREAD)
            await _repeat(await _shopper(http, repeat("hello"), idle), TURNS_A_THREAD)
        new_thread = _baseline(saver, unused)
        theirs = await _turns_a_second([new_thread() for _ in range(SHOPPERS)], turns)
        shoppers = [await _shopper(http, messages, unused) for _ in range(SHOPPERS)]
        ours = await _turns_a_second(shoppers, turns)

    base = median(alone.baseline)
    print(f"{'Baseline turn, median':<36}{base * 1000:8.1f} ms")
    for name, times in (
        ("Search turn", alone.whole),
        ("Turn without a search", idle.whole),
        ("First event", alone.first_event),
    ):
        print(f"{name + ', median':<36}{median(times) * 1000:8.1f} ms{median(times) / base:8.2f} ×")
    print(f"{f'Baseline turns a second, {SHOPPERS} at once':<36}{theirs:8.1f}")
    print(f"{f'Search turns a second, {SHOPPERS} at once':<36}{ours:8.1f}   {ours / theirs:8.2f} ×")
    print(f"{alone.with_cards} of {len(alone.whole)} timed turns showed products.")


async def report_on(catalog: Path | None, turns: int) -> None:
    files, settings = [catalog] if catalog else DEMO_FILES, load_settings()
    async with scratch_server(settings) as server:
        scratch = await new_database(server, settings)
        with progress_bars() as progress:
            await stock(scratch, files, progress)
        assert scratch.database_url
        await measure(scratch.database_url.get_secret_value(), files, turns)
