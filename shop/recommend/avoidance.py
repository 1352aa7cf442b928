"""The one check of a product against what a shopper must avoid.

It goes by the listing's words and errs towards a warning: a mention counts unless it is denied.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from shop.catalog.products import Product, Variant
from shop.search.criteria import Criterion
from shop.search.tags import category_parts, parts_that_apply, stated_facts
from shop.text.atoms import key_of
from shop.text.glossary import glossary
from shop.text.words import Word, words_of

LONGEST_NAME = 5  # words


class Avoided(NamedTuple):
    """An allergen, or anything else that the shopper has ruled out."""

    name: str
    is_allergy: bool = False

    @property
    def criterion(self) -> Criterion:
        source = "remembered" if self.is_allergy else "said"
        return Criterion(
            facet="feature", values=[self.name], label=self.name, excluded=True, source=source
        )


class Conflict(NamedTuple):
    avoided: Avoided
    mention: str  # what the listing has: "pecan", for nuts
    variant: Variant | None = None  # set if the cause is one of this variant's options


def avoided_in(criteria: Iterable[Criterion]) -> list[Avoided]:
    """The exclusions that are about what a product has in it, and not its brand or colour."""
    return [
        Avoided(value, is_allergy=criterion.source == "remembered")
        for criterion in criteria
        if criterion.excluded and criterion.strength == "required"
        if criterion.facet == "feature" or criterion.is_material
        for value in criterion.values
    ]


def conflicts(
    product: Product, avoided: Sequence[Avoided], variant_id: str | None = None
) -> list[Conflict]:
    """Conflicts with the product and with this variant, or with any variant if none is given."""
    texts = list(_listing_words(product)) if avoided else []
    variants = [variant for variant in product.variants if variant_id in (None, variant.id)]
    found = []
    for thing in avoided:
        if mention := _find_mention(thing.name, texts):
            found.append(Conflict(thing, mention))
            continue
        for variant in variants:
            options = {name: [value] for name, value in variant.options.items()}
            if mention := _find_mention(thing.name, _attribute_words(options)):
                found.append(Conflict(thing, mention, variant))
    return found


def suitable_variants(product: Product, avoided: Sequence[Avoided]) -> list[Variant]:
    causes = [conflict.variant for conflict in conflicts(product, avoided)]
    return [] if None in causes else [v for v in product.variants if v not in causes]


def is_suitable(product: Product, avoided: Sequence[Avoided]) -> bool:
    """Whether it may be recommended: nothing conflicts, or some variant in stock is clear."""
    if not conflicts(product, avoided):
        return True
    return any(variant.in_stock for variant in suitable_variants(product, avoided))


def _listing_words(product: Product) -> Iterator[Sequence[Word]]:
    """Reviews are left out, since the merchant did not write them."""
    yield words_of(product.title)
    yield from _attribute_words(product.attributes)
    translated = (text for t in product.translations.values() for text in (t.title, t.description))
    yield from map(words_of, filter(None, [product.description, *translated, product.brand]))
    for segment in (segment for path in product.categories for segment in path.split("/")):
        yield from parts_that_apply(category_parts(segment), product.title)


def _attribute_words(attributes: dict[str, list[str]]) -> Iterator[Sequence[Word]]:
    for fact, holds in stated_facts(attributes):
        # "Nut-free: No" denies the absence of nuts.
        denied = " , ".join(word.text for word in words_of(fact) if word.is_negated)
        yield words_of(fact if holds else denied)


def _find_mention(name: str, texts: Iterable[Sequence[Word]]) -> str | None:
    own, wider = _names_for(name)
    for words in texts:
        for start, word in enumerate(words):
            if not word.is_negated and word.key in wider:
                return wider[word.key]
            for key in _keys_from(words[start : start + LONGEST_NAME]):
                if key in own:
                    return own[key]
    return None


def _keys_from(words: Sequence[Word]) -> Iterator[str]:
    """The key of each phrase that starts in the first word and stops before a negated word."""
    first, atoms = words[0], list[str]()
    for word in words:
        if word.is_negated or word.shape == "mark":
            break
        atoms += word.key.split()
    length = len(first.key.split())
    # 花生酱 (peanut butter) has peanuts, but a known good is whole: 洗面奶 (cleanser) is no milk.
    is_opaque = first.shape == "han" and first.is_good
    for start in range(1 if is_opaque else length):
        shortest = length if is_opaque else start + 1
        yield from (" ".join(atoms[start:end]) for end in range(shortest, len(atoms) + 1))


@lru_cache(maxsize=1024)
def _names_for(name: str) -> tuple[dict[str, str], dict[str, str]]:
    """Two maps from key to usual name: the thing with its members, and its allergen families.

    "May contain nuts" concerns a peanut allergy. "Tree nuts" do not, so a family is matched whole.
    """
    known = glossary()
    wider = (family for c in known.concepts[key_of(name)] for family in c.lineage()[1:])
    families = known.allergen_families.intersection(wider)
    return _usual_names(known.wordings(name, covered=True)), _usual_names(families)


def _usual_names(words: Iterable[str]) -> dict[str, str]:
    known = glossary()
    return {
        key_of(wording): concept.name if (concept := known.concept(key_of(word))) else word
        for word in words
        for wording in known.wordings(word)
    }
