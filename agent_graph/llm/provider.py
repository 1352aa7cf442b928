"""One model on one OpenAI-compatible server. Imported only when a model is configured."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

import openai
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.utils.function_calling import convert_to_openai_tool
from langchain_openai import ChatOpenAI
from langgraph.constants import TAG_NOSTREAM
from pydantic import BaseModel, SecretStr, ValidationError

from agent_graph.llm.breaker import Breaker
from agent_graph.llm.calls import Usage
from agent_graph.llm.faults import Cause, ModelError, cause_of_status
from agent_graph.llm.profiles import Method, Route

Form = TypeVar("Form", bound=BaseModel)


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
        )

    async def structured(
        self, messages: Sequence[BaseMessage], form: type[Form], usage: Usage
    ) -> Form:
        """Parsed here, since LangChain's parsers complete JSON that was cut short."""
        method = self.route.profile.method
        reply = await self._reply(messages, usage, **_asking_for(form, method))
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

    async def _reply(
        self, messages: Sequence[BaseMessage], usage: Usage, **options: Any
    ) -> AIMessage:
        """A whole reply, which stays out of the graph's token stream."""
        try:
            reply = await self._model.ainvoke(
                messages, {"tags": [TAG_NOSTREAM]}, stream=False, **options
            )
        except openai.LengthFinishReasonError as error:
            if spent := error.completion.usage:
                usage.count(spent.prompt_tokens, spent.completion_tokens)
            raise ModelError("cut_off") from None
        except Exception as error:  # what a server that is not quite compatible causes has no type
            raise ModelError(_cause_of(error)) from None
        if counted := reply.usage_metadata:
            usage.count(counted["input_tokens"], counted["output_tokens"])
        if reply.response_metadata.get("finish_reason") in ("length", "content_filter"):
            raise ModelError("cut_off")
        return reply


def _asking_for(form: type[BaseModel], method: Method) -> dict[str, Any]:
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


def _cause_of(error: Exception) -> Cause:
    if isinstance(error, openai.APIStatusError):
        return cause_of_status(error.status_code)
    return "unreachable" if isinstance(error, openai.APIConnectionError) else "malformed"
