"""What the graph can ask, each with all that is needed to go on once it is answered."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from agent_graph.acts import Act, Chat, Researched, Search, Verdict, Write
from agent_graph.events import Clarification, Confirmation, Recovery
from agent_graph.replies.voice import Voice
from shop.search.criteria import Criterion


class WhatKind(BaseModel):
    """Narrows a vague search."""

    asks: Literal["kind"] = "kind"
    prompt: Clarification
    criteria: list[Criterion]  # one for each option but the last, "I don't mind"


class AboutReference(BaseModel):
    prompt: Clarification
    act: Act
    slot: int  # which of the act's references the answer completes


class WhichProduct(AboutReference):
    asks: Literal["product"] = "product"
    candidates: list[tuple[str, str | None]]  # product and variant ids


class WhichOption(AboutReference):
    asks: Literal["option"] = "option"
    name: str
    values: list[str]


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
    | WhichProduct
    | WhichOption
    | WhichReading
    | Proposal
    | WhatAddress
    | Confirm
    | Recover,
    Field(discriminator="asks"),
]
QUESTION: TypeAdapter[Question] = TypeAdapter(Question)
