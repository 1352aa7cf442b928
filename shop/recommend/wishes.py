"""What a listing says for or against something that the shopper wants."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shop.answers.phrases import has_phrase
from shop.catalog.products import Product
from shop.recommend.prose import Prose, clauses_of
from shop.recommend.scales import purpose_rows
from shop.search.criteria import Criterion
from shop.search.passages import GOOD_RATING, Passage, facts, says, sentences
from shop.search.tags import stated_facts
from shop.text.facts.cues import usual_name
from shop.text.words import words_of

NEAR = 0.36  # the cosine from which a sentence is on a wish's subject
SHARED_WORD = 0.15  # adds to it
NEAR_USE = 0.45  # the same for a single word, such as "Travel"
MOST_NAMING, MOST_USES, MOST_REVIEWS = 4, 6, 6  # that are embedded for one product
# How far a listing supports a wish.
STATED, IMPLIED, HINTED, SILENT, DOUBTED, DENIED = 1.0, 0.6, 0.3, 0.0, -0.1, -0.5


class Wish(NamedTuple):
    text: str  # to be compared by meaning
    wordings: Sequence[str]
    is_loose: bool = False  # its wordings are any words of a story, so one alone proves nothing
    attribute: str = ""  # of which the shop has it as a value, as "oily" is of "skin type"


class Stance(NamedTuple):
    support: float = SILENT
    attribute: Passage | None = None
    sentence: Passage | None = None


def wishes_in(criteria: Iterable[Criterion]) -> list[Wish]:
    wanted = (c for c in criteria if c.facet == "feature" and not c.excluded)
    return [
        Wish(c.label or c.values[0], c.wordings(), c.strength == "hint", c.name)
        for c in wanted
        if c.values
    ]


def stance_on(wish: Wish, product: Product, prose: Prose) -> Stance:
    """The merchant's word counts first, and reviews only where the listing is silent."""
    if denial := _denying_attribute(wish, product):
        return Stance(DENIED, denial)
    described = _in_description(wish, product, prose)
    if attribute := None if wish.is_loose else next(facts(product, wish.wordings), None):
        return Stance(STATED, attribute, described.sentence if described.support > 0 else None)
    if described.support in (STATED, DENIED):
        return described
    if has_phrase(product.title_in(prose.language), wish.wordings):
        praise = described.sentence if described.support > 0 else None
        return Stance(IMPLIED if wish.is_loose else STATED, sentence=praise)
    if other_values := next((p for p in facts(product) if p.name == wish.attribute), None):
        return Stance(DOUBTED, other_values)
    if (by_purpose := _by_purpose(wish, product, prose)).support > max(described.support, SILENT):
        return by_purpose
    return described if described.support else _in_reviews(wish, product, prose)


def _in_description(wish: Wish, product: Product, prose: Prose) -> Stance:
    """A sentence that many listings share counts only if it names the very thing."""
    own, described = prose.own_sentences(product), sentences(product, prose.language)
    naming = [passage for passage in described if has_phrase(passage.text, wish.wordings)]
    named = [] if wish.is_loose else naming[:MOST_NAMING]

    def nearness(passage: Passage) -> float:
        return prose.similarity(wish.text, passage.text) + SHARED_WORD * (passage in naming)

    near = [*named, *(p for p in own if p not in named and nearness(p) >= NEAR)]
    near.sort(key=lambda passage: (passage not in named, passage not in own, -nearness(passage)))
    for passage in near:
        if not (_negates(passage.text, wish) or prose.is_drawback(product, passage)):
            return Stance(STATED if passage in named else IMPLIED, sentence=passage)
    if not near:
        return Stance()
    # "It breathes poorly, so keep it for town" is nothing against town.
    clause = max(clauses_of(near[0].text), key=lambda part: prose.similarity(wish.text, part))
    is_denied = _negates(clause, wish) or prose.drawback_odds(clause) > 1
    return Stance(DENIED if is_denied else DOUBTED, sentence=near[0])


def _by_purpose(wish: Wish, product: Product, prose: Prose) -> Stance:
    """What is meant for travel will do for a flight."""
    uses = [
        passage.model_copy(update={"text": value})
        for passage in facts(product)
        if usual_name(passage.name) in purpose_rows()
        for value in passage.text.split(", ")[:MOST_USES]
    ]
    if named := next((use for use in uses if has_phrase(use.text, wish.wordings)), None):
        return Stance(IMPLIED, named)
    nearest = max(uses, key=lambda use: prose.similarity(wish.text, use.text), default=None)
    is_near = nearest and prose.similarity(wish.text, nearest.text) >= NEAR_USE
    return Stance(HINTED, nearest) if is_near else Stance()


def _in_reviews(wish: Wish, product: Product, prose: Prose) -> Stance:
    """One reviewer's word proves little. Of a story, it must use a word and be near as well."""
    reviews = list(prose.review_sentences(product))
    naming = [review for review in reviews if has_phrase(review.text, wish.wordings)]
    if wish.is_loose:
        reviews = naming = [r for r in naming if prose.similarity(wish.text, r.text) >= NEAR]
    likeliest = (naming or reviews)[:MOST_REVIEWS]
    best = max(likeliest, key=lambda review: prose.similarity(wish.text, review.text), default=None)
    if not best or not (naming or prose.similarity(wish.text, best.text) >= NEAR):
        return Stance()
    is_praise = (best.rating or 0) >= GOOD_RATING and prose.drawback_odds(best.text) < 1
    return Stance(HINTED if is_praise else DOUBTED, sentence=best)


def _denying_attribute(wish: Wish, product: Product) -> Passage | None:
    """As in "waterproof: No"."""
    denied = {name for name, holds in stated_facts(product.attributes) if not holds}
    found = (p for p in facts(product) if p.name in denied and says(p.name, wish.wordings))
    return None if wish.is_loose else next(found, None)


def _negates(sentence: str, wish: Wish) -> bool:
    absent = " ".join(word.text for word in words_of(sentence) if word.is_negated)
    return has_phrase(absent, wish.wordings)
