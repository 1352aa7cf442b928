"""Answers a question from a product's attributes, description, FAQs and reviews."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from shop.answers.aspects import aspects_asked
from shop.answers.overlap import mentions, shared_words
from shop.answers.scorer import ANSWERS, AnswerScorer, Scored, Signals, language_of, ranked
from shop.answers.verdicts import flag_of, subject_words, verdict_on
from shop.catalog.products import Product
from shop.search.passages import Passage, facts, faqs, reviews_of, sentences
from shop.text.atoms import has_han

RELATED = 0.22  # from this score up, a passage is offered as the closest that there is
SECOND = 0.6  # and from this one, a second passage is quoted
MOST_PASSAGES = 60  # that are embedded for one product
LONGEST_PASSAGE = 140  # characters; a longer one is cut into sentences
POOR_RATING = 2

_SENTENCE_END = re.compile(r"(?<=[^\W\d]{3}[.!?])\s+|(?<=[\d)\"][.!?])\s+|(?<=[。！？])|\n+")


@dataclass(frozen=True)
class Answer:
    passages: Sequence[Passage] = ()  # at most two, the best first
    is_sure: bool = False  # otherwise they only come close
    is_yes: bool | None = None  # if the listing settles it
    mentions: tuple[int, int] | None = None  # so many reviews of so many, if more than are quoted


def passages_of(product: Product, language: str) -> list[Passage]:
    """Options are left out, since only stock can tell which of them are on offer."""
    attributes = [fact for fact in facts(product) if fact.name not in product.options]
    asked, reviews = faqs(product, language), reviews_of(product, language)
    prose = (part for whole in (*sentences(product, language), *reviews) for part in _parts(whole))
    found = [*attributes, *asked, *prose]
    return list({text_of(passage): passage for passage in found if text_of(passage)}.values())


def _parts(passage: Passage) -> Iterator[Passage]:
    """A short review stays whole. Prose without capitals has not been cut into sentences yet."""
    is_uncut = passage.source == "description" and passage.text.islower()
    if len(passage.text) <= LONGEST_PASSAGE and not is_uncut:
        yield passage
        return
    name = "" if passage.source == "review" else passage.name
    for text in filter(None, map(str.strip, _SENTENCE_END.split(passage.text))):
        yield passage.model_copy(update={"name": name, "text": text})


def text_of(passage: Passage) -> str:
    """What the models read."""
    name = passage.name.replace("_", " ")
    if passage.source == "attribute":
        flag = flag_of(passage)
        return f"{name}: {passage.text if flag is None else 'yes' if flag else 'no'}"
    stop, gap = ("。", "") if has_han(name) else (".", " ")
    return f"{name}{stop * bool(name[-1:].isalnum() and passage.text)}{gap}{passage.text}".strip()


async def signals_of(
    passages: Sequence[Passage], question: str, title: str, scorer: AnswerScorer
) -> tuple[str, dict[int, Signals]]:
    """The kind of regression that scores them, and the scorer's signals with a listing's own."""
    texts = list(map(text_of, passages))
    language, found = language_of(question, texts), await scorer.signals(question, texts)
    likeness = await scorer.cosines(language, title, [question, *texts])
    best_logit = max(
        (signals["logit"] for signals in found.values() if "logit" in signals), default=0
    )
    asked = " | ".join(phrase for aspect in aspects_asked(question) for phrase in aspect.asked)
    words = subject_words(question, title)
    is_only_aspect = all(mentions(asked, word) for word in words)
    for index, signals in found.items():
        signals[passages[index].source] = 1.0
        signals["stated_aspect"] = signals["aspect"] * signals.get("attribute", 0)
        signals["other_aspect"] = float(bool(asked) and not signals["aspect"])
        signals["only_aspect"] = signals["aspect"] * is_only_aspect
        signals["all_words"] = float(bool(words) and all(mentions(texts[index], w) for w in words))
        signals["named"] = float(_is_named_in(question, passages[index]))
        if likeness:
            # The part of the cosine that comes only from both naming the product.
            signals["title"] = likeness[0] * likeness[index + 1]
            # A longer passage dilutes its vector, so the same cosine means more.
            length = min(len(texts[index].encode()) / LONGEST_PASSAGE, 1)
            signals["diluted"] = signals.get("cosine", 0) * length
        if "logit" in signals:  # logits compare better within a question than across questions
            signals["lead"] = signals["logit"] - best_logit
    return f"listing {language}", found


def in_order(kind: str, found: dict[int, Signals]) -> list[Scored]:
    """The score says which passages answer, and in English the cross-encoder says which best.

    It underrates a terse attribute, so one that scores best stays first.
    """
    scores = ranked(kind, found)
    sure = [scored for scored in scores if scored.score >= ANSWERS]
    if kind == "listing en" and sure and "attribute" not in found[sure[0].index]:
        sure.sort(key=lambda scored: -found[scored.index].get("logit", -inf))
    return [*sure, *scores[len(sure) :]]


def _is_named_in(question: str, passage: Passage) -> bool:
    """Whether it is an attribute whose name the question has."""
    name = subject_words(passage.name.replace("_", " ")) if passage.source == "attribute" else []
    return bool(name) and all(mentions(question, word) for word in name)


async def answer_from(
    product: Product, question: str, language: str, scorer: AnswerScorer
) -> Answer:
    title, passages = product.title_in(language), passages_of(product, language)
    verdict = verdict_on(question, title, passages)
    passages = _likeliest(question, passages)
    scores = in_order(*await signals_of(passages, question, title, scorer))
    best_first = [(passages[index], score) for index, score in scores]
    asked = subject_words(question, title)

    def is_on_all(passage: Passage) -> bool:
        return bool(asked) and all(mentions(text_of(passage), word) for word in asked)

    if verdict:
        # Another passage that leaves out what was asked would not bear out the verdict.
        others = [p for p, score in best_first if score >= SECOND and is_on_all(p)]
        others = [other for other in others if other != verdict.passage]
        return Answer([verdict.passage, *others[:1]], is_sure=True, is_yes=verdict.is_yes)
    if not best_first or best_first[0][1] < RELATED:
        return Answer([passage for passage, _ in best_first if is_on_all(passage)][:1])
    (best, score), *rest = best_first
    if score < ANSWERS:
        return Answer([best])
    dissent = [p for p, score in rest if _disagree(best, p) and (score >= ANSWERS or is_on_all(p))]
    rest.sort(key=lambda pair: -pair[1])
    second = dissent or [p for p, other in rest if other >= min(score, SECOND)]
    some = sum(map(is_on_all, reviews_of(product))) if best.source == "review" else 0
    counts = (some, product.review_count) if some > 2 else None
    return Answer([best, *second[:1]], is_sure=True, mentions=counts)


def _likeliest(question: str, passages: Sequence[Passage]) -> list[Passage]:
    """Of very many, those that share words with the question, and then the merchant's own."""
    shares = shared_words(question, list(map(text_of, passages)))
    order = sorted(range(len(passages)), key=lambda index: -shares[index])
    return [passages[index] for index in order[:MOST_PASSAGES]]


def _disagree(one: Passage, other: Passage) -> bool:
    """Whether one is from a poor review, and the other from a better one."""
    if one.rating is None or other.rating is None:
        return False
    return (one.rating <= POOR_RATING) != (other.rating <= POOR_RATING)
