"""Lists a plan's needs, from the shopper's own list, a skill, or the model."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel, Field

from agent_graph.acts import MakePlan
from agent_graph.context import gateway_for
from agent_graph.events import Thinking
from agent_graph.grounding import is_plain_name
from agent_graph.llm.prompting import format_instructions, messages_for
from agent_graph.nodes.research import RESEARCHER, research_input
from agent_graph.plan import MOST_NEEDS, Need
from agent_graph.step import Step
from agent_graph.understanding.llm.form import Phrase
from agent_graph.understanding.llm.scene import Scene
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.tagger import spans_of
from shop.search.criteria import Criterion
from shop.search.vocabulary import Vocabulary


class Needs(BaseModel):
    """What the shopper needs."""

    essential: list[Phrase] = Field(max_length=MOST_NEEDS)
    optional: list[Phrase] = Field([], max_length=MOST_NEEDS)


class Listed(NamedTuple):
    needs: list[Need]
    triggers: Sequence[str] = ()  # the words that called for them


async def list_needs(step: Step, act: MakePlan) -> Listed:
    vocabulary = step.shop.vocabulary.last_read
    if act.goods:
        return Listed([Need(criteria=criteria) for criteria in act.goods])
    # The labels too, since a segmenter hides the 茶 in 喝茶.
    words = [act.request, *(c.label for c in act.search.criteria if not c.excluded)]
    skill, recipe = step.context.skills.recipe_for(", ".join(words)) or (None, None)
    step.emit(Thinking(stage="planning", skills=[skill.name] if skill else []))
    usual = Needs(essential=recipe.essential, optional=recipe.optional) if recipe else None
    gateway = step.context.gateway
    needs: list[Need] = []
    if gateway and (gateway.mcp_sources or not usual):
        needs = await _by_model(step, act, usual, skill.guidance if skill else "")
    if usual and not needs:
        needs = _read(usual, vocabulary)
    return Listed(needs, recipe.triggers if recipe else ())


async def _by_model(step: Step, act: MakePlan, usual: Needs | None, guidance: str) -> list[Need]:
    gateway, caller = gateway_for("planner", step.context)
    vocabulary = step.shop.vocabulary.last_read
    data = {"request": act.request, "shop": Scene(vocabulary, step.memory).described()["kinds"]}
    data |= {"usual": usual.model_dump()} if usual else {}
    if gateway.mcp_sources:
        messages = messages_for("scout", {"request": act.request})
        done = await RESEARCHER.ainvoke(research_input("planner", messages, [], act.supplied))
        data["passages"] = done["evidence"]
    messages = messages_for("plan", data, guidance, format_instructions(Needs))
    found = await gateway.structured(
        "advise", caller, messages, Needs, lambda needs: _read(needs, vocabulary) or None
    )
    return found or []


def _read(needs: Needs, vocabulary: Vocabulary) -> list[Need]:
    read = {
        phrase: Need(criteria=criteria, essential=phrase in needs.essential)
        for phrase in (*needs.essential, *needs.optional)
        if (criteria := _criteria(phrase, vocabulary))
    }
    return list(read.values())[:MOST_NEEDS]


def _criteria(phrase: str, vocabulary: Vocabulary) -> list[Criterion]:
    """A model's words reach the shopper as labels, so only plain names of goods pass."""
    found = criteria_in(spans_of(phrase, vocabulary), vocabulary)
    kinds = [
        c for c in found if c.facet == "kind" and all(map(is_plain_name, c.label.split(" / ")))
    ]
    wishes = [c for c in found if c.facet == "feature" and not c.excluded]
    chosen = [*kinds[:1], *(c for c in wishes if is_plain_name(c.label))] if kinds else []
    return [criterion.model_copy(update={"source": "inferred"}) for criterion in chosen]
