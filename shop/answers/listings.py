"""Answers a question from a product's attributes, description, FAQs and reviews."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf

from shop.answers.asked import Asked, is_a_thing, is_named_in, text_of
from shop.answers.aspects import aspects_asked
from shop.answers.filing import verdict_by_filing
from shop.answers.overlap import mentions, shared_words
from shop.answers.phrases import has_phrase, listed
from shop.answers.questions import asking_part, subject_of
from shop.answers.scorer import ANSWERS, AnswerScorer, Scored, Signals, language_of, ranked
from shop.answers.verdicts import in_terms, subject_words, verdict_on
from shop.catalog.products import Product
from shop.search.passages import Passage, facts, faqs, reviews_of, sentences

SECOND = 0.6  # from this score up, a second passage is quoted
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
    missing: str = (
        ""  # what was asked about and the listing does not mention, as the shopper put it
    )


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


def terms_of(product: Product, language: str) -> Mapping[str, str]:
    return product.translations[language].terms if language in product.translations else {}


async def signals_of(
    product: Product, passages: Sequence[Passage], question: str, code: str, scorer: AnswerScorer
) -> tuple[str, dict[int, Signals]]:
    """The kind of regression that scores them, and the scorer's signals with a listing's own.

    `code` is the shopper's language.
    """
    title, terms = product.title_in(code), terms_of(product, code)
    passages = [in_terms(passage, terms) for passage in passages]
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
        signals["named"] = float(is_named_in(question, passages[index]))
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


async def answer_from(
    product: Product, question: str, language: str, scorer: AnswerScorer
) -> Answer:
    """The statements around a question may still lead to a passage, where it finds none alone."""
    asking = asking_part(question)
    answer = await _answer(product, asking, language, scorer)
    if answer.passages or asking == question or any(map(is_a_thing, subject_words(asking))):
        return answer
    in_context = await _answer(product, question, language, scorer)
    return replace(answer, passages=in_context.passages[:1]) if in_context.is_sure else answer


async def _answer(product: Product, question: str, language: str, scorer: AnswerScorer) -> Answer:
    if filed := verdict_by_filing(question, product):
        return Answer([filed.passage], is_sure=True, is_yes=filed.is_yes)
    title, passages = product.title_in(language), passages_of(product, language)
    asked = Asked(question, title, terms_of(product, language), passages)
    verdict = verdict_on(question, title, passages, asked.terms)
    passages = _likeliest(question, passages)
    scores = in_order(*await signals_of(product, passages, question, language, scorer))
    best_first = [(passages[index], score) for index, score in scores]
    if verdict:
        # Another passage that leaves out what was asked would not bear out the verdict.
        others = [p for p, score in best_first if score >= SECOND and asked.is_all_in(p)]
        others = [other for other in others if other != verdict.passage]
        return Answer([verdict.passage, *others[:1]], is_sure=True, is_yes=verdict.is_yes)
    if each := _of_each_thing(asked, [passage for passage, _ in best_first]):
        return each
    is_weak = not best_first or best_first[0][1] < SECOND
    if is_weak and (stated := asked.named_attribute()):
        best_first = [(stated, SECOND), *(pair for pair in best_first if pair[0] != stated)]
    if not best_first or not asked.is_answered_by(*best_first[0]):
        return _closest(asked, best_first)
    (best, score), *rest = best_first
    dissent = [
        p for p, score in rest if _disagree(best, p) and (score >= ANSWERS or asked.is_all_in(p))
    ]
    rest.sort(key=lambda pair: -pair[1])
    second = dissent or [
        p for p, other in rest if other >= min(score, SECOND) and asked.is_answered_by(p, other)
    ]
    some = sum(map(asked.is_all_in, reviews_of(product))) if best.source == "review" else 0
    counts = (some, product.review_count) if some > 2 else None
    return Answer([best, *second[:1]], is_sure=True, mentions=counts)


def _of_each_thing(asked: Asked, best_first: Sequence[Passage]) -> Answer | None:
    """For "is it waterproof and breathable?", of which one passage may tell only half."""
    is_a_pair = len(asked.words) == 2 and all(word.concepts for word in asked.words)
    if not (is_a_pair and has_phrase(asked.question, listed("and"))):
        return None
    found = [next((p for p in best_first if asked.has(p, w)), None) for w in asked.words]
    missing = next((word.text for word in asked.unmentioned), "")
    quoted = list({text_of(passage): passage for passage in found if passage}.values())
    return Answer(quoted, is_sure=True, missing=missing) if quoted else None


def _closest(asked: Asked, best_first: Sequence[tuple[Passage, float]]) -> Answer:
    if asked.words and all(word.concepts and mentions(asked.title, word) for word in asked.words):
        return Answer([Passage(source="attribute", name="name", text=asked.title)], is_sure=True)
    passages = [passage for passage, _ in best_first]
    found = [
        *filter(None, [asked.stated_instead()]),
        *(passage for passage, score in best_first if asked.is_near(passage, score)),
        *filter(asked.is_all_in, passages),
        *(p for p in passages if p.source in ("attribute", "faq") and asked.is_aspect_in(p)),
    ]
    is_missing = asked.unmentioned or not found
    return Answer(found[:1], missing=subject_of(asked.question, asked.title) if is_missing else "")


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
