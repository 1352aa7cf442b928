"""What a turn tells its client. The server and `shopgraph chat` share these schemas."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field

from agent_graph.plan import Lack
from shop.cart.carts import Cart
from shop.catalog.products import ProductSummary
from shop.checkout.checkout import Handoff, Quote
from shop.documents.citations import Source
from shop.documents.tables import Table
from shop.infra.money import Money
from shop.orders.orders import Order
from shop.recommend.comparison import Comparison
from shop.recommend.decision import Score
from shop.search.criteria import Criterion
from shop.search.passages import Passage


class Thinking(BaseModel):
    event: Literal["thinking"] = "thinking"
    stage: str
    skills: list[str] = []


class CriteriaCard(BaseModel):
    event: Literal["criteria_card"] = "criteria_card"
    criteria: list[Criterion]
    sort: str
    image_id: str | None = None
    search_id: str = ""  # names the search's trace


class ToolUsed(BaseModel):
    event: Literal["tool"] = "tool"
    name: str
    arguments: dict[str, Any]
    summary: str


class ProductCard(BaseModel):
    event: Literal["product_card"] = "product_card"
    rank: int
    product: ProductSummary
    reason: str
    evidence: list[Passage]


class CompareCard(Comparison):
    event: Literal["compare_card"] = "compare_card"


class FinalDecision(BaseModel):
    event: Literal["final_decision"] = "final_decision"
    product_id: str
    why: str
    not_for: str
    confidence: Literal["high", "medium", "low"]
    scores: list[Score]


class PlanItem(BaseModel):
    need: str
    product: ProductSummary
    quantity: int = 1
    price: Money  # of that many of its cheapest variant in stock
    edits: dict[str, str]  # for a button: the message that makes each edit


class UnmetNeed(BaseModel):
    need: str
    lack: Lack
    reason: str


class PlanCard(BaseModel):
    event: Literal["plan_card"] = "plan_card"
    items: list[PlanItem]
    total: Money
    budget: Money | None
    unmet: list[UnmetNeed]
    to_cart: str  # the message that puts it all in the cart


class Cited(Source):
    event: Literal["citation"] = "citation"


class TableCard(BaseModel):
    """The rows of a cited table that bear on the question."""

    event: Literal["table"] = "table"
    title: str
    columns: list[str]
    rows: list[list[str]]

    @classmethod
    def of(cls, table: Table, source: Source) -> Self:
        rows = [row.cells for row in table.rows]
        return cls(title=source.heading or source.title, columns=table.columns, rows=rows)


class CartAction(BaseModel):
    event: Literal["cart_action"] = "cart_action"
    action: Literal["add", "update", "remove", "clear", "view"]
    cart: Cart


class OrderChanged(BaseModel):
    event: Literal["order"] = "order"
    order: Order


class HandedOff(BaseModel):
    event: Literal["handoff"] = "handoff"
    handoff: Handoff


class TextDelta(BaseModel):
    event: Literal["text_delta"] = "text_delta"
    delta: str


class FormField(BaseModel):
    name: str  # its key in an answer's `fields`
    label: str
    group: str = ""  # the item that it belongs to
    options: list[str] = []  # with none, it takes any text
    value: str = ""
    required: bool = True
    autocomplete: str = "off"  # as in HTML
    error: str | None = None  # why the last answer to it was refused


class Clarification(BaseModel):
    event: Literal["clarification"] = "clarification"
    interrupt_id: str = ""  # LangGraph gives it one when the graph pauses
    question: str
    options: list[str]
    fields: list[FormField] = []
    # For each item with several fields, the sets of their values that are in stock.
    combinations: list[dict[str, str]] = []


class Confirmation(BaseModel):
    event: Literal["confirmation"] = "confirmation"
    interrupt_id: str = ""
    action: Literal["place_order", "cancel_order"]
    question: str
    quote: Quote  # for a cancellation, the quote that the order was made from
    order_id: str | None = None


RecoveryAction = Literal["retry", "skip", "override"]


class Recovery(BaseModel):
    event: Literal["recovery"] = "recovery"
    interrupt_id: str = ""
    step: str
    reason: str
    question: str
    value_label: str  # what an override should supply


class Failure(BaseModel):
    event: Literal["error"] = "error"
    code: str
    message: str
    retryable: bool


Status = Literal["completed", "interrupted", "cancelled", "failed"]


class Done(BaseModel):
    event: Literal["done"] = "done"
    status: Status


Event = Annotated[
    Thinking
    | CriteriaCard
    | ToolUsed
    | ProductCard
    | CompareCard
    | FinalDecision
    | PlanCard
    | Cited
    | TableCard
    | CartAction
    | OrderChanged
    | HandedOff
    | TextDelta
    | Clarification
    | Confirmation
    | Recovery
    | Failure
    | Done,
    Field(discriminator="event"),
]
