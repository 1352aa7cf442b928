"""Tells a product's price, stock and options. The variant in view fills in what was not said."""

from collections import defaultdict
from collections.abc import Sequence

from agent_graph.acts import Choice
from agent_graph.nodes.references.variants import narrowed_variants
from agent_graph.nodes.retrieval.substitutes import say_what_is_left
from agent_graph.step import Step
from agent_graph.understanding.picks import option_for
from agent_graph.understanding.slots.tagger import spans_of
from shop.catalog.products import Product, Variant, options_of
from shop.infra.money import Money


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


def tell_options(step: Step, product: Product, name: str, choices: Sequence[Choice]) -> None:
    """The values of one of its options."""
    variants = _meant(step, product, choices, free=name)
    shared = {n: v[0] for n, v in options_of(variants).items() if len(v) == 1 and n != name}
    item = step.voice.item(product.title, product.titles, shared)
    if len(product.options[name]) == 1 and product.in_stock:
        step.say("comes_only_in", item=item, value=step.voice.term(product.options[name][0]))
    else:
        _list_values(step, name, variants, item)


def _with_prices(step: Step, name: str, variants: Sequence[Variant]) -> list[str]:
    """Each value in stock, with its price if that is what the price goes by."""
    prices: dict[str, set[Money | None]] = defaultdict(set)
    if all(variant.options.get(name, "").isdecimal() for variant in variants):
        variants = sorted(variants, key=lambda variant: int(variant.options[name]))
    for variant in variants:
        if variant.in_stock and name in variant.options:
            prices[step.voice.term(variant.options[name])].add(variant.price)
    each = [price for own in prices.values() for price in own if price]
    if len(each) != len(prices) or len(set(each)) == 1 or any(len(p) > 1 for p in prices.values()):
        return list(prices)
    pairs = zip(prices, each, strict=True)
    return [step.voice.say("priced_option", value=value, price=price) for value, price in pairs]


def _list_values(step: Step, name: str, variants: Sequence[Variant], item: str = "") -> None:
    left = options_of([variant for variant in variants if variant.in_stock]).get(name, [])
    gone = [value for value in options_of(variants).get(name, []) if value not in left]
    if not left:
        step.say("sold_out", item=item)
        return
    available = _with_prices(step, name, variants)
    option = step.voice.term(name, is_name=True).capitalize()
    step.say("comes_in" if item else "options_left", item=item, name=option, available=available)
    if gone:
        step.say("sold_out_in", values=[step.voice.term(value) for value in gone])
