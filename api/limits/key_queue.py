"""Slows the guessing of a short admin key, without refusing the right one."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from api.limits.client_address import ClientAddress
from shop.infra.errors import RateLimitError

SECONDS_A_TRY = 0.5
PLACES = 20  # at one address
PLACES_A_CLIENT = 10  # so that one guesser behind a proxy leaves room for the merchant


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: list[str | None] = field(default_factory=list)


class KeyQueue:
    """The right key waits like any other, or a quick answer would give it away."""

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[str, _Queue] = WeakValueDictionary()

    async def wait(self, client: ClientAddress) -> None:
        queue = self._queues.setdefault(client.subscriber, _Queue())
        waiting, who = queue.waiting, client.claimed_subscriber
        if len(waiting) >= PLACES or waiting.count(who) >= PLACES_A_CLIENT:
            message = "Too many admin keys are being tried from this address. Try again in 1 s."
            raise RateLimitError("rate_limited", message, retry_after=1)
        waiting.append(who)
        try:
            async with queue.lock:
                await asyncio.sleep(SECONDS_A_TRY)
        finally:
            waiting.remove(who)
