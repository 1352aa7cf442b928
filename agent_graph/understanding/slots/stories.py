"""Takes the story out of a request: the 64 of "my dad is 64" is no budget."""

from collections.abc import Sequence
from dataclasses import replace

from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span
from shop.text.spans import NOTHING, at

REACH = 2  # spans between a number and a word that makes it a limit


def without_story(spans: Sequence[Span]) -> list[Span]:
    """With a blank in place of each word of it that could be taken for a criterion."""
    # What is ruled out stays so, since missing it could do harm. But not "no necklaces at all?".
    kept = {s for s in ruled_out(spans) if s.label and (s.concept("material") or not s.is_kind)}
    return [
        replace(span, is_negated=True) if span in kept else NOTHING if _is_told(spans, i) else span
        for i, span in enumerate(spans)
    ]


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
    return span.is_content and not (suits or span.has("size"))


def _sets_a_limit(span: Span) -> bool:
    bound = span.roles.get("bound") or span.roles.get("bound_after")
    return span.has("currency") or span.roles.get("facet") == "price" or bound in ("min", "max")
