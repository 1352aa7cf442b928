"""Decides which passage answers a question. The nearest one often does not."""

import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from shop.documents.mentions import IDEA, Mention, mentions_in
from shop.documents.passages import SECTION_GAP
from shop.documents.rewording import reworded
from shop.text.atoms import has_han
from shop.text.dictionaries import is_everyday_word

# A passage answers if its support, made up of these parts, reaches the threshold.
COVERAGE_WEIGHT, MEANING_WEIGHT = 0.5, 0.5
THRESHOLD, STRICT_THRESHOLD = 0.45, 0.55
SAME_TROUBLE = 0.1  # if the heading names the shopper's problem
DEFAULT_MEANING = 0.4  # for a passage that has no vector
# These only order the passages.
WORDS_WEIGHT, HEADING_WEIGHT, SAME_LANGUAGE, SAME_PRODUCT = 0.08, 0.1, 0.3, 0.1
TOPIC_WEIGHT, GOODS_WEIGHT, OTHER_TROUBLE = 0.2, 0.05, 0.1
OPENING, OPENING_LENGTH = 0.12, 60  # a broad question favours a document's opening
NEAR_MISS = 0.08  # below the threshold, a passage in the shopper's language may still win
NEARLY_AS_GOOD = 0.02
MOST_SOURCES = 2
INCIDENTAL_WEIGHT = 0.2  # of a word that is only background
LEAST_RARITY = 0.4
MOST_MENTIONS = 40
SIZING = {"size", "measure"}  # ideas in the thesaurus

_CLAUSE_END = re.compile(r"[,.]\s|[;?!。]")


class Question(NamedTuple):
    text: str
    mentions: Sequence[Mention]
    asked: Sequence[Mention]  # without the background story before the question
    about: Sequence[str]
    strictly: bool

    @classmethod
    def of(cls, message: str, about: Sequence[str], strictly: bool) -> Self:
        text = reworded(message)
        clauses = [_distinct(mentions_in(clause)) for clause in _CLAUSE_END.split(text)]
        asking = [place for place, c in enumerate(clauses) if any(m.services for m in c)] or [0]
        asked = [mention for clause in clauses[asking[-1] :] for mention in clause]
        return cls(text, _distinct(mentions_in(text))[:MOST_MENTIONS], asked, about, strictly)


def _distinct(mentions: Sequence[Mention]) -> list[Mention]:
    return list({tuple(m.ideas or m.own): m for m in mentions}.values())


class Candidate(NamedTuple):
    row: dict[str, Any]
    words: float  # BM25, as a share of the best
    meaning: float | None


def select_answers(question: Question, candidates: Sequence[Candidate]) -> list[Candidate]:
    if not candidates or _names_an_unknown_service(question, candidates[0].row["rarities"]):
        return []
    possible = [c for c in candidates if not _is_about_other_goods(question, c)]
    possible = [c for c in possible if not _sizes_other_goods(question, c)]
    ranked = sorted(possible, key=lambda candidate: -_rank(question, candidate))
    enough = STRICT_THRESHOLD if question.strictly else THRESHOLD
    supports = [_support(question, candidate) for candidate in ranked]
    if not ranked or max(supports) < enough or supports[0] < enough - NEAR_MISS:
        return []
    least = _rank(question, ranked[0]) - NEARLY_AS_GOOD
    return [c for c in ranked[:MOST_SOURCES] if _rank(question, c) >= least]


def _support(question: Question, candidate: Candidate) -> float:
    found = candidate.row["frequencies"]
    subject = next((mention for mention in question.mentions if mention.goods), None)
    asked = (m for m in question.mentions if m is not subject and not m.is_setting)
    if not any(_presence(mention, found) for mention in asked):
        return 0  # it only names the same goods
    if question.strictly and len(question.mentions) < 2:
        return 0
    shares = [(_weight(m, question, candidate), _presence(m, found)) for m in question.mentions]
    covered = sum(weight * share for weight, share in shares)
    # Less than their sum, since the more a shopper says, the more of it is beside the point.
    missing = math.hypot(*(weight * (1 - share) for weight, share in shares))
    meaning = DEFAULT_MEANING if candidate.meaning is None else candidate.meaning
    if meaning < 0:
        return 0  # the same words, in another sense
    return (
        COVERAGE_WEIGHT * covered / (covered + missing)
        + MEANING_WEIGHT * meaning
        + SAME_TROUBLE * bool(_has_same_trouble(question, candidate))
    )


def _has_same_trouble(question: Question, candidate: Candidate) -> bool | None:
    """Whether the trouble in the passage's heading is the shopper's. None if it has none."""
    headed = {i for m in mentions_in(candidate.row["section"]) if m.is_trouble for i in m.ideas}
    return any(headed.intersection(m.ideas) for m in question.mentions) if headed else None


def _rank(question: Question, candidate: Candidate) -> float:
    named = {m.text for title in question.about for m in mentions_in(title)}
    support, row = _support(question, candidate), candidate.row
    subjects = [mention for mention in question.mentions if not mention.is_setting]
    readable = has_han(question.text) == has_han(row["quote"]) and support > THRESHOLD - NEAR_MISS
    return (
        support
        + WORDS_WEIGHT * candidate.words
        + HEADING_WEIGHT * _share_of_heading(question, candidate)
        + TOPIC_WEIGHT * _share_of_topics(question, candidate)
        + GOODS_WEIGHT * any(_presence(m, row["frequencies"]) for m in question.mentions if m.goods)
        - OTHER_TROUBLE * (_has_same_trouble(question, candidate) is False)
        + SAME_LANGUAGE * readable
        + SAME_PRODUCT * any(m.text in named for m in mentions_in(row["title"]))
        + OPENING * bool(row["start"] < OPENING_LENGTH) / max(len(subjects), 1) ** 2
    )


def _share_of_topics(question: Question, candidate: Candidate) -> float:
    """The share of the question's services and troubles that the passage has."""
    matters = [m for m in question.mentions if m.services or m.is_trouble]
    if not matters or len(question.mentions) == 1:
        return 0
    return sum(_presence(m, candidate.row["frequencies"]) for m in matters) / len(matters)


def _share_of_heading(question: Question, candidate: Candidate) -> float:
    """A question on delivery asks for all of "Delivery", and half of "Express delivery"."""
    asked = {term: 1.0 for mention in question.mentions for term in mention.terms}
    heading = mentions_in(candidate.row["section"].rpartition(SECTION_GAP)[2])
    return sum(_presence(mention, asked) for mention in heading) / max(len(heading), 1)


def _presence(mention: Mention, frequencies: dict[str, float]) -> float:
    """How fully the terms contain the mention, from 0 to 1."""

    def of(term: str) -> float:
        return float(min(frequencies.get(term, 0), 1) ** 0.5)

    related = (strength * of(term) for term, strength in mention.related.items())
    ideas = [of(IDEA + idea) for idea in mention.ideas]
    # A word of several ideas, as "postage" is, is partly there with any of them.
    by_ideas = (max(ideas) + sum(ideas) / len(ideas)) / 2 if ideas else 0
    by_own = sum(map(of, mention.own)) / len(mention.own) if mention.own else 0
    return max(by_ideas, by_own, *related)


def _weight(mention: Mention, question: Question, candidate: Candidate) -> float:
    rarities, is_there = candidate.row["rarities"], _presence(mention, candidate.row["frequencies"])
    known = [rarities[term] for term in mention.terms if term in rarities]
    is_plain = not mention.ideas and (len(mention.text) == 1 or is_everyday_word(mention.text))
    # A policy applies to goods that it does not name, so there the goods are only an example.
    is_example = mention.goods and any(m.services or m.is_trouble for m in question.mentions)
    is_aside = is_plain or mention not in question.asked
    # A shopper with a problem gives details that no document could have.
    is_story = mention not in question.asked or any(m.is_trouble for m in question.mentions)
    is_detail = is_example or (is_story and not (mention.services or mention.is_trouble))
    if mention.is_setting or (is_detail and not is_there) or (is_aside and not known):
        return INCIDENTAL_WEIGHT
    weight = max(min(known, default=1), LEAST_RARITY)
    return weight / 2 if is_plain else weight


def _names_an_unknown_service(question: Question, rarities: dict[str, float]) -> bool:
    """However much else fits, a question on gift cards needs a document that speaks of them."""
    return any(
        mention.services and rarities.keys().isdisjoint(IDEA + idea for idea in mention.ideas)
        for mention in question.mentions
    )


def _is_about_other_goods(question: Question, candidate: Candidate) -> bool:
    """A kettle's manual does not say how to clean a tent."""
    meant = [m for m in question.mentions if m.goods] or [
        m for title in question.about for m in mentions_in(title) if m.goods
    ]
    titled = {kind for m in mentions_in(candidate.row["title"]) for kind in m.goods[:1]}
    named = titled | {kind for m in mentions_in(candidate.row["quote"]) for kind in m.goods[:1]}
    return bool(meant and titled) and not any(named.intersection(m.goods) for m in meant)


def _sizes_other_goods(question: Question, candidate: Candidate) -> bool:
    """Advice on boots that mentions socks does not give the sizes of socks."""
    goods = [m for m in question.mentions if m.goods]
    sizes = [m for m in question.mentions if SIZING.intersection(m.ideas)]
    others = [m for m in question.mentions if not (m in goods or m in sizes or m.is_setting)]
    row = candidate.row
    if not (goods and sizes) or any(_presence(m, row["frequencies"]) for m in others):
        return False
    headed = {
        kind for m in mentions_in(f"{row['title']}. {row['section']}") for kind in m.goods[:1]
    }
    return not any(headed.intersection(m.goods) for m in goods)
