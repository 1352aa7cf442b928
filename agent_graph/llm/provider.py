"""One model on one OpenAI-compatible server. Imported only when a model is configured."""

import json
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import openai
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_function
from langchain_openai import ChatOpenAI
from langgraph.constants import TAG_NOSTREAM
from pydantic import BaseModel, SecretStr, ValidationError

from agent_graph.llm.breaker import Breaker
from agent_graph.llm.calls import Usage
from agent_graph.llm.faults import ModelError, cause_of_status
from agent_graph.llm.profiles import Route
from agent_graph.llm.prompting import tokens_in
from shop.text.safe import storable

Form = TypeVar("Form", bound=BaseModel)

CUT_SHORT = ("length", "content_filter")


class Provider:
    """Each request raises `ModelError` if it fails, or if its reply is of no use."""

    def __init__(self, route: Route) -> None:
        self.route = route
        self.breaker = Breaker()
        self._streaming_model = ChatOpenAI(
            model=route.model,
            base_url=str(route.url),
            # Given no key, the client would send OPENAI_API_KEY, which may be another server's.
            api_key=route.key or SecretStr("none"),
            max_retries=0,  # the gateway retries, so that each attempt is recorded
            extra_body=route.profile.extra_body,
            use_responses_api=False,
            stream_usage=True,
            disabled_params={"parallel_tool_calls": None},  # not every server accepts it
            tags=[TAG_NOSTREAM],  # keeps unguarded tokens out of the graph's stream
        )
        self.model = self._streaming_model.model_copy(update={"disable_streaming": True})

    async def structured(
        self, messages: Sequence[BaseMessage], form: type[Form], usage: Usage
    ) -> Form:
        method = self.route.profile.method
        forced: Any = {"tool_choice": "required"} if method == "function_calling" else {}
        # Given the class, the client would ask for a strict schema, which some servers refuse.
        model = self.model.with_structured_output(
            convert_to_openai_function(form), method=method, include_raw=True, **forced
        )
        with self.as_model_errors(usage):
            reply = cast(dict[str, AIMessage], await model.ainvoke(messages))["raw"]
        _count_and_check_finish(reply, usage)
        if forced and not reply.tool_calls:
            raise ModelError("malformed" if reply.invalid_tool_calls else "no_tool_call")
        # The raw text is validated, since LangChain's parsers complete JSON that was cut short.
        text = json.dumps(reply.tool_calls[0]["args"]) if reply.tool_calls else str(reply.text)
        try:
            return form.model_validate_json(text)
        except ValidationError:
            raise ModelError("malformed") from None

    async def converse(
        self, messages: Sequence[BaseMessage], usage: Usage, tools: Sequence[BaseTool] = ()
    ) -> AIMessage:
        with self.as_model_errors(usage):
            reply = await (self.model.bind_tools(tools) if tools else self.model).ainvoke(messages)
        return self.cleaned(reply, tools, usage)

    async def stream(self, messages: Sequence[BaseMessage], usage: Usage) -> AsyncGenerator[str]:
        # Usage comes last in a stream, so it is estimated first, in case the stream ends early.
        usage.count(tokens_in([message.text for message in messages]), 0)
        finish = None
        with self.as_model_errors(usage):
            async for chunk in self._streaming_model.astream(messages):
                finish = chunk.response_metadata.get("finish_reason") or finish
                if counted := chunk.usage_metadata:
                    usage.count(counted["input_tokens"], counted["output_tokens"])
                if chunk.text:
                    usage.output_tokens += counted is None
                    yield storable(chunk.text)
        if finish is None or finish in CUT_SHORT:
            raise ModelError("cut_off")

    @staticmethod
    def cleaned(reply: AIMessage, tools: Sequence[object], usage: Usage) -> AIMessage:
        """Its text and tool calls. Broken calls are left out, since they would be sent back."""
        _count_and_check_finish(reply, usage)
        text = storable(reply.text).strip()
        calls = [call for call in reply.tool_calls if call["id"]] if tools else []
        if not (text or calls):
            raise ModelError("malformed")
        return AIMessage(text, tool_calls=calls)

    @staticmethod
    @contextmanager
    def as_model_errors(usage: Usage) -> Iterator[None]:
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
        except Exception:  # a server that is not quite compatible can cause any exception
            raise ModelError("malformed") from None


def _count_and_check_finish(reply: AIMessage, usage: Usage) -> None:
    if counted := reply.usage_metadata:
        usage.count(counted["input_tokens"], counted["output_tokens"])
    if reply.response_metadata.get("finish_reason") in CUT_SHORT:
        raise ModelError("cut_off")
