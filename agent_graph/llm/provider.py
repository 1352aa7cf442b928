"""One model on one OpenAI-compatible server. Imported only when a model is configured."""

import json
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import openai
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langchain_openai import ChatOpenAI
from langgraph.constants import TAG_NOSTREAM
from pydantic import BaseModel, SecretStr, ValidationError

from agent_graph.llm.breaker import Breaker
from agent_graph.llm.calls import Usage
from agent_graph.llm.faults import ModelError, cause_of_status
from agent_graph.llm.profiles import Method, Route
from agent_graph.llm.prompting import tokens_in
from shop.text.safe import storable

Form = TypeVar("Form", bound=BaseModel)

# No model's tokens reach the graph's own stream, since nothing there is guarded.
UNSTREAMED: RunnableConfig = {"tags": [TAG_NOSTREAM]}
CUT_SHORT = ("length", "content_filter")


class Provider:
    def __init__(self, route: Route) -> None:
        self.route = route
        self.breaker = Breaker()
        self._model = ChatOpenAI(
            model=route.model,
            base_url=str(route.url),
            # Given no key, the client would send OPENAI_API_KEY, which may be another server's.
            api_key=route.key or SecretStr("none"),
            max_retries=0,  # the gateway retries, so that each attempt is recorded
            extra_body=route.profile.extra_body,
            use_responses_api=False,
            stream_usage=True,
        )

    async def structured(
        self, messages: Sequence[BaseMessage], form: type[Form], usage: Usage
    ) -> Form:
        """Parsed here, since LangChain's parsers complete JSON that was cut short."""
        method = self.route.profile.method
        reply = await self._reply(messages, usage, **_options_for(form, method))
        if method != "function_calling":
            text = str(reply.text)
        elif reply.tool_calls:
            text = json.dumps(reply.tool_calls[0]["args"])
        else:
            raise ModelError("malformed" if reply.invalid_tool_calls else "no_tool_call")
        try:
            return form.model_validate_json(text)
        except ValidationError:
            raise ModelError("malformed") from None

    async def converse(
        self, messages: Sequence[BaseMessage], tools: Sequence[BaseTool], usage: Usage
    ) -> AIMessage:
        """Text or tool calls. Broken calls are left out, since they would be sent back."""
        offered = {"tools": list(map(convert_to_openai_tool, tools))} if tools else {}
        reply = await self._reply(messages, usage, **offered)
        text = storable(reply.text).strip()
        calls = [call for call in reply.tool_calls if call["id"]] if tools else []
        if not (text or calls):
            raise ModelError("malformed")
        return AIMessage(text, tool_calls=calls)

    async def stream(self, messages: Sequence[BaseMessage], usage: Usage) -> AsyncGenerator[str]:
        # A stream reports its usage last, and one that is left early is paid for too.
        usage.count(tokens_in([message.text for message in messages]), 0)
        finish = None
        with _named_faults(usage):
            async for chunk in self._model.astream(messages, UNSTREAMED):
                finish = chunk.response_metadata.get("finish_reason") or finish
                if counted := chunk.usage_metadata:
                    usage.count(counted["input_tokens"], counted["output_tokens"])
                if chunk.text:
                    usage.output_tokens += counted is None
                    yield storable(chunk.text)
        if finish is None or finish in CUT_SHORT:
            raise ModelError("cut_off")

    async def _reply(
        self, messages: Sequence[BaseMessage], usage: Usage, **options: Any
    ) -> AIMessage:
        with _named_faults(usage):
            reply = await self._model.ainvoke(messages, UNSTREAMED, stream=False, **options)
        if counted := reply.usage_metadata:
            usage.count(counted["input_tokens"], counted["output_tokens"])
        if reply.response_metadata.get("finish_reason") in CUT_SHORT:
            raise ModelError("cut_off")
        return reply


def _options_for(form: type[BaseModel], method: Method) -> dict[str, Any]:
    tool = convert_to_openai_tool(form)
    name, schema = tool["function"]["name"], tool["function"]["parameters"]
    match method:
        case "json_mode":
            return {"response_format": {"type": "json_object"}}
        case "json_schema":
            named = {"name": name, "schema": schema}
            return {"response_format": {"type": "json_schema", "json_schema": named}}
        case "function_calling":
            return {"tools": [tool], "tool_choice": "required"}


@contextmanager
def _named_faults(usage: Usage) -> Iterator[None]:
    try:
        yield
    except openai.LengthFinishReasonError as error:
        if spent := error.completion.usage:
            usage.count(spent.prompt_tokens, spent.completion_tokens)
        raise ModelError("cut_off") from None
    except openai.APIStatusError as error:
        raise ModelError(cause_of_status(error.status_code)) from None
    except openai.APIConnectionError:
        raise ModelError("unreachable") from None
    except Exception:  # what a server that is not quite compatible causes has no type
        raise ModelError("malformed") from None
