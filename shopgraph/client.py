"""A client of the HTTP API, for the terminal chat, the evaluations and the tests."""

import asyncio
import json
import uuid
from collections.abc import AsyncIterator
from typing import Any, Self

import httpx
from httpx_sse import aconnect_sse

Json = dict[str, Any]

RECONNECT_SECONDS = 0.5


class ProblemError(Exception):
    def __init__(self, response: httpx.Response) -> None:
        is_problem = "json" in response.headers.get("content-type", "")
        self.problem: Json = response.json() if is_problem else {}
        super().__init__(self.problem.get("detail", f"The server answered {response.status_code}."))


def _body_of(response: httpx.Response) -> Any:
    if response.is_error:
        raise ProblemError(response)
    return response.json() if response.content else None


class ShopClient:
    """One shopper, in one thread at a time. An error response raises `ProblemError`."""

    def __init__(self, http: httpx.AsyncClient, token: str, *, reconnects: int = 0) -> None:
        self.http = http
        self.headers = {"Authorization": f"Bearer {token}"}
        self.thread_id: str | None = None
        self.pending: Json | None = None
        self._reconnects = reconnects

    @classmethod
    async def guest(cls, http: httpx.AsyncClient, *, reconnects: int = 0) -> Self:
        shopper = _body_of(await http.post("/api/shoppers"))
        return cls(http, shopper["token"], reconnects=reconnects)

    async def call(self, method: str, path: str, body: Json | None = None) -> Any:
        return _body_of(await self.http.request(method, path, json=body, headers=self.headers))

    async def upload(self, photo: bytes) -> str:
        files = {"file": photo}
        response = await self.http.post("/api/upload/image", files=files, headers=self.headers)
        return str(_body_of(response)["image_id"])

    def say(
        self, message: str, language: str | None = None, image_id: str | None = None
    ) -> AsyncIterator[Json]:
        body = {"message": message, "language": language, "image_id": image_id}
        return self._turn("/api/chat/stream", {**body, "message_id": uuid.uuid4().hex})

    def answer(self, answer: Json) -> AsyncIterator[Json]:
        interrupt_id = self.pending and self.pending["interrupt_id"]
        return self._turn("/api/chat/resume", {"interrupt_id": interrupt_id, "answer": answer})

    async def _turn(self, path: str, body: Json) -> AsyncIterator[Json]:
        """A repeated request replays its turn, so a broken stream is simply asked for again."""
        body, seen = {**body, "thread_id": self.thread_id}, 0
        for tries_left in reversed(range(self._reconnects + 1)):
            try:
                async for event in self._events(path, body):
                    if event["seq"] > seen:
                        seen = event["seq"]
                        self._update_state(event)
                        yield event
                return
            except httpx.TransportError:
                if not tries_left:
                    raise
                await asyncio.sleep(RECONNECT_SECONDS)

    async def _events(self, path: str, body: Json) -> AsyncIterator[Json]:
        headers, last = dict(self.headers), None
        async with aconnect_sse(self.http, "POST", path, json=body, headers=headers) as source:
            if source.response.is_error:
                await source.response.aread()
                raise ProblemError(source.response)
            async for frame in source.aiter_sse():
                if frame.data:
                    last = frame.event
                    yield json.loads(frame.data)
        if last != "done":
            raise httpx.ReadError("The stream ended before the turn did.")

    def _update_state(self, event: Json) -> None:
        self.thread_id = event["thread_id"]
        if "interrupt_id" in event:
            self.pending = event
        elif event.get("status") == "completed":
            self.pending = None
