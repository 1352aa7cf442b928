"""Reads a listing as a label: whether it needs an ingredient list, and what it declares."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from shop.catalog.products import Product
from shop.catalog.records import Faq
from shop.search.tags import category_parts, parts_that_apply
from shop.text.atoms import key_of
from shop.text.glossary import glossary
from shop.text.ingredients.families import ingredient_called, ingredients_named
from shop.text.ingredients.patterns import Wording, has_wording, keys_of, wording
from shop.text.words import Word, words_of

# "fresh" is food that needs no list, such as fruit. "unknown" may be food.
Goods = Literal["food", "cosmetics", "fresh", "other", "unknown"]
# "declared" is a title or an allergen notice. "prose" may only speak of a taste or a use.
Source = Literal["list", "declared", "traces", "free_from", "prose"]

LONGEST_ITEM = 10  # words, or Chinese characters, of one ingredient
SURELY_A_LIST = 6  # items

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z\u4e00-\u9fff])|(?<=[。！？])|\n+")
_ITEM_END = re.compile(r"[,;，；、]")
_HEADING = re.compile(r"([^.!?。！？\n:：]{2,40})[:：]")
_TITLE_END = re.compile(r"[,(|（]| [-–—] | (?:with|for|in) ", re.IGNORECASE)
_KINDS: tuple[Wording, ...] = ("equipment", "fresh", "cosmetics", "food")


class Statement(NamedTuple):
    text: str
    source: Source


@dataclass(frozen=True)
class Label:
    goods: Goods
    has_list: bool
    statements: Sequence[Statement]  # the list first
    seems_consumable: bool = False  # its kind is unknown, but it is described as a food would be

    @property
    def needs_list(self) -> bool:
        return self.goods in ("food", "cosmetics") or self.seems_consumable

    @property
    def is_consumable(self) -> bool:
        return self.has_list or self.needs_list or self.goods == "fresh"


def label_of(product: Product) -> Label:
    """Reviews are left out, since the merchant did not write them."""
    translations = product.translations.values()
    descriptions = [product.description, *(text.description for text in translations)]
    fields = [(name, ", ".join(values)) for name, values in product.attributes.items()]
    headed = [section for text in descriptions for section in _ingredient_sections(text or "")]
    lists = [(name, text) for name, text in (*fields, *headed) if has_wording(name, "list")]
    has_list = any(_is_a_list(text) for name, text in lists if not has_wording(name, "partial"))
    statements = [
        *(Statement(sentence, "list") for _, text in lists for sentence in _sentences(text)),
        *(Statement(title, "declared") for title in (product.title, *product.titles.values())),
        *attribute_statements(product.attributes),
        *(Statement(s, "prose") for text in descriptions for s in _sentences(text or "")),
        *(Statement(text, "prose") for text in (product.brand, *_categories(product)) if text),
        *(statement for entry in product.faq for statement in _answered(entry)),
    ]
    goods = _goods(product)
    is_labelled = lists or any(has_wording(name, "allergens") for name in product.attributes)
    if is_labelled and goods == "other" and not _is_equipment(product):
        goods = "unknown"
    texts = (*product.attributes, *(statement.text for statement in statements))
    seems_consumable = goods == "unknown" and (
        bool(is_labelled) or any(has_wording(text, "edible") for text in texts)
    )
    return Label(goods, has_list, statements, seems_consumable)


def _answered(entry: Faq) -> Iterator[Statement]:
    """A yes affirms its question. Of a no, only what it says of the contents is taken."""
    markers, question = glossary().markers, entry.question
    opening = key_of(next(iter(items_of(next(iter(_sentences(entry.answer)), ""))), ""))
    is_on_contents = has_wording(question, "contains")
    if is_on_contents and has_wording(entry.answer, "may_contain"):
        yield Statement(question, "traces")
    elif markers.has(opening, "affirmative"):
        is_on_a_diet = any(n.is_implied for n in ingredients_named(key_of(question).split()))
        if is_on_contents or is_on_a_diet or any(word.is_negated for word in words_of(question)):
            yield Statement(question, "prose")
    elif markers.has(opening, "negative"):
        if denied := " , ".join(word.text for word in words_of(question) if word.is_negated):
            yield Statement(denied, "declared")
        elif is_on_contents:
            yield Statement(question, "free_from")
    sentences = _sentences(entry.answer)
    yield from (Statement(s, "prose") for s in sentences if has_wording(s, "contains"))


def attribute_statements(attributes: dict[str, list[str]]) -> Iterator[Statement]:
    markers = glossary().markers
    for name, values in attributes.items():
        for value in values:
            if markers.has(key_of(value), "affirmative"):
                yield Statement(name, "declared")
            elif markers.has(key_of(value), "negative"):
                # "Nut-free: No" denies the absence of nuts.
                denied = " , ".join(word.text for word in words_of(name) if word.is_negated)
                yield Statement(denied, "declared") if denied else Statement(name, "free_from")
            elif has_wording(name, "free_from"):
                yield Statement(value, "free_from")
            elif has_wording(name, "may_contain"):
                yield Statement(value, "traces")
            elif not has_wording(name, "list"):
                source: Source = "declared" if has_wording(name, "allergens") else "prose"
                yield from (Statement(sentence, source) for sentence in _sentences(value))


def items_of(text: str) -> list[str]:
    return [item.strip(" .。") for item in _ITEM_END.split(text) if key_of(item)]


def _sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def _ingredient_sections(description: str) -> Iterator[tuple[str, str]]:
    """Each "Ingredients:" with all that follows, since nothing marks where a list ends."""
    for heading in _HEADING.finditer(description):
        if _ends_with(heading[1], "list"):
            yield heading[1], description[heading.end() :]


def _is_a_list(text: str) -> bool:
    """False for "No Info", "Visit the boutique" and a paragraph of praise."""
    sentences = [items_of(sentence) for sentence in _sentences(text)]
    short = [[i for i in items if len(key_of(i).split()) <= LONGEST_ITEM] for items in sentences]
    if not short or (len(short[0]) < SURELY_A_LIST and _is_a_placeholder(sentences[0])):
        return False
    if max(map(len, short)) >= SURELY_A_LIST:
        return True
    return bool(short[0]) and short[0] == sentences[0] and not any(":" in i for i in short[0])


def _is_a_placeholder(items: Sequence[str]) -> bool:
    is_vague = not re.search(r"\w", wording("vague").sub("", keys_of(" ".join(items))))
    return is_vague or any(has_wording(item, "placeholder") for item in items)


def _categories(product: Product) -> Iterator[str]:
    for segment in (segment for path in product.categories for segment in path.split("/")):
        for part in parts_that_apply(category_parts(segment), product.title):
            yield " ".join(word.text for word in part)


def _goods(product: Product) -> Goods:
    if _is_equipment(product):
        return "other"
    categories = list(_categories(product))
    filed = [kind for text in reversed(categories) if (kind := kind_of_goods(text))]
    named = kind_of_goods(_name(product))
    if filed:
        # Fruit cake that is filed under fruit is still a cake.
        return "food" if filed[0] == "fresh" and named == "food" else filed[0]
    # A sweater in "Chocolate" is no food.
    words = (word for text in (_name(product), *categories) for word in words_of(text))
    is_other = any(map(_names_other_goods, words)) or "material" in map(key_of, product.attributes)
    if named in ("food", "cosmetics") and not (is_other and categories):
        return named
    return "other" if is_other else "unknown"


def _names_other_goods(word: Word) -> bool:
    is_open = has_wording(word.text, "ambiguous") or ingredient_called(word.text)
    return word.is_good and not (is_open or may_have_ingredients(word.text))


def kind_of_goods(name: str) -> Goods | None:
    """By the last words of a name, so that a coffee table is no food."""
    kind = next((kind for kind in _KINDS if _ends_with(name, kind)), None)
    return "other" if kind == "equipment" else cast(Goods | None, kind)


@lru_cache(maxsize=4096)
def may_have_ingredients(name: str) -> bool:
    """Whether a kind of goods is, or may be, a food or a cosmetic: "soup", "cream"."""
    good = glossary().concept(key_of(name), "good")
    kinds = map(kind_of_goods, [name, *(good.lineage() if good else [])])
    return next(filter(None, kinds), "other") != "other"


def _is_equipment(product: Product) -> bool:
    return kind_of_goods(_name(product)) == "other"


def _name(product: Product) -> str:
    """The title up to its last word, without what follows "with" or a size."""
    words = words_of(_TITLE_END.split(product.title)[0])
    return " ".join(word.text for word in words if word.shape in ("word", "han") and not word.unit)


def _ends_with(text: str, kind: Wording) -> bool:
    keys = keys_of(text)
    return any(found.end() == len(keys) for found in wording(kind).finditer(keys))
