"""What is said and asked about a need, for which the shopper named no goods."""

from collections.abc import Sequence

from agent_graph.acts import Search
from agent_graph.events import Clarification
from agent_graph.questions import WhatKind
from agent_graph.step import Step
from agent_graph.understanding.slots.tagger import spans_of
from shop.catalog.products import Product
from shop.recommend.needs.helpful import Help


def unless_bare(step: Step, act: Search) -> Search:
    """With only "a gift for my mum" to go on, the search is a vague one, to be narrowed."""
    if not act.is_need:
        return act
    spans = spans_of(act.said, step.shop.vocabulary.last_read)
    says_more = any(
        span.is_content and span.shape != "number" and not span.concept("audience")
        for span in spans
    )
    return act.model_copy(update={"is_need": says_more})


def which_kind(step: Step, found: Help) -> WhatKind:
    voice = step.voice
    kinds = [goods.criterion(voice.language) for goods in found.goods]
    options = [*(kind.label for kind in kinds), voice.say("dont_mind")]
    question = voice.prose([*_lack(step, found), voice.say("ask_need")])
    return WhatKind(prompt=Clarification(question=question, options=options), criteria=kinds)


def say_what_helps(step: Step, found: Help, products: Sequence[Product]) -> None:
    shown = {product.id for product in products}
    names = [g.name_in(step.voice.language) for g in found.goods if shown & set(g.product_ids)]
    step.say_text(step.voice.prose([*_lack(step, found), step.voice.say("may_help", what=names)]))


def say_nothing_helps(step: Step, found: Help) -> None:
    step.say_text(step.voice.prose([*_lack(step, found), step.voice.say("nothing_helps")]))


def _lack(step: Step, found: Help) -> list[str]:
    voice, lacking = step.voice, found.lacking
    return [voice.say("found_no", what=lacking.name_in(voice.language))] if lacking else []
