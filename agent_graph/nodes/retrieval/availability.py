"""Tells a product's price, stock and options. The variant in view fills in what was not said."""

from collections.abc import Sequence

from agent_graph.acts import Choice
from agent_graph.nodes.references.variants import narrowed_variants
from agent_graph.nodes.retrieval.substitutes import say_what_is_left
from agent_graph.step import Step
from agent_graph.understanding.picks import option_for
from agent_graph.understanding.slots.tagger import spans_of
from shop.catalog.products import Product, Variant, options_of
from shop.search.conditions import option_name


def _meant(
    step: Step, product: Product, choices: Sequence[Choice], free: str = ""
) -> list[Variant]:
    """The variants that fit the choices, and then the one in view, but for the option `free`."""
    variants = narrowed_variants(step, product, choices)
    named = {free, *(option_for(product, choice) for choice in choices)}
    in_view = (v for v in product.variants if (product.id, v.id) == step.memory.variant_in_view)
    for name, value in (option for variant in in_view for option in variant.options.items()):
        if name not in named:
            variants = [v for v in variants if v.options.get(name) == value] or variants
    return variants


def tell_price(step: Step, product: Product, choices: Sequence[Choice]) -> None:
    variants = _meant(step, product, choices)
    is_one_price = product.price_varies and len({variant.price for variant in variants}) == 1
    if is_one_price:
        own = {"price": variants[0].price, "former_price": variants[0].former_price}
        product = product.model_copy(update=own | {"price_varies": False})
    spans = spans_of(step.message, step.shop.vocabulary.last_read)
    asks_if_reduced = any(span.roles.get("promotion") == "sale" for span in spans)
    reply = "not_reduced" if asks_if_reduced and not product.is_reduced else "price_is"
    step.say(reply, title=product, price=step.voice.price(product))


def tell_stock(step: Step, product: Product, choices: Sequence[Choice]) -> None:
    variants = _meant(step, product, choices)
    step.say_text(step.voice.stock(product, variants))
    if any(variant.in_stock for variant in variants):
        for name, values in options_of(variants).items():
            if len(values) > 1:
                _list_values(step, name, variants)
    elif product.in_stock:
        say_what_is_left(step, product, variants)


def tell_options(step: Step, product: Product, wanted: str, choices: Sequence[Choice]) -> bool:
    """Its sizes or its colours. Returns False if it has no such option."""
    name = next((name for name in product.options if option_name(name) == wanted), None)
    if name is None:
        return False
    variants = _meant(step, product, choices, free=name)
    shared = {n: v[0] for n, v in options_of(variants).items() if len(v) == 1 and n != name}
    item = step.voice.item(product.title, product.titles, shared)
    _list_values(step, name, variants, item)
    return True


def _list_values(step: Step, name: str, variants: Sequence[Variant], item: str = "") -> None:
    left = options_of([variant for variant in variants if variant.in_stock]).get(name, [])
    gone = [value for value in options_of(variants).get(name, []) if value not in left]
    if not left:
        step.say("sold_out", item=item)
        return
    available = [step.voice.term(value) for value in left]
    option = step.voice.term(name, is_name=True).capitalize()
    step.say("comes_in" if item else "options_left", item=item, name=option, available=available)
    if gone:
        step.say("sold_out_in", values=[step.voice.term(value) for value in gone])
