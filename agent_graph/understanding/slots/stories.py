"""Takes the story out of a request: the 64 of "my dad is 64" is no budget."""

from collections.abc import Sequence
from dataclasses import replace

from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span
from shop.recommend.labels import may_have_ingredients
from shop.text.ingredients.families import ingredient_called
from shop.text.ingredients.patterns import has_wording
from shop.text.spans import NOTHING, any_has, at

REACH = 2  # spans between a number and a word that makes it a limit


def without_story(spans: Sequence[Span]) -> list[Span]:
    """With a blank in place of each word of it that could be taken for a criterion."""
    negated = [span for span in ruled_out(spans) if span.label]
    kept = {span for span in negated if _stays_ruled_out(spans, spans.index(span))}
    told = {span for i, span in enumerate(spans) if _is_told(spans, i)}
    told |= {span for span in negated if span.label != "goods"}
    return [
        replace(span, is_negated=True) if span in kept else NOTHING if span in told else span
        for span in spans
    ]


def _stays_ruled_out(spans: Sequence[Span], index: int) -> bool:
    """What could do harm does, whatever its label. "No red ones?" only asks after them."""
    span, ending = spans[index], spans[index + 1 : index + 1 + REACH]
    if span.is_negated or ingredient_called(span.text) or at(spans, index - 1).has("except"):
        return True
    if span.in_facts and any(s.is_content and may_have_ingredients(s.text) for s in spans):
        return True  # it may be an ingredient that only this shop's listings name
    if any(has_wording(name.owner, "list") for name in span.named("value")):
        return True
    if span.label == "condition":
        return not any_has(ending, "question_mark", "question_particle")
    is_plain = span.concept("material", "color", "brand", "feature") or span.named("brand")
    return bool(is_plain) or span.label == "excluded"


def _is_told(spans: Sequence[Span], index: int) -> bool:
    span = spans[index]
    if span.label != "story" or span.is_negated:
        return False
    if span.number is not None:
        return not any(map(_sets_a_limit, spans[max(index - REACH, 0) : index + REACH + 1]))
    if span.unit and at(spans, index - 1).number is not None:
        return _is_told(spans, index - 1)
    # "My skin gets oily" is worth heeding where listings have "Skin type: Oily".
    suits = span.named("value") and span.concept("quality") and not span.named("option")
    is_alone = all(at(spans, index + side).shape == "mark" for side in (-1, 1))
    is_chosen = span.has("size") or (is_alone and span.concepts)  # "women's, black, under 50"
    return span.is_content and not (suits or is_chosen)


def _sets_a_limit(span: Span) -> bool:
    bound = span.roles.get("bound") or span.roles.get("bound_after")
    return span.has("currency") or span.roles.get("facet") == "price" or bound in ("min", "max")
