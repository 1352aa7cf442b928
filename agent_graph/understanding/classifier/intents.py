"""What a message can be for. `examples/README.md` defines each intent and state."""

from typing import Literal

Intent = Literal[
    "find", "need", "browse", "refine", "relax", "more", "similar", "reject", "goes_with",
    "start_over",
    "ask", "ask_which", "compare", "decide", "like",
    "add", "remove", "change", "clear", "undo", "view_cart", "hold",
    "check_out", "coupon", "address",
    "order_status", "cancel_order", "complaint", "support", "policy", "haggle", "person",
    "plan", "plan_add", "plan_drop", "plan_change", "plan_view", "plan_to_cart",
    "avoid", "remember", "forget", "recall", "recap", "privacy",
    "yes", "no", "greeting", "thanks", "goodbye", "help", "chitchat", "off_topic",
    "several",
]  # fmt: skip

# What the shopper is looking at when they write.
DialogueState = Literal["nothing", "list", "product", "cart", "quote", "order", "plan"]
# These requests are read for their criteria, so their words are labelled.
WITH_CRITERIA: tuple[Intent, ...] = (
    "find", "need", "browse", "refine", "more", "similar", "goes_with", "decide", "plan",
)  # fmt: skip
