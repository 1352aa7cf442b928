"""Tells whether a file is a new version of a document, another document, or could be either.

A wrong "new version" loses a document, and a wrong "another" leaves an outdated one to be quoted.
The file's name cannot decide: every product has a manual.pdf, and policies are renamed each year.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from shop.answers.overlap import keywords
from shop.documents.services import services_in
from shop.documents.terms import goods_in
from shop.text.terms import stem

COMPARED_LENGTH = 10_000  # characters, from the start
# Shares of the shorter text's words that the longer has too.
HIGH_OVERLAP, LOW_OVERLAP = 0.7, 0.25

# "identical" means the same path, or the same name and text.
Relation = Literal["identical", "same", "unsure", "other"]

_NUMBER = re.compile(r"v?[\d.,/-]+")  # of a year or an edition


@dataclass
class Fingerprint:
    name: str  # of the file
    path: str | None  # its path, if the sender gave one
    title: str
    text: str

    @cached_property
    def title_words(self) -> set[str]:
        return _words(self.title) or {self.title.casefold()}

    @cached_property
    def title_numbers(self) -> list[str]:
        return re.findall(r"\d+", self.title)

    @cached_property
    def words(self) -> set[str]:
        return _words(self.text[:COMPARED_LENGTH])

    @cached_property
    def services(self) -> set[str]:
        return services_in(self.title)

    @cached_property
    def title_goods(self) -> list[str]:
        return _goods(self.title)

    @cached_property
    def goods(self) -> list[str]:
        """What it is about, the main thing first. A policy names goods only as examples."""
        if self.title_goods or self.services:
            return self.title_goods
        return _goods(self.text[:COMPARED_LENGTH])


def relation(new: Fingerprint, old: Fingerprint) -> Relation:
    has_same_name = new.name == old.name
    if (new.path and new.path == old.path) or (has_same_name and new.text == old.text):
        return "identical"
    has_same_title = new.title_words == old.title_words
    has_like_title = (
        new.title_words <= old.title_words
        or new.title_words >= old.title_words
        or bool(new.services & old.services)
    )
    if not (has_same_name or has_like_title):
        return "other"
    if new.goods and old.goods and new.goods[0] not in old.goods and old.goods[0] not in new.goods:
        return "other"
    shared = len(new.words & old.words) / max(min(len(new.words), len(old.words)), 1)
    if not has_same_name:
        return "unsure" if has_same_title or shared >= HIGH_OVERLAP else "other"
    may_be_same_file = not (new.path and old.path)
    has_telling_title = bool(new.services or new.title_goods)  # unlike "User manual"
    if has_same_title and may_be_same_file and (has_telling_title or shared >= HIGH_OVERLAP):
        return "same" if new.title_numbers == old.title_numbers else "unsure"
    if has_like_title:
        least = LOW_OVERLAP if may_be_same_file else HIGH_OVERLAP
        return "unsure" if has_telling_title or shared >= least else "other"
    return "unsure" if may_be_same_file and shared >= HIGH_OVERLAP else "other"


def _words(text: str) -> set[str]:
    return {stem(word.text) for word in keywords(text) if not _NUMBER.fullmatch(word.text)}


def _goods(text: str) -> list[str]:
    counts = Counter(kinds[0] for kinds in goods_in(text))
    return [kind for kind, _ in counts.most_common()]
