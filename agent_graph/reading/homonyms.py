"""Decides between the senses of a word by its neighbours."""

from collections.abc import Sequence

from agent_graph.reading.spans import Span, at
from shop.catalog.vocabulary import Vocabulary


def settle_homonyms(spans: Sequence[Span], message: str, vocabulary: Vocabulary) -> None:
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        if _is_product_word(span, before, after, vocabulary) or _is_brand(
            span, before, after, message
        ):
            span.roles = {}
        elif span.has("which"):
            # "A jacket that breathes" neither points at a product nor asks which.
            is_relative = (before.is_content or before.has("anything", "one")) and not after.has(
                "one"
            )
            _drop(
                span, *(("it", "which_one", "asks") if is_relative else ("which", "opens_an_aside"))
            )
        elif span.has("one") and before.has("bound", "count"):
            _drop(span, "one")


def _drop(span: Span, *roles: str) -> None:
    span.roles = {role: value for role, value in span.roles.items() if role not in roles}


def _is_product_word(span: Span, before: Span, after: Span, vocabulary: Vocabulary) -> bool:
    if span.concept("good") and span.has("counter", "currency", "facet", "leading"):
        # 两包 is two packs and 50刀 fifty dollars, but 买个包 is a bag and 一把刀 a knife.
        is_figure = (
            before.number is not None or after.number is not None or after.has("bound", "sort")
        )
        return not is_figure
    # "Drop earrings" and "a network switch" are no commands.
    is_in_a_name = after.is_kind or before.is_content or before.has("a", "find")
    is_noun = span.has("also_a_noun") and not span.has("size", "occasion")
    return is_noun and is_in_a_name and vocabulary.in_facts(span.text)


def _is_brand(span: Span, before: Span, after: Span, message: str) -> bool:
    """ "A Brother printer" is not for a brother, and "On" with a capital is a brand."""
    if not span.roles or before.has("my") or span.has("size"):
        return False
    return any(
        not before.has("for") and (after.is_content or not after.text)
        if span.has("recipient")
        else f" {brand.label} " in f"{message} " and not message.isupper()
        for brand in span.named("brand")
    )
