"""Reads the things that a message lists, and those that the shopper has already."""

from collections.abc import Sequence
from itertools import groupby

from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.spans import Span
from shop.search.criteria import Criterion
from shop.search.vocabulary import Vocabulary
from shop.text.spans import any_has


def goods_in(spans: Sequence[Span], vocabulary: Vocabulary) -> list[list[Criterion]]:
    """Each thing of a list, with its kind first: "a light tent, two mugs and a stove"."""
    items: list[list[Span]] = [[]]
    for span in spans:
        is_break = span.text in (",", ":") or span.has("and", "stop")
        items += [[]] * is_break
        items[-1] += [span] * (not is_break)
    things = (item for item in items if any_has(item[:1], "a") or any(s.is_kind for s in item))
    found = (criteria_in(item, vocabulary) for item in things)
    return [
        [c for c in criteria if c.facet != "price" and not c.excluded]
        for criteria in found
        if criteria and criteria[0].facet == "kind"
    ]


def owned_in(spans: Sequence[Span]) -> list[Span]:
    """The goods of "I already have a tent", "the tent is sorted" and 帐篷我有一顶了."""
    owned: list[Span] = []
    for _, run in groupby(spans, lambda s: s.text == "," or s.has("stop", "but", "want", "plan")):
        stretch = list(run)
        if (verb := _says_owned_at(stretch)) is None:
            continue
        after = stretch[verb:]
        said_of = after if any(span.concept("good") for span in after) else stretch[:verb]
        owned += [span for span in said_of if span.concept("good") or span.has("and")]
    return owned


def _says_owned_at(spans: Sequence[Span]) -> int | None:
    is_denied = any_has(spans, "dont", "nothing")
    roles = ("owns", "there_is") if any_has(spans, "completed") else ("owns",)
    return None if is_denied else next((i for i, s in enumerate(spans) if s.has(*roles)), None)
