"""Words a search's criteria as a person would name the goods: "red jackets under $100"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent_graph.replies.voice import Voice
from shop.search.criteria import Criterion
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import has_han, key_of
from shop.text.dictionaries import is_english_word, is_everyday_word
from shop.text.glossary import glossary
from shop.text.plurals import is_plural, plural_of


def is_stray(criterion: Criterion) -> bool:
    """Whether it is a word that says nothing of goods, such as "easily". It is never echoed."""
    word = criterion.label
    if criterion.facet != "feature" or criterion.strength == "required" or " " in word:
        return False
    if criterion.name or glossary().concepts[key_of(word)] or any(map(str.isdigit, word)):
        return False
    is_a_word = has_han(word) or is_english_word(word)
    return not is_a_word or is_everyday_word(word) or word.endswith("ly")


@dataclass(frozen=True)
class GoodsNamer:
    voice: Voice
    vocabulary: Vocabulary
    said: str  # the shopper's words, which show how each of their wishes relates to the goods

    def noun(self, criteria: Sequence[Criterion]) -> str:
        """Empty if no criterion is known to name goods."""
        labels = [label for c in criteria if c.is_kind for label in c.label.split(" / ")]
        nouns = [self._noun(label) for label in labels if self._names_goods(label)]
        return self.voice.listed([*nouns, *(c.label for c in criteria if c.is_code)])

    def is_uncounted(self, criteria: Sequence[Criterion]) -> bool:
        """Whether its English noun has no plural, so that "here are some" would be wrong."""
        noun = self.noun(criteria)
        return bool(noun) and noun.isascii() and not is_plural(noun)

    def phrase(self, criteria: Sequence[Criterion]) -> str:
        say, noun = self.voice.say, self.noun(criteria)
        kinds = [criterion.label for criterion in criteria if criterion.is_kind]
        before, after = list[str](), list[str]()
        for criterion in sorted(filter(_is_worth_saying, criteria), key=_place):
            if modifier := self._modifier(criterion, kinds):
                before.append(modifier)
            elif qualifier := self._qualifier(criterion):
                after.append(qualifier)
        goods = say("word_gap").join([*before, noun or say("products")])
        return (
            say("goods_that", goods=goods, that=say("qualifier_gap").join(after))
            if after
            else goods
        )

    def _names_goods(self, label: str) -> bool:
        vocabulary = self.vocabulary
        is_listed = vocabulary.named(label, "category") or vocabulary.named(label, "noun")
        return bool(is_listed or has_han(label) or glossary().concept(key_of(label), "good"))

    def _noun(self, label: str) -> str:
        """Only the glossary's goods are known to be countable."""
        if (term := self._term(label)) != label:
            return term
        is_good = glossary().concept(key_of(label), "good")
        return plural_of(label.lower()) if is_good else label

    def _term(self, label: str) -> str:
        return label if has_han(label) else self.voice.term(label)

    def _preposition(self, label: str) -> str:
        found = re.search(rf"\b(for|with|in) (?:an? )?(?={re.escape(label)}\b)", self.said.lower())
        return found[0] if found and not has_han(self.voice.say("products")) else ""

    def _modifier(self, criterion: Criterion, kinds: Sequence[str]) -> str:
        label = criterion.label
        if criterion.excluded:
            return ""
        if criterion.facet == "audience":
            return self.voice.say(f"audience_{criterion.values[0]}")
        if criterion.facet == "brand" or criterion.name == "color":
            terms = (self._term(part) for part in label.split(" / "))
            return self.voice.listed(terms, "or_gap")
        if criterion.facet != "feature":
            return ""
        pairs = (f"{label}{gap}{kind}" for kind in kinds for gap in ("", " "))
        is_adjoined = any(pair in self.said.lower() for pair in pairs)
        is_adjective = glossary().concept(key_of(label), "feature", "material", "quality")
        may_lead = is_adjective and not (has_han(label) or self._preposition(label))
        return self._term(label) if is_adjoined or may_lead else ""

    def _qualifier(self, criterion: Criterion) -> str:
        say, label = self.voice.say, self.voice.criterion(criterion, self.vocabulary.currency)
        if criterion.excluded:
            return say("goods_without", what=criterion.label)
        if criterion.facet in ("price", "rating", "promotion"):
            return label
        if criterion.facet == "option":
            return say("goods_in", what=label)
        if preposition := self._preposition(label):
            return preposition + label
        is_firm = criterion.strength == "required" or glossary().concepts[key_of(label)]
        return say("goods_aside", what=label) if is_firm else ""


def _is_worth_saying(criterion: Criterion) -> bool:
    """Left out: the goods themselves, what the shopper did not say, and what only ranks."""
    if criterion.facet == "audience" and not criterion.excluded:
        is_one = criterion.values in (["men"], ["women"], ["kids"])
        return is_one and criterion.source == "said" and criterion.strength == "required"
    is_asked = criterion.source == "said" and criterion.strength != "hint"
    is_other = (
        criterion.is_kind or criterion.asks_for_new or criterion.facet in ("product", "stock")
    )
    return is_asked and not (is_other or is_stray(criterion))


def _place(criterion: Criterion) -> tuple[bool, ...]:
    facet = criterion.facet
    return criterion.excluded, facet == "price", facet != "audience", criterion.name != "color"
