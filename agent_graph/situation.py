"""What the reader needs to know of the conversation so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from shop.catalog.products import Product
from shop.search.vocabulary import Vocabulary

# What the last turn was about: it decides whether "make it blue" edits the cart or the search.
Subject = Literal["nothing", "list", "product", "cart", "order"]
# Groups of products that the shopper has seen, the nearest first.
Seen = Sequence[Sequence[Product]]


@dataclass(frozen=True)
class Situation:
    vocabulary: Vocabulary
    subject: Subject = "nothing"
    has_topic: bool = False  # whether a kind of product is being searched for
    has_lines: bool = False  # whether a cart line has been spoken of
    shows_plan: bool = False  # whether the last list that was shown is the plan
    is_quoted: bool = False  # whether a quote is waiting for approval
    is_viewing: bool = False  # whether the product at hand is the one whose page is open
    planned: Sequence[str] = ()  # the wordings of the kinds of goods in the plan
    seen: Seen = ()
