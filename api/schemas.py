"""Bodies of the chat and thread routes, shared by the server and its client."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    StrictBool,
    StringConstraints,
    model_validator,
)

from agent_graph.events import RecoveryAction
from agent_graph.language import languages
from agent_graph.nodes.intent import LONGEST_MESSAGE
from shop.search.criteria import Facet, Source
from shop.text.safe import Storable

MOST_FIELDS = 100


def _supported_language(tag: str) -> str:
    code = tag.replace("_", "-").partition("-")[0].lower()
    if code not in languages():
        raise ValueError(f"the languages are {', '.join(languages())}")
    return code


Id = Annotated[str, StringConstraints(min_length=1, max_length=200), Storable]
Code = Annotated[str, StringConstraints(max_length=200), Storable]
Address = Annotated[str, StringConstraints(max_length=2000), Storable]
Message = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_MESSAGE),
    Storable,
]
Caption = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=LONGEST_MESSAGE), Storable
]
Language = Annotated[str, AfterValidator(_supported_language)]


class Lift(BaseModel):
    """Identifies the criterion of a `criteria_card` that the shopper removed."""

    facet: Facet
    name: Caption = ""
    values: list[Caption] = Field([], max_length=100)
    source: Source = Field("said", description="A `remembered` allergy or diet is then forgotten")


class Viewing(BaseModel):
    """What the shopper is looking at. What the shop does not know is no error."""

    product_id: Code | None = Field(None, description="Its id, SKU, barcode or id in the store")
    variant_id: Code | None = Field(None, description="Its id, SKU or id in the store")
    product_url: Address | None = Field(None, description="The address of the product's page")
    view_id: Code | None = Field(None, description="A new value says that it was opened anew")


class ChatRequest(Viewing):
    message: Caption = Field("", description="May be empty if there is an `image_id`")
    thread_id: Id | None = None
    message_id: Id | None = Field(None, description="An idempotency key: a repeat replays the turn")
    language: Language | None = None
    image_id: Id | None = Field(None, description="From `POST /api/upload/image`")
    lift: Lift | None = Field(None, description="A filter to remove. `message` is then ignored")

    @model_validator(mode="after")
    def _require_message_or_image(self) -> Self:
        if not (self.message or self.image_id):
            raise ValueError("message must not be empty, unless there is an image_id")
        return self


class TextAnswer(BaseModel, extra="forbid"):
    text: Message


class FormAnswer(BaseModel, extra="forbid"):
    fields: dict[Id, Caption] = Field(max_length=MOST_FIELDS, description="Values by field name")

    @model_validator(mode="after")
    def _require_a_value(self) -> Self:
        if not any(self.fields.values()):
            raise ValueError("at least one field needs a value")
        return self


class Approval(BaseModel, extra="forbid"):
    approve: StrictBool


class Remedy(BaseModel, extra="forbid"):
    action: RecoveryAction
    value: Message | None = None

    @model_validator(mode="after")
    def _require_value_for_override(self) -> Self:
        if (self.action == "override") != (self.value is not None):
            raise ValueError("an override needs a value, and no other action takes one")
        return self


class ResumeRequest(Viewing):
    thread_id: Id
    interrupt_id: Id
    answer: TextAnswer | FormAnswer | Approval | Remedy


class TurnEvents(BaseModel):
    events: list[dict[str, Any]] = Field(description="Each event's data, with its name as `event`")


class ThreadMessage(BaseModel):
    role: Literal["user", "assistant"]
    content: str
    turn_id: str
    image_id: str | None = None


class ThreadSummary(BaseModel):
    thread_id: str
    title: str
    running: bool
    last_event_id: int
    created_at: datetime
    updated_at: datetime


class Thread(ThreadSummary):
    messages: list[ThreadMessage]
    pending: dict[str, Any] | None = Field(description="The open interrupt's event")
