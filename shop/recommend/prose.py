"""Judges the sentences of listings and reviews: which are a product's own, and what they mean."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from shop.answers.scorer import cached_vector
from shop.catalog.products import Product
from shop.recommend.drawbacks.model import WORDS_ONLY, drawback_odds
from shop.search.boilerplate import fingerprint
from shop.search.embeddings import OnnxEmbeddings
from shop.search.encoders import ENCODERS, encoder_language
from shop.search.passages import GOOD_RATING, Passage, reviews_of, sentences
from shop.shop import Shop
from shop.text.sentences import split_sentences

MOST_SENTENCES = 12  # of one description, or of all the reviews of one product
RELATED = 0.22  # the cosine from which a sentence has some bearing on a question
LONGEST_QUOTATION = 240  # characters
# A description's sentence is quoted as a drawback from these odds, times the number of sentences,
# since few have more than one. A review's needs even odds at two stars, and more with each star.
DESCRIPTION_ODDS, ODDS_A_STAR = 0.5, 3

_CLAUSE_BREAK = re.compile(
    r", (?=(?:so|but|though|although|and|which|because|as|since|while) )|; "
    r"|；|，(?=但|不过|只是|所以)"
)


def clauses_of(sentence: str) -> list[str]:
    return [clause for clause in _CLAUSE_BREAK.split(sentence) if clause] or [sentence]


@dataclass(frozen=True)
class Prose:
    """Its methods may run the encoder, so call them off the event loop."""

    language: str  # the shopper's
    boilerplate: Collection[int] = ()
    encoder: OnnxEmbeddings | None = None  # without one, it goes by words alone
    encoder_language: str = "en"

    @classmethod
    async def open(cls, shop: Shop, language: str, said: str, sample: Product) -> Self:
        code = encoder_language(said + sample.description_in(language))
        boilerplate = shop.vocabulary.last_read.boilerplate
        return cls(language, boilerplate, await shop.encoders.get(ENCODERS[code]), code)

    @property
    def by_words(self) -> Self:
        """Runs no model, and so costs next to nothing."""
        return replace(self, encoder=None)

    def own_sentences(self, product: Product) -> list[Passage]:
        """Those that few other listings have, and that are short enough to quote."""
        return [
            passage
            for passage in sentences(product, self.language)
            if fingerprint(passage.text) not in self.boilerplate
            and len(passage.text) <= 2 * LONGEST_QUOTATION
        ][:MOST_SENTENCES]

    def similarity(self, said: str, sentence: str) -> float:
        return (
            float(self.encoder.vector(said) @ cached_vector(self.encoder, sentence))
            if self.encoder
            else 0
        )

    def closest(self, said: str, product: Product) -> Passage | None:
        """The sentence of its description or reviews that is nearest, unless all are far off."""
        found = [
            *self.own_sentences(product),
            *islice(self.review_sentences(product), MOST_SENTENCES),
        ]
        best = max(found, key=lambda passage: self.similarity(said, passage.text), default=None)
        return best if best and self.similarity(said, best.text) >= RELATED else None

    def drawback_odds(self, sentence: str) -> float:
        """Those of its worst clause, since "it breathes poorly" is lost in a long sentence."""
        clauses = clauses_of(sentence)
        if encoder := self.encoder:
            code = self.encoder_language
            return max(drawback_odds(part, code, cached_vector(encoder, part)) for part in clauses)
        return max(drawback_odds(part, WORDS_ONLY) for part in clauses)

    def is_drawback(self, product: Product, passage: Passage, odds: float = 1) -> bool:
        # A description's opening may name a trouble, but only to say that the product ends it.
        is_opening = product.description_in(self.language).startswith(passage.text)
        return not is_opening and self.drawback_odds(passage.text) > odds

    def admitted_drawback(self, product: Product) -> Passage | None:
        """The sentence of its description that most plainly names one."""
        later = [p for p in self.own_sentences(product)[1:] if len(p.text) <= LONGEST_QUOTATION]
        # Merchants put their caveats after their praise.
        odds = [self.drawback_odds(p.text) * n / len(later) for n, p in enumerate(later, 1)]
        # Words alone mistake too much praise for a drawback.
        least = DESCRIPTION_ODDS * len(later) * (1 if self.encoder else 4)
        return later[odds.index(max(odds))] if max(odds, default=0) > least else None

    def complaint(self, product: Product) -> Passage | None:
        """The sentence of a review that most plainly names a drawback, unless it has full marks."""
        parts = (p for p in self.review_sentences(product) if (p.rating or 0) <= GOOD_RATING)
        lowest_first = sorted(parts, key=lambda part: part.rating or GOOD_RATING)[:MOST_SENTENCES]
        scored = [(self.drawback_odds(p.text) / _odds_needed(p), p) for p in lowest_first]
        odds, worst = max(scored, key=lambda pair: pair[0], default=(0, None))
        return worst if odds > 1 else None

    def review_sentences(self, product: Product) -> Iterator[Passage]:
        """A short review stays whole."""
        for review in reviews_of(product, self.language):
            is_short = 0 < len(review.text) <= LONGEST_QUOTATION / 2
            for text in [review.text] if is_short else split_sentences(review.text):
                if len(text) <= LONGEST_QUOTATION:
                    yield review.model_copy(update={"text": text})


def _odds_needed(review: Passage) -> float:
    return float(ODDS_A_STAR ** max((review.rating or GOOD_RATING) - 2, 0))
