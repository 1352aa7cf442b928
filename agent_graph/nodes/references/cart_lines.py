"""Turns a reference into lines of the cart."""

from collections.abc import Sequence

from agent_graph.acts import Reference
from agent_graph.nodes.references.products import only_one, picks_of
from agent_graph.step import Step
from agent_graph.understanding.picks import Pick, at_position, fitting


async def lines_meant(step: Step, reference: Reference, lines: Sequence[Pick]) -> list[Pick]:
    if not lines:
        raise step.give_up("cart_empty")
    memory = step.memory
    if reference.position:
        found = await _line_at(step, reference, reference.position, lines)
    elif reference.among == "others":
        found = [line for line in fitting(lines, reference) if line.key not in memory.lines]
    else:
        found = fitting(lines, reference)
    if not reference.identifies and not reference.choices:
        spoken_of = [line for line in found if line.product.id in memory.focus]
        if memory.focus and memory.subject != "cart" and not spoken_of:
            raise step.give_up("not_in_cart")
        mentioned = [line for line in spoken_of if line.key in memory.lines]
        in_view = [line for line in spoken_of if line.key == memory.variant_in_view]
        found = mentioned or in_view or spoken_of or found
    if not found:
        raise step.give_up("not_in_cart")
    is_plural = reference.how_many == "all" or (reference.how_many == "both" and len(found) == 2)
    is_plural |= reference.how_many == "them" and all(line.key in memory.lines for line in found)
    return found if is_plural else [only_one(step, reference, found)]


async def _line_at(
    step: Step, reference: Reference, position: int, lines: Sequence[Pick]
) -> list[Pick]:
    """A place is that of a card, if that card is in the cart, and otherwise that of a line."""
    candidates = fitting(lines, reference)
    if reference.among != "cart" and not step.memory.cart_listed:
        shown = fitting(await picks_of(step, step.memory.shown, retired_too=True), reference)
        for card in at_position(shown, position):
            held = [line for line in candidates if line.product.id == card.product.id]
            if held:
                return fitting(held, Reference(choices=reference.choices))
    return at_position(candidates, position)
