"""What the model fills in. It is flat and holds no ids, so that a small model can."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, model_validator

Verb = Literal[
    "search", "ask", "compare", "decide", "add", "remove", "set_quantity", "view_cart",
    "list_orders", "check_out", "remember_allergy", "remember_size", "policy", "haggling", "help",
]  # fmt: skip
Phrase = Annotated[str, Field(max_length=60)]


class Request(BaseModel):
    do: Verb
    kind: Phrase = ""
    words: list[Phrase] = Field([], max_length=8)
    without: list[Phrase] = Field([], max_length=8)
    min_price: float | None = None
    max_price: float | None = None
    sort: Literal["price_asc", "price_desc", "rating", "popularity"] | None = None
    products: list[int] = Field([], max_length=10)
    quantity: int | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        """Models write null, "" or 0 for what does not apply."""
        return {k: v for k, v in given.items() if v} if isinstance(given, dict) else given


class Requests(BaseModel):
    """What the shopper asks for."""

    requests: list[Request] = Field(max_length=4)
