"""Reads the things that a message lists, and those that the shopper has already."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.counting import LONGEST_LIST, take_positions
from agent_graph.understanding.slots.spans import Span
from shop.search.criteria import Criterion
from shop.search.vocabulary import Vocabulary
from shop.text.spans import any_has, at


class Listed(NamedTuple):
    goods: list[list[Criterion]]  # each with its kind first
    quantities: dict[str, int]  # by the label of the kind


def goods_in(spans: Sequence[Span], vocabulary: Vocabulary) -> Listed:
    """Each thing of a list: "a light tent, two mugs and a stove"."""
    listed = Listed([], {})
    for _, run in groupby(spans, lambda s: s.text in (",", ":") or s.has("and", "add", "stop")):
        quantity, item = take_count(list(run))
        is_a_thing = any_has(item[:1], "a") or any(span.is_kind for span in item)
        if is_a_thing and (found := criteria_in(item, vocabulary)) and found[0].facet == "kind":
            listed.goods.append([c for c in found if c.facet != "price" and not c.excluded])
            listed.quantities.update({found[0].label: quantity} if quantity else {})
    return listed


def take_count(spans: Sequence[Span]) -> tuple[int | None, list[Span]]:
    """A number that counts goods, unlike those of "a three day tent" and "item 2"."""
    for index, span in enumerate(unplaced := take_positions(spans, bare_too=False)[1]):
        count = span.number or int(span.roles.get("count") or 0)
        # 换一个 (swap it for one) counts nothing.
        if count not in range(1 if any_has(spans, "only") else 2, LONGEST_LIST + 1):
            continue
        before, after = at(spans, index - 1), at(spans, index + 1)
        rest = [s for s in unplaced[index + 1 :] if not s.has("counter", "of", "more", "times")]
        phrase = list(takewhile(lambda word: word.is_content, rest))
        is_marked = after.has("counter", "times") or before.has("times", "to", "it", "only")
        goods = [word for word in phrase if word.is_kind and (is_marked or word.text[-1] == "s")]
        is_a_measure = after.unit or after.has("people", "currency") or before.has("currency")
        if (goods or (is_marked and not phrase)) and not is_a_measure:
            return int(count), [s for s in spans if s is not span and not s.has("times")]
    return None, list(spans)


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
