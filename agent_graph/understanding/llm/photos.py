"""Has a vision model describe a photo, and keeps the words that the shop or the glossary knows."""

import base64
from collections.abc import Sequence

from langchain_core.messages import BaseMessage, HumanMessage
from pydantic import BaseModel, Field

from agent_graph.llm.calls import Caller
from agent_graph.llm.gateway import Gateway
from agent_graph.llm.prompting import format_instructions, messages_for
from agent_graph.state import Memory, Topic
from agent_graph.understanding.llm.evidence import Evidence
from agent_graph.understanding.llm.form import Phrase
from agent_graph.understanding.llm.scene import Scene
from agent_graph.understanding.llm.searches import features, kind_named
from shop.search.criteria import Criterion
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import key_of
from shop.text.glossary import glossary


class Sight(BaseModel):
    """The goods in the photo."""

    kind: Phrase = ""
    words: list[Phrase] = Field([], max_length=12)


def messages_with(jpeg: bytes, kinds: Sequence[str]) -> list[BaseMessage]:
    instructions, shop = messages_for("see", {"shop": kinds}, format_instructions(Sight))
    photo = {"url": f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"}
    text = {"type": "text", "text": shop.text}
    return [instructions, HumanMessage([text, {"type": "image_url", "image_url": photo}])]


async def describe_photo(
    gateway: Gateway, caller: Caller, jpeg: bytes, vocabulary: Vocabulary
) -> list[Criterion] | None:
    """Its kind, and hints to rank by. None if the model fails, or sees no goods that are known."""
    evidence = Evidence([], Scene(vocabulary, Memory()))

    def criteria(sight: Sight) -> list[Criterion] | None:
        kind = kind_named(sight.kind, evidence)
        hints = (c.model_copy(update={"strength": "hint"}) for c in features(sight.words, evidence))
        return [kind, *hints] if kind else None

    messages = messages_with(jpeg, evidence.scene.described()["kinds"])
    return await gateway.structured("see", caller, messages, Sight, criteria)


def with_sight(
    said: Sequence[Criterion], seen: Sequence[Criterion], *, only_ranks: bool
) -> list[Criterion]:
    """The shopper's words outrank the model's: "like this, but blue" wants no red."""
    kind, *hints = seen
    if only_ranks:
        kind = kind.model_copy(update={"strength": "hint"})
    has_colour = any(criterion.name == "color" for criterion in said)
    hints = [hint for hint in hints if not (has_colour and _is_colour(hint))]
    return [*([] if Topic(criteria=list(said)).kind else [kind]), *hints, *said]


def _is_colour(criterion: Criterion) -> bool:
    return any(glossary().concept(key_of(value), "color") for value in criterion.values)
