"""Lets an agent from LangChain's `create_agent` make its model calls through the gateway."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, cast

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain.chat_models import BaseChatModel, init_chat_model
from langchain_core.messages import AIMessage

from agent_graph.llm.calls import Caller, Usage
from agent_graph.llm.gateway import Gateway
from agent_graph.llm.profiles import Task

if TYPE_CHECKING:
    from agent_graph.llm.provider import Provider

ModelHandler = Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]

# `create_agent` requires a model. This one loads no client, and each call replaces it.
CHOSEN_BY_GATEWAY = cast(BaseChatModel, init_chat_model())


class GatewayMiddleware(AgentMiddleware[Any, Any]):
    """List it last, with no `response_format`. If no provider answers, the reply is empty."""

    def __init__(self, task: Task, find_gateway: Callable[[Any], tuple[Gateway, Caller]]) -> None:
        self._task, self._find_gateway = task, find_gateway

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: ModelHandler
    ) -> AIMessage:
        async def ask(provider: "Provider", usage: Usage) -> AIMessage:
            with provider.as_model_errors(usage):
                response = await handler(request.override(model=provider.model))
            return provider.cleaned(cast(AIMessage, response.result[0]), request.tools, usage)

        gateway, caller = self._find_gateway(request)
        return await gateway.first_result(self._task, caller, ask) or AIMessage("")
