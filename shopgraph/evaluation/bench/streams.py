"""Many streams open at once, each on a turn that is waiting for a slow language model."""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path

import httpx

from api.limits.connections import raise_open_file_limit
from shop.infra.database.pool import Database
from shopgraph.client import Json, ProblemError, ShopClient
from shopgraph.evaluation.bench.machine import peak_megabytes
from shopgraph.evaluation.bench.table import Row
from shopgraph.evaluation.server import QUIET_COMMAND, Server

ARRIVING_AT_ONCE = 20
STREAMS_PER_CLIENT = 25  # httpx takes quadratic time over a larger pool
TIMEOUT_SECONDS = 300
UNKNOWN_WORD = "qzxjvk"  # makes the turn call the model
EMPTY_ANSWER = {"role": "assistant", "content": '{"requests": []}'}

_CONNECTIONS = """SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
    AND backend_type = 'client backend' AND backend_start > %s"""


class SlowModel:
    """An OpenAI-compatible server that answers nobody until it is told to."""

    def __init__(self) -> None:
        self.may_answer = asyncio.Event()
        self.arrival_slots = asyncio.Semaphore(ARRIVING_AT_ONCE)  # one per turn on its way

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[dict[str, str]]:
        """Yields the settings that make a shop use it."""
        async with await asyncio.start_server(self._serve, "127.0.0.1", 0) as server:
            url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
            with tempfile.TemporaryDirectory() as folder:
                profiles = Path(folder) / "profiles.toml"
                profiles.write_text(f'[read]\nbase_url = "{url}"\ntimeout = {TIMEOUT_SECONDS}')
                yield {"SHOPGRAPH_MODEL": "slow", "SHOPGRAPH_MODEL_PROFILES": str(profiles)}

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.arrival_slots.release()
        await self.may_answer.wait()
        body = json.dumps({"choices": [{"message": EMPTY_ANSWER, "finish_reason": "stop"}]})
        head = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\nConnection: close"
        with closing(writer), suppress(ConnectionError):
            writer.write(f"HTTP/1.1 200 OK\r\n{head}\r\n\r\n{body}".encode())
            await reader.read()


class StreamReaders:
    def __init__(self, model: SlowModel) -> None:
        self.open = 0
        self._model = model

    async def listen(self, http: httpx.AsyncClient, message: str) -> bool:
        """Returns whether every event arrived, and the turn ran once without an error."""
        events: list[Json] = []
        try:
            async for event in (await ShopClient.guest(http)).say(message):
                self.open += not events
                events.append(event)
        except (httpx.HTTPError, ProblemError):
            return False
        finally:
            self.open -= bool(events)
            self._model.arrival_slots.release()  # in case the turn never came to the model
        is_whole = [event["seq"] for event in events] == list(range(1, len(events) + 1))
        has_failed = any(e["event"] in ("error", "recovery") for e in events)
        return is_whole and not has_failed and all(e.get("stage") != "restarted" for e in events)


async def measure_streams(
    environment: Mapping[str, str],
    database: Database,
    messages: Iterator[str],
    streams: int,
    seconds: float,
) -> list[Row]:
    raise_open_file_limit()
    model, listeners = SlowModel(), []
    readers, [start] = StreamReaders(model), await database.rows("SELECT now()")
    async with AsyncExitStack() as stack:
        model_settings = await stack.enter_async_context(model.serving())
        server = Server({**environment, **model_settings}, QUIET_COMMAND)
        await stack.enter_async_context(server.running())
        stack.callback(model.may_answer.set)
        for number in range(streams):
            if number % STREAMS_PER_CLIENT == 0:
                http = await stack.enter_async_context(server.client())
                http.timeout = httpx.Timeout(TIMEOUT_SECONDS)
            await model.arrival_slots.acquire()
            message = f"{UNKNOWN_WORD} {next(messages)}"
            listeners.append(asyncio.create_task(readers.listen(http, message)))
        for _ in range(ARRIVING_AT_ONCE):
            await model.arrival_slots.acquire()
        await asyncio.sleep(seconds)
        held, [connections] = readers.open, await database.rows(_CONNECTIONS, [start["now"]])
        model.may_answer.set()
        errors = (await asyncio.gather(*listeners)).count(False)
        memory = peak_megabytes(server.process.pid)
    return [
        Row(f"Streams open at once, for {seconds:g} s", held, target=f"{streams:,}"),
        Row("Errors among them", errors, target="none"),
        Row("Database connections meanwhile", connections["count"], target="none for each"),
        Row("Peak memory with them and a model, MB", memory),
    ]
