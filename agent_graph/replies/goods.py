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
        nouns = map(self._noun, _kinds(criteria))
        return self.voice.listed([*nouns, *(c.label for c in criteria if c.is_code)])

    def knows(self, criteria: Sequence[Criterion]) -> bool:
        """Whether each kind is surely a name of goods, and not a word that was taken for one."""
        return all(map(self._names_goods, _kinds(criteria)))

    def is_uncounted(self, criteria: Sequence[Criterion]) -> bool:
        """Whether its English noun has no plural, so that "here are some" would be wrong."""
        noun = self.noun(criteria)
        return bool(noun) and noun.isascii() and not is_plural(noun)

    def phrase(self, criteria: Sequence[Criterion]) -> str:
        say, noun = self.voice.say, self.noun(criteria)
        kinds = _kinds(criteria)
        before, after = list[str](), list[str]()
        wishes = sorted(filter(_is_worth_saying, criteria), key=_place)
        for criterion in (wish for wish in wishes if not wish.excluded):
            if modifier := self._modifier(criterion, kinds):
                before.append(modifier)
            elif qualifier := self._qualifier(criterion):
                after.append(qualifier)
        if unwanted := [self._term(wish.label) for wish in wishes if wish.excluded]:
            after.append(say("goods_without", what=self.voice.listed(unwanted, "or_gap")))
        # 瑜伽 is not repeated before 瑜伽裤.
        whole = [*dict.fromkeys(before), noun or say("products")]
        said_once = (w for w in whole if not any(has_han(w) and w in o != w for o in whole))
        goods = say("word_gap").join(said_once)
        return (
            say("goods_that", goods=goods, that=say("qualifier_gap").join(after))
            if after
            else goods
        )

    def _names_goods(self, label: str) -> bool:
        if glossary().concept(key_of(label), "good"):
            return True
        if self.vocabulary.named(label, "noun"):  # the last word of a title, such as "set"
            return has_han(label) or is_plural(label)
        return any(self.vocabulary.named(label, role) for role in ("category", "gloss"))

    def _noun(self, label: str) -> str:
        """Only the glossary's goods are known to be countable."""
        if (term := self._term(label)) != label:
            return term
        noun = self._as_typed(label)
        is_good = glossary().concept(key_of(label), "good")
        return plural_of(noun.lower()) if is_good and not has_han(noun) else noun

    def _as_typed(self, label: str) -> str:
        """A label has lost the hyphen of "t-shirt", and the capitals of "Metro" and "T恤"."""
        typed = re.search("[- ]".join(map(re.escape, label.split())), self.said, re.IGNORECASE)
        return typed[0] if typed else label

    def _term(self, label: str) -> str:
        return label if has_han(label) else self.voice.term(label)

    def _preposition(self, label: str) -> str:
        """The "for" of "boots for hiking", but not that of "looking for hiking boots"."""
        pattern = rf"(?<!ing )(?<!look )\b(for|with|in) (?:an? )?(?={re.escape(label)}\b)"
        found = re.search(pattern, self.said.lower())
        return found[0] if found and self.voice.language == "en" else ""

    def _modifier(self, criterion: Criterion, kinds: Sequence[str]) -> str:
        label = criterion.label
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
        if not (is_adjoined or may_lead):
            return ""
        return self._term(label) if is_adjective else self._as_typed(label)

    def _qualifier(self, criterion: Criterion) -> str:
        say, label = self.voice.say, self.voice.criterion(criterion, self.vocabulary.currency)
        if criterion.facet in ("price", "rating", "promotion"):
            return label
        if criterion.facet == "option":
            return say("goods_in", what=label)
        if preposition := self._preposition(label):
            return preposition + label
        is_firm = criterion.strength == "required" or glossary().concepts[key_of(label)]
        return say("goods_aside", what=label) if is_firm else ""


def _kinds(criteria: Sequence[Criterion]) -> list[str]:
    return [label for c in criteria if c.is_kind for label in c.label.split(" / ") if label]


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
    return facet == "price", facet != "audience", criterion.name != "color"
