"""Decides between the senses of a word by its neighbours."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from agent_graph.roles import Role
from agent_graph.understanding.slots.spans import Span
from agent_graph.understanding.slots.verbs import VERBS
from shop.search.vocabulary import Vocabulary
from shop.text.spans import any_has, at

MOST_PIECES = 12


class Window(NamedTuple):
    span: Span
    before: Span
    after: Span
    lead: Sequence[Span]  # the few spans up to it


def settle_homonyms(spans: Sequence[Span], message: str, vocabulary: Vocabulary) -> None:
    for index, span in enumerate(spans):
        lead = spans[max(index - 3, 0) : index]
        word = Window(span, at(spans, index - 1), at(spans, index + 1), lead)
        span.is_capitalised = span.text.islower() and f" {span.text.title()}" in message
        if _is_product_word(word, vocabulary) or _is_brand(word, message):
            span.roles, span.in_facts = {}, vocabulary.in_facts(span.text)
        for settle in _SETTLERS:
            settle(word)


def _is_product_word(word: Window, vocabulary: Vocabulary) -> bool:
    span, before, after, _ = word
    if span.concept("good") and span.has("counter", "currency", "facet", "leading"):
        # 两包 is two packs and 50刀 fifty dollars, but 买个包 is a bag and 一把刀 a knife.
        is_figure = before.number is not None or after.number is not None
        is_bound = span.has("facet", "leading") and after.has("bound", "sort", "one")
        return not (is_figure or is_bound)
    if span.has("cart") and span.has("also_a_noun"):  # "a gift basket"
        return before.is_content or before.has("a", "occasion")
    if span.has("size", "occasion") or span.is_content or span.shape != "word":
        return False
    if span.has("asks") and after.has("filler"):  # "what dog food can he have?"
        return False
    is_alone = not (before.text or after.text)
    is_in_a_name = is_alone or before.is_relevant or before.has("a", "find", "want", "any")
    if span.named("category") or span.named("noun"):  # "a filter", "a network switch"
        return is_in_a_name
    is_modifier = span.has("also_a_noun") and vocabulary.in_a_title(span.text)  # "drop earrings"
    return is_modifier and (is_in_a_name or after.is_kind)


def _is_brand(word: Window, message: str) -> bool:
    span, before, after, _ = word
    brands = span.named("brand")
    if not (brands and span.roles) or before.has("my") or span.has("size"):
        return False
    if span.has("recipient"):  # "a Brother printer"
        return not before.has("for") and (after.is_content or not after.text)
    is_spelt_so = any(f" {brand.label} " in f"{message} " for brand in brands)  # "shoes by On"
    return is_spelt_so and not message.isupper()


def _drop(span: Span, *roles: Role) -> None:
    span.roles = {role: value for role, value in span.roles.items() if role not in roles}


def _option(word: Window) -> None:
    """In "a mug in cream", cream is a colour, whatever else it is."""
    span, before, after, _ = word
    if span.named("option") and (before.has("in") or after.roles.get("facet") == "color"):
        span.names = span.named("option")
        span.concepts = [concept for concept in span.concepts if concept.role == "color"]


def _relative_pronoun(word: Window) -> None:
    """In "a jacket that breathes", nothing is pointed at or asked."""
    span, before, after, _ = word
    if not span.has("which"):
        return
    if (before.is_relevant or before.has("anything", "one")) and not after.has("one"):
        _drop(span, "it", "which_one", "asks")
    else:
        _drop(span, "which", "opens_an_aside")


def _adverb(word: Window) -> None:
    """There is no position in "priciest first", "last week" or "it has to last"."""
    span, before, after, _ = word
    if not span.has("also_an_adverb"):
        return
    if before.has("the", "my", "and", "or", "versus"):
        is_position = after.is_relevant or not after.is_everyday
    else:
        is_position = (
            after.is_kind
            or after.has("one", "and", "or", "versus", "line", "to", "please")
            or before.has("add", "remove", "take", "compare", "of", "object_first", "into")
            or (after.number is not None and not before.has("to"))
            or not (before.text or after.text)
        )
    if not is_position:
        span.roles = {"filler": ""}


def _small_word(word: Window) -> None:
    span, before, after, lead = word
    if span.has("no") and before.text == after.text == ",":  # "four, no, two"
        span.roles = {"no": "", "retract": ""}
    elif (
        span.has("but") and any_has(lead[-2:], "any") and after.is_relevant
    ):  # "any brand but Sony"
        span.roles = {"not": "", "except": ""}
    elif span.has("no") and span.shape == "word" and not before.text and after.has("filler"):
        _drop(span, "not")  # "no I want the blue one" answers, and rules nothing out
    elif span.has("emphatic") and after.has(*VERBS):  # "do cancel it"
        _drop(span, "asks")
    elif span.has("too") and span.has("also"):  # "too heavy", "that one too"
        _drop(span, "also" if after.is_content or after.has("sort_hint") else "too")
    elif span.has("one") and before.has("bound", "count"):  # "under one kilo"
        _drop(span, "one")


def _measure_word(word: Window) -> None:
    span, before, after, lead = word
    if span.has("currency") and span.has("counter"):  # 三块 is three pieces, 三十块 thirty yuan
        is_bounded = any_has(lead, "bound", "facet") or after.has("bound_after")
        _drop(span, "counter" if is_bounded or (before.number or 0) > MOST_PIECES else "currency")
    elif before.number is not None and span.is_stray and not span.unit:  # too many to list
        span.roles = {"counter": "1"}


def _lone_character(word: Window) -> None:
    """One character turns up in all sorts of words: 起皮 is no leather."""
    span, before, after, _ = word
    if len(span.text) > 1 or span.is_kind or not span.concept("material", "quality"):
        return
    if not (after.is_kind or after.has("of_modifier") or before.has("not", "with")):
        span.concepts, span.names, span.in_facts = (), (), False


_SETTLERS: Sequence[Callable[[Window], None]] = (
    _option,
    _relative_pronoun,
    _adverb,
    _small_word,
    _measure_word,
    _lone_character,
)
