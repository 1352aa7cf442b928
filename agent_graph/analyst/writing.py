"""Has a language model write a query."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from agent_graph.analyst.periods import today
from agent_graph.analyst.records import load_names
from agent_graph.analyst.repairs import Repair
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.skills import skills
from agent_graph.analyst.state import Answered, Case
from agent_graph.llm.calls import Caller
from agent_graph.llm.gateway import Gateway
from agent_graph.llm.prompting import format_instructions, messages_for
from shop.infra.database.pool import Database
from shop.text.safe import Text

NAMES_SHOWN = 40  # of each dimension


class Draft(BaseModel):
    sql: Text | None = None
    question: Text | None = Field(None, max_length=300)
    options: list[Text] = Field([], max_length=5)


async def write_query(
    gateway: Gateway,
    caller: Caller,
    database: Database,
    case: Case,
    history: Sequence[Answered],
    repairs: Sequence[Repair],
) -> Draft | None:
    """Returns None if the model fails. It sees catalogue names and errors, but never a result."""
    data = {
        "model": semantics().model_dump(exclude_defaults=True),
        "names": await load_names(database, NAMES_SHOWN),
        "today": str(today()),
        "earlier": [each.model_dump(include={"question", "sql"}) for each in history],
        "repairs": [repair.model_dump() for repair in repairs],
        "failures": [failure.model_dump() for failure in case.failures],
        "question": case.question,
    }
    guidance = (skills()[name].guidance for name in case.skills)
    messages = messages_for("analyse", data, *guidance, format_instructions(Draft))
    return await gateway.structured(
        "advise", caller, messages, Draft, lambda form: form if form.sql or form.question else None
    )
