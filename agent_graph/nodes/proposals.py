"""Words a write that needs a yes as a question, from the rows that it would change."""

from collections.abc import Sequence

from agent_graph.acts import CartEdit, CheckOut, EditCart, Reference, Remember, Write
from agent_graph.questions import Proposal, yes_or_no
from agent_graph.replies.voice import Voice
from shop.cart.carts import Edit
from shop.shop import Shop


async def question_about(write: Write, voice: Voice, shop: Shop) -> Proposal:
    match write:
        case EditCart():
            what = [await _edit_worded(edit, voice, shop) for edit in write.edits]
            question = voice.say("propose_edits", what=what)
        case Remember() if write.forget:
            question = voice.say("propose_forget", what=write.forget_values)
        case Remember():
            what = [voice.say(f"preference_{p.kind}", value=p.value) for p in write.preferences]
            question = voice.say("propose_remember", what=what)
        case CheckOut():
            question = voice.say("propose_checkout")
    return yes_or_no(question, write, voice)


def as_resolved(planned: Sequence[Edit]) -> EditCart:
    """The act that makes just these edits, whatever the shopper looks at before saying yes."""
    edits = [
        CartEdit(
            verb="change" if edit.action == "set" else edit.action,
            item=Reference(product_ids=[edit.product_id], variant_id=edit.variant_id),
            quantity=edit.quantity,
        )
        for edit in planned
    ]
    return EditCart(edits=edits)


async def _edit_worded(edit: CartEdit, voice: Voice, shop: Shop) -> str:
    [product] = await shop.products.by_ids(edit.item.product_ids, retired_too=True)
    chosen = {choice.name: choice.values[0] for choice in edit.item.choices}
    options = next((v.options for v in product.variants if v.id == edit.item.variant_id), chosen)
    item = voice.item(product.title, product.titles, options)
    is_whole_line = edit.verb == "remove" and edit.quantity is None
    line = item if is_whole_line else voice.say("line", item=item, quantity=edit.quantity or 1)
    return voice.say(f"propose_{edit.verb}", line=line)
