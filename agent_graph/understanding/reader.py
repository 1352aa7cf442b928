"""The interface of every reader: a `Message` goes in, and typed acts come out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from agent_graph.acts import Act, Reading
from agent_graph.questions import Question
from agent_graph.situation import Situation
from agent_graph.state import Memory
from agent_graph.understanding.slots.spans import Span
from shop.search.codes import CodeMatch
from shop.search.criteria import Criterion


@dataclass(frozen=True)
class Message:
    """What the shopper sent, and the state of the conversation when they sent it."""

    text: str
    spans: Sequence[Span]
    situation: Situation
    memory: Memory
    question: Question | None = None  # the one that is open
    waiting: Sequence[Act] = ()  # acts of an earlier message, held up by that question
    fields: dict[str, str] | None = None  # set if the question was answered by its form
    image_id: str | None = None
    # Set when the shopper removes a filter chip. The text is then ignored.
    removed_filter: Criterion | None = None
    codes: Sequence[CodeMatch] = ()  # the SKUs, barcodes and model numbers in the text


class Reader(Protocol):
    async def read(self, message: Message) -> Reading: ...
