"""The events that only the analyst sends."""

from typing import Annotated, Literal

from langgraph.config import get_stream_writer
from pydantic import BaseModel, Field

from agent_graph.analyst.sql.results import Result
from agent_graph.events import Clarification, Done, Failure, TextDelta, Thinking


class Table(Result):
    event: Literal["table"] = "table"
    labels: list[str] = Field(description="The columns' names for people")
    cells: list[list[str]] = Field(description="The rows as people read them")
    csv: str = Field(description="The same rows, safe to open in a spreadsheet")


class Chart(Result):
    event: Literal["chart"] = "chart"
    title: str
    svg: str
    narrow_svg: str = Field(description="The same, laid out for a phone")


AnalystEvent = Annotated[
    Thinking | Table | Chart | TextDelta | Clarification | Failure | Done,
    Field(discriminator="event"),
]


def send(event: BaseModel) -> None:
    get_stream_writer()(event.model_dump(mode="json"))
