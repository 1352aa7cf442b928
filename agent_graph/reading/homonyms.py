"""Decides between the senses of a word by its neighbours."""

from collections.abc import Sequence

from agent_graph.reading.clauses import VERBS
from agent_graph.reading.spans import Span, any_has, at
from shop.catalog.vocabulary import Vocabulary

MOST_PIECES = 12  # 三块 is three pieces, and 三十块 thirty yuan


def settle_homonyms(spans: Sequence[Span], message: str, vocabulary: Vocabulary) -> None:
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        span.is_capitalised = (
            index > 0 and span.text.islower() and f" {span.text.title()}" in message
        )
        if span.named("option") and (before.has("in") or after.roles.get("facet") == "color"):
            # "In cream" is a colour, whatever else cream is.
            span.names, span.concepts = (
                span.named("option"),
                [c for c in span.concepts if c.role == "color"],
            )
        elif _is_product_word(span, before, after, vocabulary) or _is_brand(
            span, before, after, message
        ):
            span.roles, span.in_facts = {}, vocabulary.in_facts(span.text)
        elif span.has("which"):
            _settle_relative(span, before, after)
        elif span.has("position") and not _is_ordinal(span, before, after):
            span.roles = {"filler": ""}
        elif span.has("no") and before.text == after.text == ",":
            span.roles = {"no": "", "retract": ""}  # "four, no, two"
        elif (
            before.number is not None
            and span.shape == "han"
            and len(span.text) == 1
            and span.is_content
            and not (span.concepts or span.unit)
        ):
            span.roles = {"counter": "1"}  # measure words are too many to list
        elif span.has("emphatic") and after.has(*VERBS):
            _drop(span, "asks")  # "do cancel it"
        elif span.has("too") and span.has("also"):
            _drop(span, "also" if after.is_content or after.has("sort_hint") else "too")
        elif span.has("one") and before.has("bound", "count"):
            _drop(span, "one")
        elif span.has("currency") and span.has("counter"):
            is_bounded = any_has(spans[max(index - 3, 0) : index], "bound", "facet") or after.has(
                "bound_after"
            )
            _drop(
                span, "counter" if is_bounded or (before.number or 0) > MOST_PIECES else "currency"
            )
        elif len(span.text) == 1 and span.concept("material", "quality") and not span.is_kind:
            # Single characters turn up in all sorts of words: 起皮 is no leather.
            if not (after.is_kind or after.has("of_modifier") or before.has("not", "with")):
                span.concepts, span.names, span.in_facts = (), (), False


def _drop(span: Span, *roles: str) -> None:
    span.roles = {role: value for role, value in span.roles.items() if role not in roles}


def _settle_relative(span: Span, before: Span, after: Span) -> None:
    """ "A jacket that breathes" neither points at a product nor asks which."""
    if (before.is_relevant or before.has("anything", "one")) and not after.has("one"):
        _drop(span, "it", "which_one", "asks")
    else:
        _drop(span, "which", "opens_an_aside")


def _is_ordinal(span: Span, before: Span, after: Span) -> bool:
    """Not in "priciest first", "first, show me", "last week" or "has to last"."""
    if not span.has("also_an_adverb") or before.has("the", "my", "and", "or", "versus"):
        return not (span.has("also_an_adverb") and after.is_everyday and not after.is_relevant)
    is_pointer = after.has("one", "and", "or", "versus", "line", "to", "please") or after.is_kind
    is_object = before.has("add", "remove", "take", "compare", "of", "object_first", "into")
    is_alone = not before.text and not after.text
    return (
        is_pointer or is_object or is_alone or (after.number is not None and not before.has("to"))
    )


def _is_product_word(span: Span, before: Span, after: Span, vocabulary: Vocabulary) -> bool:
    if span.concept("good") and span.has("counter", "currency", "facet", "leading"):
        # 两包 is two packs and 50刀 fifty dollars, but 买个包 is a bag and 一把刀 a knife.
        is_figure = before.number is not None or after.number is not None
        return not (
            is_figure or (span.has("facet", "leading") and after.has("bound", "sort", "one"))
        )
    if span.has("cart") and span.has("also_a_noun"):
        return before.is_content or before.has("a", "occasion")  # a gift basket
    if span.has("size", "occasion") or span.is_content or span.shape != "word":
        return False
    # What this shop calls its goods is no grammar: "a filter", "a network switch".
    is_in_a_name = (
        before.is_relevant
        or before.has("a", "find", "want", "any")
        or not (before.text or after.text)
    )
    if span.named("category") or span.named("noun"):
        return is_in_a_name
    # Nor are "drop earrings" a command.
    is_noun = span.has("also_a_noun") and vocabulary.in_a_title(span.text)
    return is_noun and (is_in_a_name or after.is_kind)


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
