"""The nodes before and after `retrieval`."""

from agent_graph.acts import Ask, Search
from agent_graph.nodes.retrieval.details import AskProgress, prepare_answer, present_answer
from agent_graph.nodes.retrieval.search import SearchProgress, prepare_search, present_search
from agent_graph.nodes.retrieval.tool_node import tool_results
from agent_graph.step import Handover, Step, handles_act


@handles_act
async def prepare_retrieval(step: Step, act: Search | Ask) -> Handover:
    """Turn the act into a tool call."""
    return await (prepare_answer(step, act) if isinstance(act, Ask) else prepare_search(step, act))


@handles_act
async def present_results(step: Step, progress: SearchProgress | AskProgress) -> Handover | None:
    """Make cards and a reply of the tool's result, or make another call."""
    if isinstance(progress, AskProgress):
        await present_answer(step, progress, tool_results(step))
        return None
    [result] = tool_results(step)
    return await present_search(step, progress, result)
