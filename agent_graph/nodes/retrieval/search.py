"""Prepares a search, then shows its products, asks a question, or says why there are none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agent_graph.acts import Search
from agent_graph.events import CriteriaCard
from agent_graph.nodes.retrieval.anchors import anchors_of, topic_for
from agent_graph.nodes.retrieval.ingredients import report_all_left_out, say_what_was_left_out
from agent_graph.nodes.retrieval.narrowing import narrowing_question
from agent_graph.nodes.retrieval.needs import unless_bare
from agent_graph.nodes.retrieval.overview import what_is_sold
from agent_graph.nodes.retrieval.photos import with_description
from agent_graph.nodes.retrieval.reasons import search_evidence
from agent_graph.nodes.retrieval.requests import request_for, unsuitable_matches
from agent_graph.nodes.retrieval.results import (
    report_nothing,
    report_sold_out,
    report_unsuitable,
    show_products,
)
from agent_graph.nodes.retrieval.stories import with_helpful_kind
from agent_graph.nodes.retrieval.tool_node import tool_call
from agent_graph.nodes.retrieval.topics import (
    next_topic,
    remembered_criteria,
    with_exclusions,
    without_unmet,
)
from agent_graph.replies.goods import is_stray
from agent_graph.skills import Skill
from agent_graph.state import Topic
from agent_graph.step import Handover, Step
from shop.catalog.products import Product
from shop.recommend.findings import Findings
from shop.recommend.matching import SearchRequest
from shop.recommend.sold_out import find_sold_out
from shop.search.criteria import Criterion
from tools.catalog import search_products


@dataclass
class SearchProgress:
    act: Search
    topic: Topic
    request: SearchRequest
    remembered: list[Criterion]
    skills: Sequence[Skill]
    anchors: Sequence[Product]
    is_second_search: bool = False

    def hand_over(self) -> Handover:
        return Handover(self, [tool_call(search_products, request=self.request)])


async def prepare_search(step: Step, act: Search) -> Handover:
    act = await unless_bare(step, await with_description(step, act))
    act = await with_helpful_kind(step, act)
    anchors = await anchors_of(step, act)
    topic = topic_for(step, act, anchors)
    for rejected in anchors if act.relation == "rejected" else []:
        await step.shop.feedback.record(step.actor.shopper_id, rejected.id, "dislike")
    skills = _skills_for(step, topic)
    remembered = remembered_criteria(topic, await step.preferences())
    request = request_for(act, topic, remembered, anchors)
    return SearchProgress(act, topic, request, remembered, skills, anchors).hand_over()


async def present_search(step: Step, search: SearchProgress, findings: Findings) -> Handover | None:
    """Search once more if wishes from earlier messages rule everything out. Otherwise reply."""
    blocker = None if search.is_second_search else findings.blocker
    if blocker and (wider := _without_earlier_wishes(search.act, search.topic, blocker.criterion)):
        request = request_for(search.act, wider, search.remembered)
        return replace(search, topic=wider, request=request, is_second_search=True).hand_over()
    await _reply(step, search, findings)
    return None


async def _reply(step: Step, search: SearchProgress, findings: Findings) -> None:
    search = _with_chosen_kinds(step, search, findings)
    act, topic, request, skills = search.act, search.topic, search.request, search.skills
    earlier, step.memory.topic = step.memory.topic, topic
    _send_criteria(step, request, findings)
    if act.unapplied:
        step.say("unapplied", what=step.voice.listed(act.unapplied))
    if not (act.no_questions or act.relation or topic.image_id or topic.goes_with):
        step.question = await narrowing_question(step, findings, skills)
    if step.question and not (topic.criteria or topic.need or topic.occasions):
        step.say("overview", what=await what_is_sold(step, with_examples=True))
    step.memory.questions_in_a_row = step.memory.questions_in_a_row + 1 if step.question else 0
    if step.question:
        return
    findings.evidence = await search_evidence(step, request, findings.products)
    warner = await step.warner()
    unsuitable = await unsuitable_matches(step.shop, request, findings, step.message)
    step.warn(warning for product in unsuitable for warning in warner.warnings(product))
    if sold_out := await find_sold_out(step.shop, request, findings):
        await report_sold_out(step, list(map(warner.product, sold_out)))
        step.drop_acts_needing_results()
    elif findings.products:
        findings.products = list(map(warner.product, findings.products))
        is_new = topic.kind != earlier.kind
        show_products(step, act, search.anchors, request, findings, skills if is_new else [])
        step.memory.topic = without_unmet(topic, findings.unmet)
        if act.singles_out:
            step.memory.focus = step.memory.shown[:1]
    else:
        is_explained = report_all_left_out(step, findings)
        if unsuitable:
            report_unsuitable(step, findings, list(map(warner.product, unsuitable)))
        elif not is_explained:
            await report_nothing(step, act, search.anchors, request, findings)
        step.drop_acts_needing_results()
        if len(unsuitable) == 1:
            step.memory.focus, step.memory.subject = [unsuitable[0].id], "product"
        is_unsold = findings.blocker and findings.blocker.criterion.facet == "kind"
        if is_unsold or topic.goes_with or (findings.help and not topic.kind):
            earlier.criteria = with_exclusions(earlier.criteria, topic.criteria)
            step.memory.topic = earlier
    say_what_was_left_out(step, request, findings)


def _with_chosen_kinds(step: Step, search: SearchProgress, findings: Findings) -> SearchProgress:
    """The kinds chosen for a need join its criteria, so that follow-ups keep to them."""
    if search.topic.kind or not (findings.help and findings.help.goods):
        return search
    kinds = [goods.criterion(step.voice.language) for goods in findings.help.goods]
    topic = search.topic.model_copy(update={"criteria": [*kinds, *search.topic.criteria]})
    request = request_for(search.act, topic, search.remembered)
    return replace(search, topic=topic, request=request, skills=_skills_for(step, topic))


def _skills_for(step: Step, topic: Topic) -> Sequence[Skill]:
    words = (value for c in topic.criteria if c.facet != "option" for value in c.values)
    return step.choose_skills("retrieval", [*words, *topic.occasions])


def _without_earlier_wishes(act: Search, topic: Topic, blocking: Criterion) -> Topic | None:
    """The topic without wishes from earlier messages, or None if the message depends on them."""
    if act.relation or topic.image_id:
        return None
    # Exclusions are kept: only the shopper may lift one.
    alone = next_topic(Topic(criteria=[c for c in topic.criteria if c.excluded]), act)
    if blocking.facet == "price" and blocking not in alone.criteria and act.sort:
        return next_topic(topic, Search(lifted=[blocking]))  # "what's the cheapest, then?"
    # "Red jackets" after "jackets under $20" is a new request, if together they fit nothing.
    is_whole = alone.kind and act.scope == "refine" and blocking.facet != "kind"
    return alone if is_whole and len(alone.criteria) < len(topic.criteria) else None


def _send_criteria(step: Step, request: SearchRequest, findings: Findings) -> None:
    labelled = [
        criterion.model_copy(update={"label": step.voice.criterion(criterion, step.currency)})
        for criterion in request.criteria
    ]
    for criterion in labelled:
        if criterion.strength == "hint" and is_stray(criterion):
            criterion.label = ""  # so that it gets no chip
    asked = request.model_dump(include={"sort", "image_id"})
    step.emit(CriteriaCard(criteria=labelled, search_id=findings.search_id, **asked))
