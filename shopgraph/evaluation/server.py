"""A real `shopgraph serve` process on a free loopback port."""

import asyncio
import os
import socket
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

import httpx

from shop.infra.errors import SetupError

COMMAND = (sys.executable, "-m", "shopgraph")
_WARNINGS_ONLY = "import logging, shopgraph.main as m; logging.disable(logging.INFO); m.run()"
QUIET_COMMAND = (sys.executable, "-c", _WARNINGS_ONLY)
START_SECONDS = 120


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Server:
    def __init__(
        self,
        environment: Mapping[str, str],
        command: Sequence[str] = COMMAND,
        options: Sequence[str] = (),
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = (*command, "serve", "--port", str(self.port), *options)
        self._environment = {**os.environ, **environment}

    async def start(self) -> None:
        """Waits until it is healthy. Raises `SetupError` if it exits first."""
        self.process = await asyncio.create_subprocess_exec(*self._command, env=self._environment)
        async with asyncio.timeout(START_SECONDS), self.client() as http:
            while self.process.returncode is None:
                with suppress(httpx.TransportError):
                    if (await http.get("/health")).is_success:
                        return
                await asyncio.sleep(0.05)
        raise SetupError("The server did not start.")

    def client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(base_url=self.url, timeout=60, trust_env=False)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[httpx.AsyncClient]:
        try:
            await self.start()
            async with self.client() as http:
                yield http
        finally:
            with suppress(ProcessLookupError):
                self.process.terminate()
            await self.process.wait()
