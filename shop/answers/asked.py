"""Checks a passage's score against the words of the question, so that a near miss is no answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from shop.answers.aspects import aspects_asked
from shop.answers.overlap import mentions
from shop.answers.scorer import ANSWERS
from shop.answers.verdicts import flag_of, in_terms, subject_words
from shop.search.passages import Passage
from shop.text.atoms import has_han
from shop.text.facts.cues import usual_name
from shop.text.words import Word

RELATED = 0.22  # from this score up, a passage is offered as the closest that there is
FAR_SURE = 0.6  # from this one, a passage answers without a word of the question
LONGEST_FACT = 60  # characters; a longer sentence may be sales talk


def text_of(passage: Passage) -> str:
    """What the models read."""
    name = passage.name.replace("_", " ")
    if passage.source == "attribute":
        flag = flag_of(passage)
        return f"{name}: {passage.text if flag is None else 'yes' if flag else 'no'}"
    stop, gap = ("。", "") if has_han(name) else (".", " ")
    return f"{name}{stop * bool(name[-1:].isalnum() and passage.text)}{gap}{passage.text}".strip()


def is_a_thing(word: Word) -> bool:
    return word.concept("feature", "material", "property", "good") is not None


def is_named_in(question: str, passage: Passage) -> bool:
    """Whether it is an attribute whose name the question has."""
    name = subject_words(passage.name.replace("_", " ")) if passage.source == "attribute" else []
    return bool(name) and all(mentions(question, word) for word in name)


@dataclass
class Asked:
    """A question, set against the words of one listing."""

    question: str
    title: str
    terms: Mapping[str, str]
    passages: Sequence[Passage]

    @cached_property
    def words(self) -> list[Word]:
        return subject_words(self.question, self.title)

    @cached_property
    def unmentioned(self) -> list[Word]:
        words = (word for word in self.words if not mentions(self.title, word))
        return [word for word in words if not any(self.has(p, word) for p in self.passages)]

    @property
    def lacks_a_thing(self) -> bool:
        return any(map(is_a_thing, self.unmentioned))

    def _text(self, passage: Passage) -> str:
        return f"{text_of(passage)} | {text_of(in_terms(passage, self.terms))}"

    def has(self, passage: Passage, word: Word) -> bool:
        return mentions(self._text(passage), word)

    def is_all_in(self, passage: Passage) -> bool:
        return bool(self.words) and all(self.has(passage, word) for word in self.words)

    def is_aspect_in(self, passage: Passage) -> bool:
        return any(a.is_told_in(self._text(passage)) for a in aspects_asked(self.question))

    def is_touched_by(self, passage: Passage) -> bool:
        shares = not self.words or any(self.has(passage, word) for word in self.words)
        return shares or self.is_aspect_in(passage)

    def is_answered_by(self, passage: Passage, score: float) -> bool:
        """A listing that has a hood or is of wool says so by name, so nothing near it will do."""
        if self.lacks_a_thing and not self.is_aspect_in(passage):
            return False
        if self.is_touched_by(passage):
            return score >= ANSWERS
        # The multilingual encoder finds any two short questions alike.
        return score >= FAR_SURE and not (passage.source == "faq" and has_han(self.question))

    def is_near(self, passage: Passage, score: float) -> bool:
        """Sales talk is near every question, so it needs a higher score if it shares no word."""
        if score < RELATED or self.is_touched_by(passage):
            return score >= RELATED
        text = text_of(passage)
        if passage.source == "faq" and has_han(self.question) and has_han(text):
            return any(character in text for word in self.words for character in word.text)
        if passage.source == "description" and len(text) > LONGEST_FACT:
            return score >= ANSWERS and not self.lacks_a_thing
        return True

    def named_attribute(self) -> Passage | None:
        """One whose name is at least half of what was asked."""
        for passage in self.passages:
            for worded in (passage, in_terms(passage, self.terms)):
                own = [word for word in self.words if mentions(worded.name, word)]
                if is_named_in(self.question, worded) and 2 * len(own) >= len(self.words) > 0:
                    return passage
        return None

    def stated_instead(self) -> Passage | None:
        """Its material, where another one was asked about."""
        is_on_material = any(word.concept("material") for word in self.unmentioned)
        stated = (p for p in self.passages if is_on_material)
        return next((p for p in stated if usual_name(p.name) == "material"), None)
