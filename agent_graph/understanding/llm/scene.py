"""What the shopper has before them, which is all that the model may point at."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from agent_graph.state import Memory
from agent_graph.understanding.picks import Pick, cart_picks
from shop.search.vocabulary import Vocabulary
from tools.base import ToolContext

# These keep a prompt short, since Ollama cuts a long one without a word.
MOST_LISTED = 10
MOST_WISHES = 10
MOST_KINDS = 60
KIND_LENGTH = 24
TITLE_LENGTH = 70
BLURB_LENGTH = 140


@dataclass(frozen=True)
class Scene:
    vocabulary: Vocabulary
    memory: Memory
    shown: Sequence[Pick] = ()
    held: Sequence[Pick] = ()  # the cart's lines

    @classmethod
    async def of(cls, visit: ToolContext, memory: Memory) -> Self:
        shop = visit.shop
        # A product that has gone keeps its place, or its neighbour would take its number.
        shown = await shop.products.by_ids(memory.shown or memory.focus, retired_too=True)
        held = await cart_picks(shop, await shop.carts.view(visit.actor.shopper_id))
        return cls(shop.vocabulary.last_read, memory, [Pick(product) for product in shown], held)

    @property
    def numbered(self) -> dict[int, Pick]:
        return dict(enumerate([*self.shown[:MOST_LISTED], *self.held[-MOST_LISTED:]], 1))

    def described(self) -> dict[str, Any]:
        wishes = [c.label[:KIND_LENGTH] for c in self.memory.topic.criteria if not c.excluded]
        return {
            "kinds": self._kinds(),
            "current_search": list(filter(None, wishes))[-MOST_WISHES:],
            "products": {number: self._entry(pick) for number, pick in self.numbered.items()},
        }

    def _kinds(self) -> list[str]:
        """The categories, and where they leave room, the nouns that titles end in."""
        names = (name for _, name in self.vocabulary.names if name.role in ("category", "noun"))
        labels = (name.label[:KIND_LENGTH] for name in sorted(names, key=lambda name: name.role))
        return list(dict.fromkeys(labels))[:MOST_KINDS]

    def _entry(self, pick: Pick) -> dict[str, Any]:
        product = pick.product
        entry: dict[str, Any] = {"title": product.title[:TITLE_LENGTH]}
        if pick.variant:
            options = ", ".join(pick.variant.options.values())[:KIND_LENGTH]
            entry |= {"in_cart": pick.quantity, "options": options}
        else:
            entry["about"] = product.description[:BLURB_LENGTH]
        entry["last_spoken_of"] = product.id in self.memory.focus
        return {name: value for name, value in entry.items() if value}
