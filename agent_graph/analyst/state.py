"""The analyst's state. Apart from the messages it is plain JSON."""

from typing import Annotated, NotRequired

from langchain_core.messages import AnyMessage
from pydantic import BaseModel
from typing_extensions import TypedDict

from agent_graph.analyst.language import Language, languages
from agent_graph.analyst.periods import Period
from agent_graph.analyst.request import Lack, Request
from agent_graph.analyst.sql.results import Result
from agent_graph.events import Clarification
from agent_graph.state import Json, recent_messages


class Input(TypedDict):
    messages: Annotated[list[AnyMessage], recent_messages]
    language: NotRequired[str | None]


class State(Input):
    case: NotRequired[Json | None]  # a `Case`, until it is answered
    history: NotRequired[list[Json]]  # the last few of `Answered`


class Failure(BaseModel):
    sql: str
    error: str


class Records(BaseModel):
    """What the shop has on record."""

    currency: str
    days: dict[str, Period]  # by view: from its first row to today
    has_simulation: bool


class Case(BaseModel):
    """One question, and the work done on it so far."""

    message_id: str | None
    question: str
    language: str
    records: Records
    # What discovery made of it: the merchant's own SQL, or else the rules' reading.
    sql: str | None = None
    request: Request = Request()
    skills: list[str] = []
    leftovers: list[str] = []  # words of the question that the rules did not understand
    ignored: list[str] = []  # leftovers that the merchant has already been told about
    lacks: Lack | None = None
    asks: Clarification | None = None
    refusal: str | None = None
    is_for_model: bool = False  # the model writes the SQL, and `request` is only a fallback

    failures: list[Failure] = []
    result: Result | None = None
    whole: Result | None = None  # the totals: the same query without grouping
    findings: list[str] | None = None
    is_drawn: bool = False

    @property
    def voice(self) -> Language:
        return languages()[self.language]

    @property
    def is_by_rules(self) -> bool:
        return not (self.is_for_model or self.sql)


class Answered(BaseModel):
    question: str
    language: str
    sql: str
    request: Request | None  # if the rules read it


def case_of(state: State) -> Case:
    return Case.model_validate(state["case"])


def history_of(state: State) -> list[Answered]:
    return [Answered.model_validate(each) for each in state.get("history", [])]


def to_update(case: Case) -> Json:
    return {"case": case.model_dump(mode="json")}
