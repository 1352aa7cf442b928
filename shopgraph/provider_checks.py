"""One small request for each task, of the kind that the task makes, to try a provider with."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from agent_graph.llm.calls import Usage
from agent_graph.llm.gateway import Gateway, Request
from agent_graph.llm.profiles import Task
from agent_graph.llm.prompting import format_instructions, messages_for
from agent_graph.nodes.advice.drafting import Critique
from agent_graph.nodes.research import TOOLS
from agent_graph.understanding.llm.form import Requests
from agent_graph.understanding.llm.photos import Sight, messages_with

if TYPE_CHECKING:
    from agent_graph.llm.provider import Provider

KINDS = ["Hats", "Umbrellas"]
NEED = {"shop": {"kinds": KINDS}, "message": "something to keep the rain off"}
CASE = {"language": "English", "winner": "u1", "products": [{"id": "u1", "title": "Umbrella"}]}
DRAFT = {"case": CASE, "draft": "The Umbrella keeps the rain off."}


class ProviderCheck(NamedTuple):
    task: Task
    provider: "Provider"
    request: Request[object]


def provider_checks(gateway: Gateway) -> Iterator[ProviderCheck]:
    read = messages_for("read", NEED, format_instructions(Requests))
    research = messages_for("expert", {"case": CASE})
    critique = messages_for("critique", DRAFT, format_instructions(Critique))
    requests: dict[Task, Request[object]] = {
        "read": lambda model, usage: model.structured(read, Requests, usage),
        "advise": lambda model, usage: model.converse(research, usage, TOOLS),
        "critique": lambda model, usage: model.structured(critique, Critique, usage),
        "summarise": _stream,
        "see": lambda model, usage: model.structured(messages_with(_jpeg(), KINDS), Sight, usage),
    }
    for task, chain in gateway.providers.items():
        yield from (ProviderCheck(task, provider, requests[task]) for provider in chain)


async def _stream(model: "Provider", usage: Usage) -> list[str]:
    return [token async for token in model.stream(messages_for("summarise", DRAFT), usage)]


def _jpeg() -> bytes:
    Image.new("RGB", (64, 64), "red").save(file := io.BytesIO(), "JPEG")
    return file.getvalue()
