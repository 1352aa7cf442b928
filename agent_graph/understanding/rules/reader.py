"""Reads a message by rules alone."""

from dataclasses import dataclass

from agent_graph.acts import Reading, Search
from agent_graph.understanding.reader import Message
from agent_graph.understanding.rules.answers import read_answer
from agent_graph.understanding.rules.terms import read_coupon_or_address
from agent_graph.understanding.slots.answers import is_wholly_yes
from agent_graph.understanding.slots.captions import read_caption
from agent_graph.understanding.slots.reader import offload_if_long, read_spans
from shop.shop import Shop


@dataclass(frozen=True)
class RuleReader:
    shop: Shop

    async def read(self, message: Message) -> Reading:
        """The first of these that fits the message gives its reading."""
        text, takes_addresses = message.text, self.shop.settings.require_address
        return (
            _read_removed_filter(message)
            or _read_photo(message)
            or await offload_if_long(text, lambda: read_coupon_or_address(message, takes_addresses))
            or await read_answer(message, self.shop)
            or _read_accepted_offer(message)
            or await offload_if_long(text, lambda: read_spans(message.spans, message.situation))
        )


def _read_removed_filter(message: Message) -> Reading | None:
    removed = message.removed_filter
    return Reading.exact(Search(lifted=[removed], no_questions=True)) if removed else None


def _read_photo(message: Message) -> Reading | None:
    if not message.image_id:
        return None
    search = read_caption(message.spans, message.situation.vocabulary)
    return Reading.exact(search.model_copy(update={"image_id": message.image_id}))


def _read_accepted_offer(message: Message) -> Reading | None:
    """A yes, after a reply such as "Shall I look above your budget?"."""
    offer = message.memory.offer
    return Reading.exact(offer) if offer and is_wholly_yes(message.spans) else None
