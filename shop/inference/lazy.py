"""A model that is fetched in the background, and loaded on first use."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Generic, TypeVar

from shop.inference.fetching import fetch_model, find_source
from shop.inference.loading import as_setup_error
from shop.inference.tasks import Task
from shop.infra.errors import SetupError

RETRY_SECONDS = 120

Loaded = TypeVar("Loaded")

log = logging.getLogger(__name__)


class LazyModel(Generic[Loaded]):
    """Belongs to no event loop, so a whole process can share one."""

    def __init__(
        self, name: str, task: Task, cache: Path, load: Callable[[str, Path], Loaded]
    ) -> None:
        self.name = name
        self.fault: str | None = None  # why the last attempt failed, until the next one
        self._task = task
        self._cache = cache
        self._load = load
        self._loaded: Loaded | None = None
        self._fetch: Future[None] | None = None
        self._retry_at = 0.0
        self._lock = threading.Lock()

    @property
    def is_fetching(self) -> bool:
        return self._fetch is not None and not self._fetch.done()

    @property
    def why_unavailable(self) -> str | None:
        return f"The model {self.name} is being downloaded" if self.is_fetching else self.fault

    async def get(self) -> Loaded | None:
        """Waits only for a load from disk. Returns None while it is fetched, or after a failure."""
        if self._is_due():
            await asyncio.to_thread(self._load_or_start_fetch)
        return self._loaded

    async def ready(self) -> Loaded:
        """Waits for the fetch too. Raises `SetupError` if the model cannot be had."""
        await self.get()
        if self._fetch:
            await asyncio.wrap_future(self._fetch)
        if loaded := await self.get():
            return loaded
        raise SetupError(self.why_unavailable)

    def _is_due(self) -> bool:
        return not (self._loaded or self.is_fetching) and time.monotonic() >= self._retry_at

    def _load_or_start_fetch(self) -> None:
        with self._lock:
            if not self._is_due():
                return
            self.fault = None
            try:
                with as_setup_error(self.name):
                    if find_source(self.name, self._task, self._cache):
                        self._loaded = self._load(self.name, self._cache)
                    else:
                        self._start_fetch()
            except SetupError as error:
                self._fail(error)

    def _start_fetch(self) -> None:
        fetch: Future[None] = Future()
        fetch.set_running_or_notify_cancel()  # so that one waiter cannot cancel it for all
        self._fetch = fetch
        # A daemon, since shutdown would wait for a thread of an executor.
        threading.Thread(target=self._run_fetch, args=[fetch], daemon=True).start()

    def _run_fetch(self, fetch: Future[None]) -> None:
        try:
            with as_setup_error(self.name):
                fetch_model(self.name, self._task, self._cache)
        except SetupError as error:
            self._fail(error)
        fetch.set_result(None)

    def _fail(self, error: SetupError) -> None:
        log.warning("%s. The shop goes on without it.", error)
        self.fault, self._retry_at = str(error), time.monotonic() + RETRY_SECONDS
