"""A scripted OpenAI-compatible server, for the real client to talk to."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from agent_graph.llm.prompting import prompts
from tests.web import answer, website

USAGE = {"prompt_tokens": 1000, "completion_tokens": 50, "total_tokens": 1050}
CHUNK = 5  # characters


@dataclass
class Reply:
    """Sent whole or as a stream, as the request asks. No `finish` cuts a stream off."""

    content: str | None = None
    tool_calls: list[tuple[str, str]] = field(default_factory=list)  # names and raw arguments
    finish: str | None = "stop"

    async def __call__(self, request):
        calls = [
            {
                "index": n,
                "id": f"call_{n}",
                "type": "function",
                "function": {"name": name, "arguments": arguments},
            }
            for n, (name, arguments) in enumerate(self.tool_calls)
        ]
        head = {"id": "reply", "created": 0, "model": request["model"]}
        if request.get("stream"):
            return self._streamed(request, head, calls)
        message = {"role": "assistant", "content": self.content, "tool_calls": calls or None}
        choice = {"index": 0, "message": message, "finish_reason": self.finish}
        return as_json({**head, "object": "chat.completion", "choices": [choice], "usage": USAGE})

    def _streamed(self, request, head, calls):
        text = self.content or ""
        deltas = [{"content": text[at : at + CHUNK]} for at in range(0, len(text), CHUNK)]
        deltas = [{"role": "assistant"}, *deltas, *({"tool_calls": [call]} for call in calls)]
        chunks = [{"choices": [{"index": 0, "delta": delta}]} for delta in deltas]
        if self.finish:
            chunks.append({"choices": [{"index": 0, "delta": {}, "finish_reason": self.finish}]})
            if request.get("stream_options", {}).get("include_usage"):
                chunks.append({"choices": [], "usage": USAGE})
        frames = [json.dumps({**head, "object": "chat.completion.chunk", **c}) for c in chunks]
        frames += ["[DONE]"] if self.finish else []
        body = "".join(f"data: {frame}\n\n" for frame in frames).encode()
        return answer(body, Content_Type="text/event-stream")


def as_json(body, status=200):
    return answer(json.dumps(body).encode(), status, Content_Type="application/json")


def form(*requests):
    return json.dumps({"requests": requests})


def reads(*requests):
    """A well-formed reading, by whichever method was asked for."""

    def step(request):
        if tools := request.get("tools"):
            call = (tools[0]["function"]["name"], form(*requests))
            return Reply(tool_calls=[call], finish="tool_calls")(request)
        return Reply(form(*requests))(request)

    return step


def by_prompt(**steps):
    """For calls that run side by side: each goes to the step that is named after its prompt."""

    def step(request):
        system = request["messages"][0]["content"]
        name = next((name for name in steps if system.startswith(prompts()[name])), None)
        return steps.get(name, status(400))(request)

    return step


def in_turn(*steps):
    """The last one answers all the rest."""
    waiting = list(steps)
    return lambda request: (waiting.pop(0) if len(waiting) > 1 else waiting[0])(request)


def raw(response):
    async def step(request):
        return response

    return step


def status(code, message="No."):
    return raw(as_json({"error": {"message": message}}, code))


class Provider:
    def __init__(self, site):
        self.url = f"{site.url}/v1"
        self.heads = site.requests
        self.requests = []
        self.released = asyncio.Event()
        self.script(status(500))
        site.posts["/v1/chat/completions"] = self._serve

    def script(self, *steps):
        """Each step answers one request, and the last answers all the rest."""
        self._step = in_turn(*steps)

    def asked(self, prompt):
        return [r for r in self.requests if prompts()[prompt] in r["messages"][0]["content"]]

    async def hang(self, request):
        await self.released.wait()
        return b""

    async def _serve(self, body):
        self.requests.append(request := json.loads(body))
        return await self._step(request)


@asynccontextmanager
async def scripted_provider():
    async with website() as site:
        provider = Provider(site)
        try:
            yield provider
        finally:
            provider.released.set()
