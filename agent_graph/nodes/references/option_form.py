"""Asks for all the sizes and colours that an act leaves open, in one form."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from agent_graph.acts import Reference
from agent_graph.events import Clarification, FormField
from agent_graph.nodes.references.products import slot_of
from agent_graph.questions import OpenItem, WhichOption
from agent_graph.replies.voice import Voice
from agent_graph.step import Step
from shop.catalog.products import Product, Variant, options_of


@dataclass
class Undecided:
    """A product with options still to be chosen."""

    product: Product
    reference: Reference
    names: list[str]  # of those options
    variants: list[Variant]  # that can still be chosen, all in stock
    errors: dict[str, str] = field(default_factory=dict)  # why an option's answer was refused


def ask_for_options(step: Step, undecided: Sequence[Undecided]) -> WhichOption:
    voice = step.voice
    items, fields, combinations = [], [], []
    for place, each in enumerate(undecided, 1):
        offered, product = options_of(each.variants), each.product
        options = {name: offered[name] for name in each.names}
        slot = slot_of(step, each.reference)
        item = OpenItem(slot=slot, product_id=product.id, place=place, options=options)
        labels = {name: _labels(values, voice) for name, values in options.items()}
        settled = {name: values[0] for name, values in offered.items() if name not in options}
        items.append(item)
        fields += [
            FormField(
                name=item.field_name(name),
                label=voice.term(name, is_name=True).capitalize(),
                group=voice.item(product.title, product.titles, settled),
                options=list(labels[name].values()),
                error=each.errors.get(name),
            )
            for name in options
        ]
        combinations += [
            {item.field_name(n): labels[n][v] for n, v in variant.options.items() if n in options}
            for variant in (each.variants if len(options) > 1 else [])
        ]
    prompt = Clarification(
        question=_question(undecided, voice),
        options=fields[0].options,
        fields=fields,
        combinations=combinations,
    )
    return WhichOption(prompt=prompt, act=step.act, items=items)


def _labels(values: Sequence[str], voice: Voice) -> dict[str, str]:
    """Values that would be translated alike keep the merchant's words."""
    labels = list(map(voice.term, values))
    return dict(zip(values, labels if len(set(labels)) == len(labels) else values, strict=True))


def _question(undecided: Sequence[Undecided], voice: Voice) -> str:
    def worded(reply: str, each: Undecided) -> str:
        names = [voice.term(name, is_name=True) for name in each.names]
        return voice.say(reply, name=names, title=each.product)

    if len(undecided) == 1:
        return worded("which_option", undecided[0])
    return voice.say("which_options", what=[worded("option_of", each) for each in undecided])
