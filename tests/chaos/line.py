"""A bad line to the shop: it hangs up, sends twice, and tries either server until one answers."""

import asyncio
import json
from contextlib import suppress

import httpx
from httpx_sse import aconnect_sse

HANGS_UP = 0.03  # after each event
SENDS_TWICE = 0.25
RETRY_SECONDS = 0.2


class ViolationError(Exception):
    pass


class Line:
    def __init__(self, http, urls, chance, on_request):
        self.headers = {}
        self.events = {}  # all that it was sent, by thread and seq
        self._http, self._urls, self._chance, self._on_request = http, urls, chance, on_request

    async def call(self, path, body=None, refusals=()):
        """For requests that are safe to repeat. A refusal is returned as its problem document."""
        while True:
            with suppress(httpx.TransportError):
                response = await self._http.post(self._to(path), json=body, headers=self.headers)
                if response.is_success or response.json()["code"] in refusals:
                    return response.json()
                _require_a_retry(response)
            await asyncio.sleep(RETRY_SECONDS)

    async def perhaps_twice(self, send):
        copies = 2 if self._chance.random() < SENDS_TWICE else 1
        first, *others = await asyncio.gather(*(send() for _ in range(copies)))
        if any(other != first for other in others):
            raise ViolationError(f"One request had two answers: {first} and {others}")
        return first

    async def turn(self, path, body):
        """The turn's events since its last restart."""
        events = await self.perhaps_twice(lambda: self._whole_turn(path, body))
        seqs = [event["seq"] for event in events]
        if seqs != list(range(seqs[0], seqs[-1] + 1)):
            raise ViolationError(f"A stream had gaps or repeats: {seqs}")
        if events[-1]["status"] not in ("completed", "interrupted"):
            raise ViolationError(f"An accepted message came to nothing: {events[-2:]}")
        restarts = [place for place, e in enumerate(events) if e.get("stage") == "restarted"]
        return events[max(restarts, default=0) :]

    async def _whole_turn(self, path, body):
        events = []
        while True:
            if events and self._chance.random() < 0.5:
                after = {"Last-Event-ID": str(events[-1]["seq"])}
                request = "GET", f"/api/threads/{events[-1]['thread_id']}/events", None, after
            else:
                events, request = [], ("POST", path, body, {})
            with suppress(httpx.TransportError):
                await self._listen(events, *request)
            if events and events[-1]["event"] == "done":
                return events
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, events, method, path, body, headers):
        async with aconnect_sse(
            self._http, method, self._to(path), json=body, headers=self.headers | headers
        ) as source:
            if source.response.is_error:
                await source.response.aread()
                return _require_a_retry(source.response)
            async for frame in source.aiter_sse():
                if not frame.data:
                    continue
                events.append(event := json.loads(frame.data))
                if self.events.setdefault((event["thread_id"], event["seq"]), event) != event:
                    raise ViolationError(f"An event changed when it was sent again: {event}")
                if self._chance.random() < HANGS_UP:
                    break
        return None

    def _to(self, path):
        self._on_request()
        return self._chance.choice(self._urls) + path


def _require_a_retry(response):
    if response.status_code != 503 or "Retry-After" not in response.headers:
        raise ViolationError(f"{response.request.url.path} answered {response.text}")
