"""Shoppers who search over HTTP, and never ask the same thing twice."""

import random
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

import httpx

from shop.importing.formats.native import read_native
from shop.infra.errors import SetupError
from shop.text.words import words_of
from shopgraph.client import ShopClient


def queries(files: list[Path]) -> Iterator[str]:
    """A brand or a word of a title, then the product's noun and a budget. None is repeated."""
    rng, used = random.Random(0), set()
    records = [entry.record for file in files for entry in read_native(file)]
    while True:
        record = rng.choice(records)
        words = [
            word
            for word in words_of(record.title)
            if word.is_content and word.text.isalpha() and len(word.text) > 2
        ]
        nouns = [word.text for word in [word for word in words if word.is_good] or words][-1:]
        detail = rng.choice([record.brand or "", *(word.text for word in words)])
        budget = int(record.variants[0].price or 0) + rng.randint(1, 500)
        if (query := " ".join(dict.fromkeys([detail, *nouns, f"under {budget}"]))) not in used:
            used.add(query)
            yield query


class Timing(NamedTuple):
    seconds: float
    to_first_event: float = 0
    has_cards: bool = False


class Shopper:
    """A guest, in one thread."""

    def __init__(self, client: ShopClient, messages: Iterator[str]) -> None:
        self.client = client
        self._messages = messages

    @classmethod
    async def create(cls, http: httpx.AsyncClient, messages: Iterator[str]) -> Self:
        return cls(await ShopClient.guest(http), messages)

    async def turn(self) -> Timing:
        """Sends the next message and times it. Raises `SetupError` if the turn fails."""
        message, arrivals, names = next(self._messages), [], set()
        start = time.perf_counter()
        async for event in self.client.say(message):
            arrivals.append(time.perf_counter() - start)
            names.add(event["event"])
        if names & {"error", "recovery"}:
            raise SetupError(f"The turn for {message!r} failed, so its time would mean nothing.")
        return Timing(arrivals[-1], arrivals[0], "product_card" in names)
