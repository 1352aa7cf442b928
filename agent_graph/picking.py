"""Which of some products or cart lines a reference fits. No I/O."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from agent_graph.reading.acts import Choice, Reference
from shop.catalog.passages import says
from shop.catalog.products import Product, Variant
from shop.search.conditions import option_name, option_tags
from shop.search.criteria import Criterion
from shop.text.atoms import key_of


@dataclass(frozen=True)
class Pick:
    product: Product
    variant: Variant | None = None
    quantity: int = 0  # in the cart

    @property
    def key(self) -> tuple[str, str | None]:
        return self.product.id, self.variant and self.variant.id


def option_for(product: Product, choice: Choice) -> str | None:
    """The product's own name for the option that a choice is about."""
    for name in product.options:
        is_named = option_name(name) == option_name(choice.name)
        if is_named or (
            not choice.name and any(_is(name, v, choice) for v in product.options[name])
        ):
            return name
    return None


def _is(name: str, value: str, choice: Choice) -> bool:
    wanted = {f"{option_name(name)}={key_of(wording)}" for wording in choice.values}
    return not wanted.isdisjoint(option_tags({name: value}))


def variants_with(product: Product, variants: Sequence[Variant], choice: Choice) -> list[Variant]:
    name = option_for(product, choice)
    if name is None:
        # A product in one colour only says so in its text.
        return list(variants) if says(_all_text(product), choice.values) else []
    fitting = [v for v in variants if _is(name, v.options.get(name, ""), choice)]
    # "Blue" means "Blue" where that exists, and "Light Blue" only where it does not.
    spelt = {key_of(wording) for wording in choice.values}
    return [variant for variant in fitting if key_of(variant.options[name]) in spelt] or fitting


def _name_text(product: Product) -> str:
    return " | ".join([product.brand or "", product.title, *product.titles.values()])


def _fact_text(product: Product) -> str:
    values = (value for values in product.attributes.values() for value in values)
    stated = (name for name, values in product.attributes.items() if values == ["Yes"])
    return " | ".join([_name_text(product), *product.categories, *values, *stated])


def _all_text(product: Product) -> str:
    return f"{_fact_text(product)} | {product.description}"


def _first_found(picks: Sequence[Pick], tests: Iterable[Callable[[Pick], bool]]) -> list[Pick]:
    return next(filter(None, (list(filter(test, picks)) for test in tests)), [])


def _with_word(picks: Sequence[Pick], word: Criterion) -> list[Pick]:
    wordings = word.wordings()

    def is_in(text: Callable[[Product], str]) -> Callable[[Pick], bool]:
        return lambda pick: says(text(pick.product), wordings)

    def is_kind(pick: Pick) -> bool:
        return says(" | ".join([_name_text(pick.product), *pick.product.categories]), wordings)

    tests = [is_kind] if word.facet == "kind" else [is_in(_name_text)]
    return _first_found(picks, [*tests, is_in(_fact_text)])


def _with_choice(picks: Sequence[Pick], choice: Choice) -> list[Pick]:
    def has_it(pick: Pick) -> bool:
        variants = [pick.variant] if pick.variant else pick.product.variants
        return bool(variants_with(pick.product, variants, choice))

    def states_it(pick: Pick) -> bool:
        is_option = option_for(pick.product, choice) is not None
        return has_it(pick) and (is_option or says(_fact_text(pick.product), choice.values))

    return _first_found(picks, [states_it, has_it])


def fitting(picks: Sequence[Pick], reference: Reference) -> list[Pick]:
    """Those that fit what the reference says of them, leaving its position aside."""
    found = [
        p for p in picks if not reference.variant_id or p.key[1] in (None, reference.variant_id)
    ]
    if reference.product_ids:
        found = [pick for pick in found if pick.product.id in reference.product_ids]
    for word in [] if reference.product_ids else reference.words:
        narrowed = _with_word(found, word)
        # Beside "the second", a word that nothing has is chatter. Alone, it names something else.
        is_chatter = reference.position and word.strength != "required"
        found = found if is_chatter and not narrowed else narrowed
    for choice in [] if reference.position else reference.choices:
        narrowed = _with_choice(found, choice)
        # A product that is named is kept, so that the shopper hears what it does come in.
        is_named = len(found) == 1 and not found[0].variant and reference.identifies
        found = found if is_named else narrowed
    return _at_extreme(found, reference)


def _at_extreme(picks: list[Pick], reference: Reference) -> list[Pick]:
    def merit(pick: Pick) -> float:
        price = (pick.variant or pick.product).price
        if reference.extreme == "price_asc":
            return -float(price.amount) if price else float("-inf")
        if reference.extreme == "price_desc":
            return float(price.amount) if price else 0
        return (pick.product.rating or 0) if reference.extreme == "rating" else 0

    best = max(map(merit, picks), default=0)
    return [pick for pick in picks if merit(pick) == best]


def at_position(picks: Sequence[Pick], position: int) -> list[Pick]:
    index = position - 1 if position > 0 else len(picks) + position
    return [picks[index]] if position and 0 <= index < len(picks) else []
