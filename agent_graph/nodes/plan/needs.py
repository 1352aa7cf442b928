"""Lists a plan's needs, from the shopper's own list, a skill, the model or general knowledge."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from agent_graph.acts import MakePlan
from agent_graph.context import gateway_for
from agent_graph.events import Thinking
from agent_graph.grounding import is_plain_name
from agent_graph.llm.prompting import format_instructions, messages_for
from agent_graph.nodes.plan.fit import same_kind
from agent_graph.nodes.plan.purposes import Purpose, recipe_for
from agent_graph.nodes.research import RESEARCHER, research_input
from agent_graph.plan import MOST_NEEDS, Need
from agent_graph.skills import Skills
from agent_graph.step import Step
from agent_graph.understanding.llm.form import Phrase
from agent_graph.understanding.llm.scene import Scene
from agent_graph.understanding.slots.amounts import take_amounts
from agent_graph.understanding.slots.tagger import spans_of
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import key_of
from shop.text.glossary import glossary


class Needs(BaseModel):
    """What the shopper needs."""

    essential: list[Phrase] = Field(max_length=MOST_NEEDS)
    optional: list[Phrase] = Field([], max_length=MOST_NEEDS)


class Listed(NamedTuple):
    needs: list[Need]
    triggers: Sequence[str] = ()  # the words that called for them


async def list_needs(step: Step, act: MakePlan) -> Listed:
    own = [Need(criteria=c, stated_quantity=act.quantities.get(c[0].label)) for c in act.goods]
    needs, triggers = Listed([]) if len(own) > 1 else await _for_the_purpose(step, act)
    for need in own:  # "camping gear, with four sleeping bags"
        usual = next((n for n in needs if same_kind(n.kind, need.kind)), None)
        if usual and len(own) == 1:
            usual.stated_quantity, usual.essential = need.stated_quantity, True
        else:
            needs.append(need)
    for need in needs:
        need.use = need.use or use_of(need.criteria, step.context.skills)
    kept = sorted(needs, key=lambda need: need not in own)[:MOST_NEEDS]
    return Listed([need for need in needs if need in kept], triggers)


def use_of(criteria: Sequence[Criterion], skills: Skills) -> Literal["per_person", "shared"] | None:
    labels = (c.label for c in reversed(criteria) if c.facet in ("kind", "feature"))
    name, *_ = " ".join(labels).split(" / ")

    def is_among(phrases: Iterable[str]) -> bool:
        return says(name, [w for phrase in phrases for w in glossary().wordings(phrase)])

    if is_among(phrase for skill in skills.by_name.values() for phrase in skill.per_person):
        return "per_person"
    return "shared" if is_among(p for s in skills.by_name.values() for p in s.shared) else None


async def _for_the_purpose(step: Step, act: MakePlan) -> Listed:
    vocabulary = step.shop.vocabulary.last_read
    skill, recipe = await recipe_for(act, step.context.skills, step.shop.encoders) or (None, None)
    step.emit(Thinking(stage="planning", skills=[skill.name] if skill else []))
    usual = Needs(essential=recipe.essential, optional=recipe.optional) if recipe else None
    gateway = step.context.gateway
    needs: list[Need] = []
    if gateway and (gateway.mcp_sources or not usual):
        needs = await _by_model(step, act, usual, skill.guidance if skill else "")
    if not (needs or usual) and act.is_explicit:
        purpose = await Purpose.read(act.purpose, step.shop.encoders)
        usual = Needs(essential=[], optional=purpose.helpful_kinds() if purpose else [])
    if usual and not needs:
        needs = needs_of(usual, vocabulary)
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
    """A model's words reach the shopper as labels, so only plain names of goods pass."""
    read = needs_of(needs, vocabulary)
    return [need for need in read if _is_plain(need)]


def _is_plain(need: Need) -> bool:
    names = (name for criterion in need.criteria for name in criterion.label.split(" / "))
    return not need.names and all(map(is_plain_name, names))


def needs_of(needs: Needs, vocabulary: Vocabulary) -> list[Need]:
    read = []
    for phrase in dict.fromkeys((*needs.essential, *needs.optional)):
        words, _, chinese = map(str.strip, phrase.partition("|"))
        criteria = [
            c.model_copy(update={"source": "inferred"}) for c in _criteria(words, vocabulary)
        ]
        read.append(need := Need(criteria=criteria, essential=phrase in needs.essential))
        if chinese:
            need.names = {"zh": chinese}
            if not glossary().concept(key_of(chinese)):  # for a Chinese catalogue
                need.kind.values.append(chinese)
    return read[:MOST_NEEDS]


def _criteria(phrase: str, vocabulary: Vocabulary) -> list[Criterion]:
    """The kind, each word before it, and a preferred size: "hiking backpack over 40 L"."""
    spans = spans_of(phrase, vocabulary)
    sizes, rest = take_amounts(spans, vocabulary.currency)
    words = list(takewhile(lambda span: span.is_content or span.has("or"), rest))
    first_or = next((at for at, span in enumerate(words) if span.has("or")), len(words))
    kinds = [span for span in words[first_or - 1 :] if span.is_content]
    if not (
        kinds and (kinds[0].is_good or all(span.is_content or span.has("or") for span in rest))
    ):
        names = phrase.split(" or ")  # such as "pour-over", which has a function word
        return [Criterion(facet="kind", values=names, label=" / ".join(names))]
    values = [value for span in kinds for value in (*span.translations, span.text)]
    label = phrase if len(spans) == 1 else " / ".join(span.text for span in kinds)
    kind = Criterion(facet="kind", values=values, label=label)
    wishes = [
        Criterion(facet="feature", values=[*span.translations, span.text], label=span.text)
        for span in words[: first_or - 1]
    ]
    wishes += [size for size in sizes if size.facet == "measure"]
    return [kind, *(wish.model_copy(update={"strength": "preferred"}) for wish in wishes)]
