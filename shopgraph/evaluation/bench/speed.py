"""How long a turn takes, and how many fit in a second, beside the baseline.

The two sides alternate, so that a busy moment on the machine hits both.
"""

import asyncio
import gc
import time
from collections.abc import Iterator, Sequence
from itertools import repeat
from statistics import median

import httpx
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver

from shopgraph.evaluation.bench.baseline import EmptyThread, empty_graph
from shopgraph.evaluation.bench.shoppers import Shopper, Timing
from shopgraph.evaluation.bench.table import Row

SHOPPERS = 20
WARM_UP_TURNS = 40
TURNS_PER_THREAD = 10
CONCURRENT_ROUNDS = 3

Thread = Shopper | EmptyThread


async def take_turns(thread: Thread, turns: int = TURNS_PER_THREAD) -> list[Timing]:
    return [await thread.turn() for _ in range(turns)]


async def time_turns(
    http: httpx.AsyncClient, url: str, messages: Iterator[str], turns: int
) -> list[Row]:
    empty: list[Timing] = []
    searches: list[Timing] = []
    greetings: list[Timing] = []
    theirs, ours, each = 0.0, 0.0, max(turns // SHOPPERS, 1)
    async with AsyncPostgresSaver.from_conn_string(url) as saver:
        graph = empty_graph(saver)
        await take_turns(await Shopper.create(http, messages), WARM_UP_TURNS)
        gc.freeze()  # or both sides would pay for scanning the catalogue in this process
        await take_turns(EmptyThread(graph), WARM_UP_TURNS)
        for _ in range(turns // TURNS_PER_THREAD):
            empty += await take_turns(EmptyThread(graph))
            searches += await take_turns(await Shopper.create(http, messages))
            greetings += await take_turns(await Shopper.create(http, repeat("hello")))
        for _ in range(CONCURRENT_ROUNDS):
            theirs += await _seconds_for([EmptyThread(graph) for _ in range(SHOPPERS)], each)
            crowd = [await Shopper.create(http, messages) for _ in range(SHOPPERS)]
            ours += await _seconds_for(crowd, each)

    base, total = milliseconds(empty), CONCURRENT_ROUNDS * SHOPPERS * each
    first = median(timing.to_first_event for timing in searches) * 1000
    return [
        Row("A search turn, median ms", milliseconds(searches), base, "at most 1.5 ×"),
        Row("Its first event, median ms", first, base, "at most 0.5 ×"),
        Row("A turn without a search, median ms", milliseconds(greetings), base),
        Row(f"Turns a second, {SHOPPERS} at once", total / ours, total / theirs, "at least 0.8 ×"),
        Row(f"Of {len(searches)} searches, showed products", sum(t.has_cards for t in searches)),
    ]


def milliseconds(timings: Sequence[Timing]) -> float:
    return median(timing.seconds for timing in timings) * 1000


async def _seconds_for(threads: Sequence[Thread], turns: int) -> float:
    start = time.perf_counter()
    await asyncio.gather(*(take_turns(thread, turns) for thread in threads))
    return time.perf_counter() - start
