"""Whether a product may go into a plan: a second check, after the search's own filters."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
from math import ceil

from agent_graph.acts import Choice
from agent_graph.language import grammar
from agent_graph.plan import Need
from agent_graph.understanding.picks import variants_with
from agent_graph.understanding.slots.party import room_in
from shop.catalog.products import Product
from shop.documents.sizes.fitting import sizes_of
from shop.recommend.alternatives import same_audience
from shop.recommend.avoidance import avoided_in, is_suitable
from shop.search.criteria import Criterion
from shop.search.kinds import split_off_name
from shop.search.passages import says
from shop.search.statements import has
from shop.text.atoms import exact_key, key_of
from shop.text.dictionaries import may_be_a_noun
from shop.text.glossary import glossary
from shop.text.words import Word, words_of

PART_OF_A_NAME = ("feature", "inferred")  # as the "yoga" of a skill's "yoga mat" is


def same_kind(first: Criterion, second: Criterion) -> bool:
    """Boots are shoes, so either names the other."""

    def keys(criterion: Criterion, *, covered: bool) -> set[str]:
        return set(map(key_of, criterion.wordings(covered=covered)))

    pairs = ((first, second), (second, first))
    return any(keys(a, covered=True) & keys(b, covered=False) for a, b in pairs)


def count_of(need: Need, product: Product, people: int) -> int:
    """How many of the product the need takes."""
    if need.stated_quantity:
        return need.stated_quantity
    if need.use == "shared" and people > 1:
        return ceil(people / (room_of(product) or people))
    return people if need.use == "per_person" else 1


def room_of(product: Product) -> int | None:
    """How many people the listing says that it holds."""
    facts = (f"{name} {value}" for name, values in product.attributes.items() for value in values)
    return room_in(" | ".join([product.title, *facts])) or room_in(product.description)


def audience_of(product: Product) -> str | None:
    """Returns None unless it is for men only, or for women only."""
    found = (who for criterion in same_audience(product) for who in criterion.values)
    return next((who for who in found if who in ("men", "women")), None)


def has_sizes_like(product: Product, size: Choice) -> bool:
    """A medium says nothing of which boots fit, or of how large a bottle is."""

    def is_lettered(value: str) -> bool:
        return grammar().has(exact_key(value), "size")

    scales = (is_lettered, str.isdigit)
    return any(any(map(fits, size.values)) and any(map(fits, sizes_of(product))) for fits in scales)


def lacks_size(product: Product, size: Choice) -> bool:
    stocked = [variant for variant in product.variants if variant.in_stock]
    is_sized = size.name == "size" and has_sizes_like(product, size)
    return is_sized and not variants_with(product, stocked, size)


def violates(product: Product, price: Decimal, criterion: Criterion) -> bool:
    if criterion.facet == "price":
        high = price if criterion.maximum is None else criterion.maximum
        return not (criterion.minimum or 0) <= price <= high
    if criterion.facet == "product":
        return (product.id in criterion.values) == criterion.excluded
    if criterion.facet == "option" and criterion.excluded and product.options:
        stocked = (" | ".join(v.options.values()) for v in product.variants if v.in_stock)
        return all(says(options, criterion.wordings()) for options in stocked)
    if criterion.name == "size" and not criterion.excluded and criterion.facet == "option":
        # Numbers are left alone, since those of shoes and of jeans have nothing in common.
        size = Choice(name="size", values=[v for v in criterion.values if not v[:1].isdigit()])
        return lacks_size(product, size)
    if avoided := avoided_in([criterion]):
        return not is_suitable(product, avoided)
    if criterion.excluded:
        return has(product, criterion.wordings())
    if criterion.facet == "audience" and "kids" not in criterion.values:
        return audience_of(product) not in (None, *criterion.values)
    # A plan chooses for the shopper, so it is stricter than a search: a snack bar is not any bar.
    named = " | ".join([product.title, *product.categories])
    if criterion.facet == "kind" and criterion.strength == "required":
        is_unnamed = criterion.source == "inferred" and not says(named, criterion.wordings())
        is_other = _is_accessory(product, criterion.wordings()) or _is_misfiled(product, criterion)
        return is_unnamed or is_other
    is_part_of_the_need = (criterion.facet, criterion.source) == PART_OF_A_NAME
    return is_part_of_the_need and not (
        says(named, criterion.wordings()) or _is_a_feature_of(product, criterion)
    )


def _is_a_feature_of(product: Product, criterion: Criterion) -> bool:
    is_known = any(glossary().concept(key_of(v), "feature", "quality") for v in criterion.values)
    return is_known and has(product, criterion.wordings())


def _is_misfiled(product: Product, kind: Criterion) -> bool:
    """A chair under "Sofas" is no sofa, and a "Planter Pot" no saucepan, though that is a pot."""
    name, _ = split_off_name(words_of(product.title))
    if not (goods := kind.goods()):  # a "Pour-Over Kettle" is a kettle
        return bool(name) and name[-1].is_good and not says(name[-1].text, kind.wordings())
    own = [*kind.values, *(word for good in goods for word in good.names.values())]
    own += [good.name for good in goods if kind.source == "said"]
    if says(product.title, own):
        return False
    wider = (name for good in goods for name in good.lineage())
    related = [*kind.wordings(), *(word for name in wider for word in glossary().wordings(name))]
    # Only a synonym or a category speaks for it, so any other goods speak against it.
    leaves = [words_of(path.rpartition("/")[2]) for path in product.categories[:1]]
    named = [*name, *(leaf[0] for leaf in leaves if len(leaf) == 1)]
    return any(word.is_good and not says(word.text, related) for word in named)


def _is_accessory(product: Product, kinds: Sequence[str]) -> bool:
    """A "Laptop Skin" names a laptop, but is not one."""
    pairs = pairwise([*words_of(product.title), None])
    named = [(word, after) for word, after in pairs if word and says(word.text, kinds)]
    if any(says(path.rpartition("/")[2], kinds) for path in product.categories):
        return bool(named) and all(_is_another_good(word, after) for word, after in named)
    return bool(named) and all(_names_a_thing(after) for _, after in named)


def _is_another_good(kind: Word, following: Word | None) -> bool:
    """A coffee pot is no coffee, even under "Coffee". Chocolate and bars are both snacks."""
    own, other = (word and glossary().concept(word.key, "good") for word in (kind, following))
    return bool(own and other and set(own.lineage()).isdisjoint(other.lineage()))


def _names_a_thing(word: Word | None) -> bool:
    if not (word and word.is_content):
        return False
    return word.is_good or (may_be_a_noun(word.text) and not glossary().concept(word.key))
