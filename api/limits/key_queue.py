"""Slows the guessing of a short admin key, without refusing the right one."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from api.limits.client_address import ClientAddress
from shop.infra.errors import RateLimitError

SECONDS_PER_TRY = 0.5
MAX_WAITING = 20  # at one address
MAX_WAITING_PER_CLIENT = 10  # so that one guesser behind a proxy leaves room for the merchant


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: list[str | None] = field(default_factory=list)


class KeyQueue:
    """The right key waits like any other, or a quick answer would give it away."""

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[str, _Queue] = WeakValueDictionary()

    async def wait(self, client: ClientAddress) -> None:
        """Raises `RateLimitError` if the address's queue is full."""
        queue = self._queues.setdefault(client.limit_key, _Queue())
        waiting, who = queue.waiting, client.forwarded_limit_key
        if len(waiting) >= MAX_WAITING or waiting.count(who) >= MAX_WAITING_PER_CLIENT:
            message = "Too many admin keys are being tried from this address. Try again in 1 s."
            raise RateLimitError("rate_limited", message, retry_after=1)
        waiting.append(who)
        try:
            async with queue.lock:
                await asyncio.sleep(SECONDS_PER_TRY)
        finally:
            waiting.remove(who)
