"""What the graph can ask, each with all that is needed to go on once it is answered."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter, model_validator

from agent_graph.acts import Act, Chat, MakePlan, Researched, Search, Verdict, Write
from agent_graph.events import Clarification, Confirmation, Recovery
from agent_graph.replies.voice import Voice
from shop.search.criteria import Criterion


class WhatKind(BaseModel):
    """Narrows a vague search."""

    asks: Literal["kind"] = "kind"
    prompt: Clarification
    criteria: list[Criterion]  # one for each option but the last, "I don't mind"


class WhatGoods(BaseModel):
    """What a plan should have, if its purpose does not tell."""

    asks: Literal["goods"] = "goods"
    prompt: Clarification
    act: MakePlan


class WhichProduct(BaseModel):
    asks: Literal["product"] = "product"
    prompt: Clarification
    act: Act
    slot: int  # which of the act's references the answer completes
    candidates: list[tuple[str, str | None]]  # product and variant ids


class OpenItem(BaseModel):
    """A product whose options are asked for."""

    slot: int  # which of the act's references it came from
    product_id: str = ""  # earlier releases did not store it
    place: int = 1  # in the form
    options: dict[str, list[str]]  # the values on offer

    def field_name(self, option: str) -> str:
        return f"{self.place}.{option}"


class WhichOption(BaseModel):
    asks: Literal["option"] = "option"
    prompt: Clarification
    act: Act
    items: list[OpenItem]

    @model_validator(mode="before")
    @classmethod
    def _upgrade(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """Earlier releases asked for one option at a time."""
        if "items" in stored:
            return stored
        item = OpenItem(slot=stored["slot"], options={stored["name"]: stored["values"]})
        return {**stored, "items": [item]}


class WhichReading(BaseModel):
    """Which of two things a message meant."""

    asks: Literal["reading"] = "reading"
    prompt: Clarification
    readings: list[list[Act]]  # one for each option


class Proposal(BaseModel):
    """Whether a write is meant: one that a model proposed, or one that has had a warning."""

    asks: Literal["proposal"] = "proposal"
    prompt: Clarification
    act: Annotated[Write, Field(discriminator="act")]


class WhatAddress(BaseModel):
    asks: Literal["address"] = "address"
    prompt: Clarification
    checks_out: bool  # once it is given
    candidate: str | None = None  # what a yes would make the address


class WhatCoupon(BaseModel):
    asks: Literal["coupon"] = "coupon"
    prompt: Clarification
    checks_out: bool


class Confirm(BaseModel):
    asks: Literal["confirmation"] = "confirmation"
    prompt: Confirmation

    def verdict(self, answer: Literal["approved", "declined", "passed_over"]) -> Verdict:
        subject_id = self.prompt.order_id or self.prompt.quote.quote_id
        return Verdict(on=self.prompt.action, subject_id=subject_id, answer=answer)


class Recover(BaseModel):
    """What to do about a step that failed."""

    asks: Literal["recovery"] = "recovery"
    prompt: Recovery
    act: Act  # to try again
    rest: Search | None = None  # what it asked for besides, to which the shopper's words are added
    source: str | None = None  # the outside server, if it was one that failed

    def supplying(self, words: str) -> Act:
        assert self.source
        assert isinstance(self.act, Researched)
        supplied = {**self.act.supplied, self.source: words}
        return self.act.model_copy(update={"supplied": supplied})

    @property
    def skipping(self) -> Act:
        if self.source:
            return self.supplying("")
        return self.rest if self.rest and self.rest.criteria else Chat(remark="skipped")


def yes_or_no(question: str, write: Write, voice: Voice) -> Proposal:
    options = [voice.say("option_yes"), voice.say("option_no")]
    return Proposal(prompt=Clarification(question=question, options=options), act=write)


def about_source(source: str, act: Act, voice: Voice) -> Recover:
    return Recover(prompt=voice.recovery("outside", source=source), act=act, source=source)


Question = Annotated[
    WhatKind
    | WhatGoods
    | WhichProduct
    | WhichOption
    | WhichReading
    | Proposal
    | WhatAddress
    | WhatCoupon
    | Confirm
    | Recover,
    Field(discriminator="asks"),
]
QUESTION: TypeAdapter[Question] = TypeAdapter(Question)
