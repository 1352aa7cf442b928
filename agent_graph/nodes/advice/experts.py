"""Which experts a case calls for, and what each is told."""

from collections.abc import Callable

from typing_extensions import TypedDict

from agent_graph.acts import Advise
from agent_graph.nodes.advice.case import described
from agent_graph.replies.voice import Voice
from agent_graph.state import Json, State


def _rules_something_out(case: Advise) -> bool:
    return any(criterion.excluded and criterion.facet == "feature" for criterion in case.criteria)


# Each has its charter in `llm/prompts/experts/`.
EXPERTS: dict[str, Callable[[Advise], bool]] = {
    "fit": lambda case: True,
    "reviews": lambda case: any(product.review_count for product in case.candidates),
    "value": lambda case: len({p.price for p in case.candidates if p.price}) > 1,
    "safety": lambda case: case.needs_care or _rules_something_out(case),
}


class Brief(TypedDict):
    expert: str
    case: Json
    skills: list[str]
    supplied: dict[str, str]


def briefs_for(state: State) -> list[Brief]:
    act = Advise.model_validate(state["agenda"][0])
    case = described(act, Voice(state["speaking"]))
    chosen = (name for name, is_called_for in EXPERTS.items() if is_called_for(act))
    return [Brief(expert=e, case=case, skills=act.skills, supplied=act.supplied) for e in chosen]
