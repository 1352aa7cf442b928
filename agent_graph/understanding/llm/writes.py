"""Builds the write that a model proposes, from products and figures that the message names."""

from collections.abc import Sequence

from agent_graph.acts import CartEdit, CheckOut, EditCart, Reference, Remember, Write
from agent_graph.understanding.llm.evidence import Evidence
from agent_graph.understanding.llm.form import Request
from agent_graph.understanding.slots.spans import without_titles
from agent_graph.understanding.write_gate import may_propose
from shop.text.atoms import key_of
from tools.preferences import Preference

CART_VERBS = ("add", "remove", "set_quantity")
WRITING_VERBS = (*CART_VERBS, "check_out", "remember_allergy", "remember_size")


def proposed_write(requests: Sequence[Request], evidence: Evidence) -> Write | None:
    """At most one write, so that a yes can only mean one thing."""
    write = _write(requests, evidence)
    return write if write and may_propose(write, evidence.spans) else None


def _write(requests: Sequence[Request], evidence: Evidence) -> Write | None:
    if edits := [_edits(request, evidence) for request in requests if request.do in CART_VERBS]:
        # All or nothing: half of "swap this for that" is not what was asked.
        return EditCart(edits=[edit for group in edits for edit in group]) if all(edits) else None
    if preferences := [found for request in requests for found in _preferences(request, evidence)]:
        return Remember(preferences=preferences)
    checks_out = evidence.scene.held and any(request.do == "check_out" for request in requests)
    return CheckOut() if checks_out else None


def _edits(request: Request, evidence: Evidence) -> list[CartEdit]:
    picks, quantity = evidence.picks(request.products) or [], evidence.quantity(request.quantity)
    # Models write 1 where no number was said.
    if quantity is None and request.quantity not in (None, 1):
        return []
    if request.do == "add":
        choices = evidence.choices if len(picks) == 1 else []
        items = [Reference(product_ids=[pick.product.id], choices=choices) for pick in picks]
        return [CartEdit(verb="add", item=item, quantity=quantity) for item in items]
    held = {line.product.id for line in evidence.scene.held}
    is_removal = request.do == "remove"
    if not (held.issuperset(pick.product.id for pick in picks) and (is_removal or quantity)):
        return []
    return [
        CartEdit(
            verb="remove" if is_removal else "change",
            item=Reference(product_ids=[pick.product.id], variant_id=pick.key[1]),
            quantity=quantity,
        )
        for pick in picks
    ]


def _preferences(request: Request, evidence: Evidence) -> list[Preference]:
    """The value is the shopper's word, which the model only picks out."""
    keys = set(map(key_of, request.words))
    if request.do == "remember_size":
        sizes = (size for size in evidence.sizes if not keys.isdisjoint(map(key_of, size.values)))
        return [Preference(kind="size", value=size.values[0].upper()) for size in sizes]
    return [
        Preference(kind="allergy", value=span.text[:100])
        for span in without_titles(evidence.spans)
        if request.do == "remember_allergy" and span.is_content
        if not keys.isdisjoint(map(key_of, (span.text, *span.translations)))
    ]
