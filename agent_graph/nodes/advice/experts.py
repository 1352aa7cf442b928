"""Which experts a case calls for, and the subgraph that each of them runs."""

from collections.abc import Callable
from typing import Any

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from typing_extensions import TypedDict

from agent_graph.acts import Advise
from agent_graph.context import Context
from agent_graph.events import Thinking
from agent_graph.llm.mcp_sources import McpSourceError
from agent_graph.llm.prompting import messages_for, prompts
from agent_graph.nodes.advice.case import describe_case
from agent_graph.nodes.research import RESEARCHER, research_input
from agent_graph.nodes.stopping import unless_stopped_or_failed
from agent_graph.replies.voice import Voice
from agent_graph.state import Json, State
from agent_graph.step import as_json


def _rules_something_out(case: Advise) -> bool:
    return any(criterion.excluded and criterion.facet == "feature" for criterion in case.criteria)


# Each has its prompt in `llm/prompts/experts/`.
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


class Expert(Brief):
    assignment: Any  # the researcher's input
    findings: list[Json]  # its one finding, which the main graph adds to the others


def briefs_for(state: State) -> list[Brief]:
    act = Advise.model_validate(state["agenda"][0])
    case = describe_case(act, Voice(state["speaking"]))
    chosen = (name for name, is_called_for in EXPERTS.items() if is_called_for(act))
    return [Brief(expert=e, case=case, skills=act.skills, supplied=act.supplied) for e in chosen]


async def instruct(state: Expert, *, runtime: Runtime[Context]) -> Json:
    name, case = state["expert"], state["case"]
    runtime.stream_writer(as_json(Thinking(stage="experts", skills=state["skills"])))
    skills = (s for key, s in runtime.context.skills.by_name.items() if key in state["skills"])
    guidance = [prompts()[f"experts/{name}"], *(skill.guidance for skill in skills)]
    messages = messages_for("expert", {"case": case}, *guidance)
    ids = [product["id"] for product in case["products"]]
    return {"assignment": research_input(f"expert:{name}", messages, ids, state["supplied"])}


async def research(state: Expert, *, runtime: Runtime[Context]) -> Json:
    finding: Json = {"expert": state["expert"], "text": "", "evidence": [], "failed": None}
    if runtime.context.gateway:  # a thread may be resumed after the model was turned off
        work = RESEARCHER.ainvoke(state["assignment"])
        try:
            if done := await unless_stopped_or_failed(work, runtime.context):
                finding |= {"text": done["messages"][-1].text, "evidence": done["evidence"]}
        except McpSourceError as error:
            finding["failed"] = error.source
    return {"findings": [finding]}


EXPERT = (
    StateGraph(Expert, Context, input_schema=Brief)
    .add_sequence([instruct, research])
    .add_edge(START, "instruct")
    .compile(name="expert")
)
