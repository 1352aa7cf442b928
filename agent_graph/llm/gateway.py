"""Gets a task done by the first provider that can, within the limits, and records each attempt."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing, suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import tenacity
from langchain_core.messages import BaseMessage
from langchain_core.runnables import RunnableLambda
from pydantic import BaseModel

from agent_graph.llm.calls import Caller, Calls, Outcome, Usage
from agent_graph.llm.faults import REMEDIES, ModelError
from agent_graph.llm.mcp_sources import McpSource
from agent_graph.llm.profiles import Route, Task, load_routes
from agent_graph.llm.prompting import prompts
from shop.shop import Shop

if TYPE_CHECKING:
    from agent_graph.llm.provider import Provider

Form = TypeVar("Form", bound=BaseModel)
Result = TypeVar("Result")
Request = Callable[["Provider", Usage], Awaitable[Result]]

RETRY_SECONDS = 0.3
HOW_TO_TURN_ON = "The rules read every message. SHOPGRAPH_MODEL turns a language model on."

log = logging.getLogger(__name__)


class Gateway:
    def __init__(
        self, routes: Mapping[Task, list[Route]], calls: Calls, mcp_sources: list[McpSource]
    ) -> None:
        from agent_graph.llm.provider import Provider  # late: the import takes a second

        self.calls = calls
        self.mcp_sources = mcp_sources
        # Tasks with the same route share its connections and its breaker.
        distinct = {repr(route): route for chain in routes.values() for route in chain}
        shared = {key: Provider(route) for key, route in distinct.items()}
        self.providers = {task: [shared[repr(r)] for r in chain] for task, chain in routes.items()}
        prompts()  # so that no turn waits for a file

    @property
    def has_vision(self) -> bool:
        return "see" in self.providers

    async def structured(
        self,
        task: Task,
        caller: Caller,
        messages: Sequence[BaseMessage],
        form: type[Form],
        accept: Callable[[Form], Result | None],
    ) -> Result | None:
        """What `accept` makes of the filled form, or None. `accept` rejects one with None."""

        async def request(provider: "Provider", usage: Usage) -> Result:
            if (result := accept(await provider.structured(messages, form, usage))) is None:
                raise ModelError("unfounded")
            return result

        return await self.first_result(task, caller, request)

    async def text(self, task: Task, caller: Caller, messages: Sequence[BaseMessage]) -> str:
        """Returns an empty string if no provider answers."""
        reply = await self.first_result(task, caller, lambda p, used: p.converse(messages, used))
        return reply.text if reply else ""

    async def stream(
        self,
        task: Task,
        caller: Caller,
        messages: Sequence[BaseMessage],
        listen: Callable[[AsyncIterator[str]], Awaitable[None]],
        has_sent_text: Callable[[], bool],
    ) -> None:
        """Hand the tokens to `listen`. Once it has passed any on, a failure ends the reply."""

        async def request(provider: "Provider", usage: Usage) -> None:
            async with aclosing(provider.stream(messages, usage)) as tokens:
                await listen(tokens)

        await self.first_result(task, caller, request, has_sent_text)

    async def why_unavailable(self) -> str | None:
        """Why the rules are standing in for the model. Returns None if they are not."""
        if await self.calls.are_used_up():
            return REMEDIES["over_limit"]
        if any(all(p.breaker.is_open for p in chain) for chain in self.providers.values()):
            return "The provider is failing. `shopgraph doctor` says why."
        return None

    async def first_result(
        self,
        task: Task,
        caller: Caller,
        request: Request[Result],
        has_sent_text: Callable[[], bool] = lambda: False,
    ) -> Result | None:
        """Tries the task's provider, then its fallbacks. Returns None if none answers."""

        async def ask(provider: "Provider", _: None) -> Result:
            if has_sent_text() or not provider.breaker.admits():
                raise ModelError("unreachable")
            return await self.call(task, caller, provider, request, has_sent_text)

        first, *rest = (RunnableLambda(partial(ask, p), name=task) for p in self.providers[task])
        chain = first.with_fallbacks(rest, exceptions_to_handle=(ModelError,))
        with suppress(ModelError):
            return await chain.ainvoke(None)
        return None

    async def call(
        self,
        task: Task,
        caller: Caller,
        provider: "Provider",
        request: Request[Result],
        has_sent_text: Callable[[], bool] = lambda: False,
    ) -> Result:
        """Ask this provider alone, with its retries. Raises `ModelError`."""
        profile = provider.route.profile
        deadline = time.monotonic() + profile.timeout

        def is_worth_retrying(error: BaseException) -> bool:
            is_transient = isinstance(error, ModelError) and error.is_transient
            return is_transient and not has_sent_text() and not provider.breaker.is_open

        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception(is_worth_retrying),
            stop=tenacity.stop_after_attempt(1 + profile.retries)
            | tenacity.stop_before_delay(profile.timeout),
            wait=tenacity.wait_random_exponential(RETRY_SECONDS, min=RETRY_SECONDS / 2),
            reraise=True,
        )
        return await retrying(self._attempt, task, caller, provider, request, deadline)

    async def _attempt(
        self,
        task: Task,
        caller: Caller,
        provider: "Provider",
        request: Request[Result],
        deadline: float,
    ) -> Result:
        route, usage = provider.route, Usage()
        if (call_id := await self.calls.begin(task, caller, route)) is None:
            raise ModelError("over_limit")
        started = time.monotonic()
        outcome: Outcome = "unfinished"
        try:
            result = await _with_deadline(deadline, request(provider, usage))
            outcome = "answered"
            provider.breaker.record(failed=False)
            return result
        except ModelError as error:
            outcome = error.cause
            provider.breaker.record(failed=error.is_outage)
            log.warning("%s at %s failed: %s", route.model, route.server, error)
            raise
        finally:
            await self.calls.finish(call_id, route, outcome, usage, time.monotonic() - started)


async def _with_deadline(deadline: float, work: Awaitable[Result]) -> Result:
    """The client's own timeout is for each read, so a reply that trickles in would outlast it."""
    try:
        return await asyncio.wait_for(work, deadline - time.monotonic())
    except TimeoutError:
        raise ModelError("timeout") from None


async def open_gateway(shop: Shop) -> Gateway | None:
    """Returns None if no model is configured. Raises `SetupError` if a profile is faulty."""
    settings = shop.settings

    def build() -> Gateway | None:
        if not (routes := load_routes(settings)):
            return None
        sources = [McpSource(name, server) for name, server in settings.mcp_servers.items()]
        return Gateway(routes, Calls(shop.database, settings), sources)

    return await asyncio.to_thread(build)
