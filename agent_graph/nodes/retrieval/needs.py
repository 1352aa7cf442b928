"""What a need says, where the shopper named no goods, and what is said of the goods that help."""

import asyncio
from collections.abc import Sequence
from itertools import groupby, pairwise

from agent_graph.acts import Search
from agent_graph.events import Clarification
from agent_graph.questions import WhatKind
from agent_graph.roles import Roles
from agent_graph.state import Topic
from agent_graph.step import Step
from agent_graph.understanding.slots.lists import owned_in
from agent_graph.understanding.slots.spans import Span, text_of
from agent_graph.understanding.slots.tagger import spans_of
from shop.catalog.products import Product
from shop.recommend.needs.helpful import Help
from shop.recommend.needs.telling import is_in_some_need, is_vague
from shop.search.criteria import Criterion
from shop.text.plurals import plural_of
from shop.text.spans import any_has, at

ADULT = 16  # below this, an age says what would suit
_FRAME: Roles = ("recipient", "occasion")


async def unless_bare(step: Step, act: Search) -> Search:
    """A gift goes by what is told of the person. With nothing told, it is a vague search."""
    topic = step.memory.topic
    goes_on = "gift" in topic.occasions and (act.is_need or act.scope == "answer")
    is_gift = goes_on or "gift" in act.occasions
    if not (act.is_need or (is_gift and _leaves_the_goods_open(act))):
        return act
    said = act.said or step.message
    spans = spans_of(said, step.shop.vocabulary.last_read)
    is_gift |= any(a.text in ("him", "her") and b.has("anything") for a, b in pairwise(spans))
    if not (is_gift or _is_for_someone(spans)):
        return act.model_copy(update={"is_need": any(map(_is_about_things, spans))})
    if not (told := await asyncio.to_thread(_telling_phrases, spans)):
        return act.model_copy(update={"is_need": False, "occasions": [*act.occasions, "gift"]})
    if not is_gift:  # without "my dad", "he can't sleep" would be a baby
        return act
    criteria = [c for c in act.criteria if act.is_need or _holds_for_any_gift(c)]
    changes = {"said": ", ".join(told), "is_need": True, "criteria": criteria}
    changes["occasions"] = [*act.occasions, "gift"]
    if goes_on and not (act.occasions or any_has(spans, "recipient")):  # "he's more into hiking"
        changes["criteria"] = [*_kept(topic, criteria), *criteria]
    return act.model_copy(update=changes)


def _leaves_the_goods_open(act: Search) -> bool:
    firm = (c for c in act.criteria if c.strength == "required" or c.facet == "kind")
    return not (act.relation or act.image_id) and all(map(_holds_for_any_gift, firm))


def _holds_for_any_gift(criterion: Criterion) -> bool:
    return criterion.excluded or criterion.facet in ("price", "audience")


def _kept(topic: Topic, new: Sequence[Criterion]) -> list[Criterion]:
    facets = {"price", "audience"} - {criterion.facet for criterion in new}
    return [criterion for criterion in topic.criteria if criterion.facet in facets]


def _is_about_things(span: Span) -> bool:
    return span.is_content and span.shape != "number" and not span.concept("audience")


def _is_for_someone(spans: Sequence[Span]) -> bool:
    """With no occasion named: "something for my dad", "my mum is hard to buy for"."""
    is_bare = all(is_vague(span.text) for span in spans if span.is_content)
    return any_has(spans, "recipient") and (is_bare or any_has(spans, "anything"))


def _telling_phrases(spans: Sequence[Span]) -> list[str]:
    """Without the recipient and their occasion, or every dad would get a watch."""
    owned, told = owned_in(spans), []
    for _, run in groupby(spans, lambda s: s.text in (",", "who") or s.has("stop", "and", "but")):
        phrase = list(run)
        if any(_tells(phrase, index) and span not in owned for index, span in enumerate(phrase)):
            is_framed = any_has(phrase, "recipient")
            told.append(text_of(s for s in phrase if not (is_framed and s.has(*_FRAME))))
    return told


def _tells(spans: Sequence[Span], index: int) -> bool:
    span = spans[index]
    if span.number is not None:
        is_an_age = at(spans, index + 1).text.startswith(("year", "yo", "岁"))
        is_an_age |= at(spans, index - 1).text.startswith(("turn", "age"))
        return is_an_age and span.number < ADULT
    if not _is_about_things(span) or span.is_stray or span.has(*_FRAME):
        return False
    if is_vague(span.text) and not span.is_good:
        return False
    return span.is_relevant or span.is_capitalised or is_in_some_need(span.text)


def which_kind(step: Step, found: Help) -> WhatKind:
    voice = step.voice
    kinds = [goods.criterion(voice.language) for goods in found.goods]
    options = [*(kind.label for kind in kinds), voice.say("dont_mind")]
    prompt = Clarification(question=voice.say("ask_need"), options=options)
    return WhatKind(prompt=prompt, criteria=kinds)


def say_what_helps(step: Step, found: Help, products: Sequence[Product]) -> None:
    shown, language = {product.id for product in products}, step.voice.language
    helping = [goods for goods in found.goods if shown & set(goods.product_ids)]
    # Goods of no known kind are called by a title, which would read oddly among kinds.
    names = [plural_of(goods.name_in(language)) for goods in helping if goods.is_of_a_known_kind]
    names = names or [goods.name_in(language) for goods in helping]
    # "Watches" says "sports watches" too.
    names = [name for name in names if not any(name.endswith(n) for n in {*names} - {name})]
    step.say("may_help" if found.is_sure else "might_help", what=list(dict.fromkeys(names)))


def say_nothing_helps(step: Step, found: Help) -> None:
    if found.lacking:
        step.say("found_no", what=plural_of(found.lacking.name_in(step.voice.language)))
    step.say("nothing_helps")
