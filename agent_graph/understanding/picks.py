"""Scores products and cart lines against a reference such as "the blue Metro"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from agent_graph.acts import Choice, Reference
from shop.cart.carts import Cart
from shop.catalog.products import Product, Variant
from shop.search.conditions import option_name, option_tags
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.shop import Shop
from shop.text.atoms import key_of
from shop.text.terms import pieces
from shop.text.words import words_of

Listed = TypeVar("Listed")

IN_NAME, IN_NAME_AS_NARROWER, IN_FACTS, IN_PROSE = 2, 1.5, 1, 0.5
HALF_A_TITLE, MOST_OF_A_TITLE = 0.5, 0.75


@dataclass(frozen=True)
class Pick:
    """A product, a variant of it, or a cart line, that a reference may mean."""

    product: Product
    variant: Variant | None = None
    quantity: int = 0  # in the cart
    is_retired: bool = False

    @property
    def key(self) -> tuple[str, str | None]:
        return self.product.id, self.variant.id if self.variant else None


async def cart_picks(shop: Shop, cart: Cart) -> list[Pick]:
    """The cart's lines, those that are no longer on sale included, so that they can be removed."""
    ids = [line.product_id for line in cart.lines]
    products = {p.id: p for p in await shop.products.by_ids(ids, retired_too=True)}
    return [
        Pick(
            products[line.product_id],
            Variant(
                id=line.variant_id, options=line.options, price=line.unit_price, stock=line.stock
            ),
            line.quantity,
        )
        for line in cart.lines
        if line.product_id in products
    ]


def option_for(product: Product, choice: Choice) -> str | None:
    """The product's own name for the option that a choice is about."""
    named = (name for name in product.options if option_name(name) == option_name(choice.name))
    # What one shopper calls a size, a shop may list as a length or a pack.
    valued = (
        name
        for name, values in product.options.items()
        if any(is_value(name, v, choice) for v in values)
    )
    return next(named, None) or next(valued, None)


def is_value(name: str, value: str, choice: Choice) -> bool:
    """The value "Dark Blue" is blue, and "170 mm" is 170."""
    wanted = {f"{option_name(name)}={key_of(wording)}" for wording in choice.values}
    numbers = {part for part in pieces(key_of(value)) if part[0].isdigit()}
    is_its_number = len(numbers) == 1 and not numbers.isdisjoint(choice.values)
    return is_its_number or not wanted.isdisjoint(option_tags({name: value}))


def variants_with(product: Product, variants: Sequence[Variant], choice: Choice) -> list[Variant]:
    name = option_for(product, choice)
    if name is None:
        # A product in one colour only says so in its text.
        return list(variants) if says(_all_text(product), choice.values) else []
    fitting = [v for v in variants if is_value(name, v.options.get(name, ""), choice)]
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


def _word_score(product: Product, word: Criterion) -> float:
    wordings = word.wordings()
    if says(_name_text(product), word.values) or word.label in _prices(Pick(product)):
        return IN_NAME
    is_filed = word.facet == "kind" and says(" | ".join(product.categories), wordings)
    if is_filed or says(_name_text(product), word.wordings(covered=False)):
        return IN_NAME
    if says(_name_text(product), wordings):
        return IN_NAME_AS_NARROWER
    return IN_FACTS if says(_fact_text(product), wordings) else 0


def _choice_score(pick: Pick, choice: Choice) -> float:
    product = pick.product
    if not variants_with(product, [pick.variant] if pick.variant else product.variants, choice):
        return 0
    is_stated = option_for(product, choice) or says(_fact_text(product), choice.values)
    return IN_FACTS if is_stated else IN_PROSE


def score(pick: Pick, reference: Reference) -> float | None:
    """How well a pick fits what the reference says of it, or None if it is something else."""
    if reference.variant_id and pick.key[1] not in (None, reference.variant_id):
        return None
    if reference.product_ids and pick.product.id not in reference.product_ids:
        return None
    words = [] if reference.product_ids else reference.words
    scores = [_word_score(pick.product, word) for word in words]
    choices = [_choice_score(pick, choice) for choice in reference.choices]
    if not _words_fit(words, scores, is_placed=reference.position is not None):
        return None
    # A product that is named is kept, so that the shopper hears what it does come in.
    is_named = reference.position or reference.product_ids or any(scores)
    if not all(choices) and (not is_named or (pick.variant and not reference.position)):
        return None
    return 0 if reference.position else sum(scores) + sum(choices)


def _words_fit(words: Sequence[Criterion], scores: Sequence[float], is_placed: bool) -> bool:
    """The noun must fit, and most of the other words: "the Nova hoodie" is not just any hoodie."""
    scored = list(zip(words, scores, strict=True))
    kinds = [points for word, points in scored if word.facet == "kind"]
    if kinds and not kinds[-1]:
        return False
    if is_placed or not words:
        return True
    others = [(word, points) for word, points in scored if word.facet != "kind"]
    hits = sum(points > 0 for _, points in others)
    misses = sum(not points and word.strength != "hint" for word, points in others)
    has_own_word = any(
        word.strength == "preferred" and points == IN_NAME for word, points in others
    )
    return any(scores) and (not misses or hits + has_own_word > misses)


def fitting(picks: Sequence[Pick], reference: Reference) -> list[Pick]:
    """Those that fit the reference best, leaving its position aside."""
    scored = [(points, pick) for pick in picks if (points := score(pick, reference)) is not None]
    best = max((points for points, _ in scored), default=0)
    return _at_extreme([pick for points, pick in scored if points == best], reference)


def mentioned(picks: Sequence[Pick], message: str) -> list[Pick]:
    """Those that the message tells from the others, by their price or by words of their titles."""
    said = set(_name_keys(message))
    names = [{*_name_keys(_name_text(pick.product)), *_prices(pick)} & said for pick in picks]
    most = max(map(len, names))
    return [pick for pick, own in zip(picks, names, strict=True) if len(own) == most]


def _name_keys(text: str) -> Iterator[str]:
    return (word.key for word in words_of(text) if not (word.roles or word.shape == "mark"))


def _prices(pick: Pick) -> list[str]:
    price = (pick.variant or pick.product).price
    return [f"{price.amount:f}", f"{price.amount.normalize():f}"] if price else []


def says_its_name(product: Product, reference: Reference) -> bool:
    """False if only its category or its attributes fit the words."""
    wordings = [wording for word in reference.words for wording in word.wordings(covered=False)]
    return bool(reference.product_ids) or says(_name_text(product), wordings)


def names_beyond_doubt(pick: Pick, reference: Reference) -> bool:
    """Whether the words are this product's name, and not a description that it happens to fit."""
    said = " ".join(
        [*(word.label for word in reference.words), *(c.values[0] for c in reference.choices)]
    )
    own = set(pieces(key_of(said)))
    titles = [
        pieces(key_of(title)) for title in (pick.product.title, *pick.product.titles.values())
    ]
    share = max(len(own.intersection(title)) / max(len(title), 1) for title in titles)
    has_own_word = any(
        word.facet != "kind" and word.strength != "required" for word in reference.words
    )
    return share >= MOST_OF_A_TITLE or (
        has_own_word and (share >= HALF_A_TITLE or reference.definite)
    )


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


def at_position(listed: Sequence[Listed], position: int) -> list[Listed]:
    """Counted from 1, or from the end if negative."""
    index = position - 1 if position > 0 else len(listed) + position
    return [listed[index]] if position and 0 <= index < len(listed) else []
