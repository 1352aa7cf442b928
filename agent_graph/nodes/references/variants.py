"""Picks a product's variant. An option that is left open becomes a question."""

from collections.abc import Sequence

from agent_graph.acts import Choice, Reference
from agent_graph.events import Clarification
from agent_graph.nodes.references.products import slot_of
from agent_graph.questions import WhichOption
from agent_graph.step import Step, StopAct
from agent_graph.understanding.picks import option_for, variants_with
from shop.catalog.products import Product, Variant, options_of
from shop.search.passages import says


def narrowed_variants(step: Step, product: Product, choices: Sequence[Choice]) -> list[Variant]:
    variants = product.variants
    for choice in choices:
        if not (remaining := variants_with(product, variants, choice)):
            name, wanted = option_for(product, choice), step.voice.term(choice.values[0])
            on_offer = options_of([variant for variant in variants if variant.in_stock])
            if name not in on_offer:
                raise step.give_up("no_such_option", title=product, wanted=wanted)
            available = [step.voice.term(value) for value in on_offer[name]]
            raise step.give_up("not_in_option", title=product, wanted=wanted, available=available)
        variants = remaining
    return variants


def one_variant(
    step: Step, product: Product, reference: Reference, like: Variant | None = None
) -> Variant:
    """Options that were not named are those of `like` or of the variant in view, or asked for."""
    in_view = (v for v in product.variants if (product.id, v.id) == step.memory.variant_in_view)
    like = like or next(in_view, None)
    named = {option_for(product, choice) for choice in reference.choices}
    kept = [
        Choice(name=name, values=[value])
        for name, value in (like.options if like else {}).items()
        if name not in named
    ]
    variants = narrowed_variants(step, product, [*kept, *reference.choices])
    # A stray word or number may name a variant: "the bodysuit 73".
    strays = [
        Choice(name="", values=w.values)
        for w in reference.words
        if not says(product.title, w.values)
    ]
    for choice in (
        *(c for c in strays if option_for(product, c)),
        *_searched_for(step, product, named),
    ):
        variants = variants_with(product, variants, choice) or variants
    open_options = [name for name, values in options_of(variants).items() if len(values) > 1]
    in_stock = [variant for variant in variants if variant.in_stock]
    if not open_options or not in_stock:
        return (in_stock or variants)[0]
    name = open_options[0]
    values = options_of(in_stock).get(name, [])
    question = step.voice.say(
        "which_option", name=step.voice.term(name, is_name=True), title=product
    )
    raise StopAct(
        WhichOption(
            prompt=Clarification(question=question, options=list(map(step.voice.term, values))),
            act=step.act,
            slot=slot_of(step, reference),
            name=name,
            values=values,
        )
    )


def _searched_for(step: Step, product: Product, named: set[str | None]) -> list[Choice]:
    """A size or colour that the shopper gave for the search holds for what it showed."""
    options = (c for c in step.memory.topic.criteria if c.facet == "option" and not c.excluded)
    choices = [Choice(name=option.name, values=option.wordings()) for option in options]
    is_shown = product.id in step.memory.shown
    return [choice for choice in choices if is_shown and option_for(product, choice) not in named]
