"""Asks before showing products, but only while it is unclear what kind of product is wanted."""

from collections.abc import Sequence

from agent_graph.events import Clarification
from agent_graph.nodes.retrieval.needs import which_kind
from agent_graph.nodes.retrieval.overview import category_name
from agent_graph.questions import WhatKind
from agent_graph.skills import Skill, in_language
from agent_graph.state import Topic
from agent_graph.step import Step
from shop.recommend.findings import Findings
from shop.search.splits import best_split

MOST_QUESTIONS_IN_A_ROW = 2


async def narrowing_question(
    step: Step, findings: Findings, skills: Sequence[Skill]
) -> WhatKind | None:
    memory, voice = step.memory, step.voice
    if findings.help:
        is_unsure = findings.products and not findings.help.is_sure
        return (
            which_kind(step, findings.help) if is_unsure and not memory.questions_in_a_row else None
        )
    if memory.topic.need:
        return None
    if findings.matches <= len(findings.products) or not _is_vague(memory.topic, findings):
        return None
    if memory.questions_in_a_row >= MOST_QUESTIONS_IN_A_ROW:
        return None
    worded = {question.about: question.text for skill in skills for question in skill.questions}
    split = await best_split(step.shop.database, findings.conditions, list(worded))
    if split is None:
        return None
    if split.name in worded:
        question = in_language(worded[split.name], voice.language)
    elif split.facet == "brand":
        question = voice.say("ask_brand")
    elif "gift" in memory.topic.occasions and not memory.questions_in_a_row:
        question = voice.say("ask_interests")
    else:
        question = voice.say("ask_narrower" if memory.questions_in_a_row else "ask_kind")
    # "For men" leaves the Men category among the matches, but is not offered twice.
    given = [criterion.values for criterion in memory.topic.criteria]
    offered = (split.criterion(value, category_name(voice, value)) for value in split.values)
    criteria = [criterion for criterion in offered if criterion.values not in given]
    options = [*(criterion.label for criterion in criteria), voice.say("dont_mind")]
    return WhatKind(prompt=Clarification(question=question, options=options), criteria=criteria)


def _is_vague(topic: Topic, findings: Findings) -> bool:
    """A budget, a colour or whom it is for does not say what it is."""
    if any(criterion.facet == "promotion" for criterion in topic.criteria):
        return False
    return topic.sort == "relevance" and not any(
        criterion.facet in ("kind", "brand", "feature", "measure")
        and not criterion.excluded
        and criterion not in findings.unmet
        and (criterion.strength != "hint" or len(topic.criteria) > 1)
        for criterion in topic.criteria
    )
