"""Reads which things of a plan are meant, and where one is to be moved."""

from collections.abc import Sequence
from typing import cast

from agent_graph.acts import EditPlan, Move, Reference
from agent_graph.language import grammar
from agent_graph.understanding.slots.counting import take_positions
from agent_graph.understanding.slots.references import references_in
from agent_graph.understanding.slots.spans import Span
from shop.text.atoms import exact_key
from shop.text.spans import any_has


def targets_in(spans: Sequence[Span]) -> list[Reference]:
    names = {span.text for span in spans if span.is_name or span.is_kind}
    return [
        reference
        for reference in references_in(spans)
        if reference.position or reference.product_ids or names & {w.label for w in reference.words}
    ]


def read_move(spans: Sequence[Span]) -> EditPlan | None:
    words = [
        span
        for span in spans
        if (span.shape != "mark" and not span.has("filler", "please")) or _way(span)
    ]
    ways = [(index, way) for index, span in enumerate(words) if (way := _way(span))]
    index, way = ways[-1] if ways else (0, None)
    is_implied = way in ("up", "down") and index >= len(words) - 2
    if not (any_has(spans, "move") or is_implied or (way == 1 and index == len(words) - 1)):
        is_exchange = any_has(spans, "change") and any_has(spans, "and")
        return (
            _moving(two, "exchange") if is_exchange and len(two := targets_in(spans)) == 2 else None
        )
    if way in ("before", "after"):
        both = [*_either_side(words[:index]), *targets_in(words[index + 1 :])]
        return _moving(both, way) if len(both) == 2 else None
    if way is not None and (index == len(words) - 1 or way in ("up", "down")):
        return _moving(targets_in([*words[:index], *words[index + 1 :]])[:1], way)
    positions, rest = take_positions(spans, bare_too=False)  # "move the tent to number 2"
    moved = [Reference(position=position) for position in positions[:-1]] or targets_in(rest)
    return _moving(moved[:1], positions[-1]) if positions else None


def _either_side(spans: Sequence[Span]) -> list[Reference]:
    """In 把帐篷放到背包前面, both things come before the word for "before"."""
    verb = next((index for index, span in enumerate(spans) if span.has("move")), 0)
    return [*targets_in(spans[:verb]), *targets_in(spans[verb:])]


def _way(span: Span) -> Move | None:
    """From the grammar itself, since "top" and "first" have been settled as other things."""
    way = grammar()[exact_key(span.text)].get("way")
    return None if way is None else cast(Move, way if way.isalpha() else int(way))


def _moving(targets: list[Reference], move: Move) -> EditPlan | None:
    return EditPlan(verb="move", targets=targets, move=move) if targets else None
