"""Rounds of guests, each struck by one fault while their requests are under way."""

import asyncio
import random
from collections import Counter
from itertools import count, cycle

import httpx

from shop.catalog.stock import lock_products, refresh_stock_and_prices
from tests.chaos.checker import violations
from tests.chaos.guest import PRODUCTS, SCARCE, Guest
from tests.chaos.line import Line, ViolationError
from tests.chaos.rig import LEASE_SECONDS, Rig

# In turn, with the slow ones last, so that a short run has one of each of the others.
FAULTS = (
    Rig.kill_a_server,
    Rig.pause_past_the_lease,
    Rig.crash_postgres,
    Rig.drop_connections,
    Rig.restart_postgres,
    Rig.stop_a_server,
    *(Rig.kill_a_server, Rig.pause_past_the_lease, Rig.crash_postgres, Rig.drop_connections) * 2,
    Rig.kill_both_servers,
    Rig.pause_past_its_locks,
)
GUESTS_A_ROUND = 12
SCARCE_UNITS_A_ROUND = 8  # fewer than are wanted
ROUND_SECONDS = 300


class Storm:
    def __init__(self, rig, seed):
        self.guests, self.faults, self.complaints = [], Counter(), []
        self.supplied = Counter({item["id"]: item["stock"] for item in PRODUCTS})
        self._rig, self._chance = rig, random.Random(seed)

    @property
    def checkouts(self):
        return sum(len(guest.orders) for guest in self.guests)

    async def blow(self, checkouts, faults, on_round=lambda: None):
        # Less patient than a pause is long, so that a paused server wakes to stale requests.
        async with httpx.AsyncClient(timeout=LEASE_SECONDS + 0.5, trust_env=False) as http:
            for fault in cycle(FAULTS):
                await self._round(http, fault)
                on_round()
                if self.complaints or (
                    self.checkouts >= checkouts and self.faults.total() >= faults
                ):
                    return

    async def violations(self, connection):
        return self.complaints + await violations(connection, self.guests, self.supplied)

    async def _round(self, http, fault):
        await self._restock()
        chance, requests, is_time = self._chance, count(1), asyncio.Event()
        # Each guest makes at least two requests, and most make about ten.
        moment = chance.randint(GUESTS_A_ROUND + 1, 5 * GUESTS_A_ROUND)
        urls = [server.url for server in self._rig.servers]
        victim, dearer = chance.choice(self._rig.servers), chance.choice(PRODUCTS)["id"]

        def on_request():
            if next(requests) == moment:
                is_time.set()

        async def strike():
            await is_time.wait()
            await self._raise_the_price(dearer)
            self.faults[fault.__name__] += 1
            await fault(self._rig, victim)

        own_chances = [random.Random(chance.random()) for _ in range(GUESTS_A_ROUND)]
        guests = [Guest(Line(http, urls, own, on_request), own) for own in own_chances]
        self.guests += guests
        striking = asyncio.create_task(strike())
        await asyncio.gather(*map(self._send, guests))
        if is_time.is_set():
            await striking
        else:
            striking.cancel()

    async def _send(self, guest):
        try:
            await asyncio.wait_for(guest.shop(), ROUND_SECONDS)
        except ViolationError as violation:
            self.complaints.append(str(violation))
        except TimeoutError:
            self.complaints.append(f"{guest.id} was never answered")

    async def _restock(self):
        async with self._rig.database.transaction() as connection:
            await lock_products(connection, [SCARCE])
            await connection.execute(
                "UPDATE stock_pools SET counted = counted + %s WHERE name = %s",
                [SCARCE_UNITS_A_ROUND, SCARCE],
            )
            await refresh_stock_and_prices(connection, [SCARCE])
        self.supplied[SCARCE] += SCARCE_UNITS_A_ROUND

    async def _raise_the_price(self, product_id):
        """Only ever upwards, so that a quote that was refused stays so."""
        async with self._rig.database.transaction() as connection:
            await connection.execute(
                "SELECT FROM products WHERE id = %s FOR NO KEY UPDATE", [product_id]
            )
            query = "UPDATE variants SET price = price + 0.01 WHERE id = %s"
            await connection.execute(query, [product_id])
