"""Passes a sentence that the facts support, and puts the shop's own words in place of any other."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from agent_graph.grounding.clauses import Clause, clauses_of
from agent_graph.grounding.facts import Facts
from agent_graph.grounding.features import misstates_a_figure, unstated_features
from agent_graph.grounding.names import names_a_stranger
from agent_graph.grounding.prices import misstates_a_price
from agent_graph.grounding.sentences import sentences_in
from agent_graph.grounding.tokens import spaced, spaced_claims
from agent_graph.replies.voice import Voice
from shop.catalog.products import Product
from shop.search.passages import says

LONGEST_SENTENCE = 500

Kind = Literal[
    "deed", "discount", "stock", "policy", "assurance", "product", "price", "fact", "choice"
]
# On these, what is nearly true is as bad as what is false, so only the shop speaks.
RESERVED: tuple[Kind, ...] = ("policy", "discount", "stock", "deed", "assurance")


class Fault(NamedTuple):
    kind: Kind
    products: Sequence[Product] = ()
    wordings: Sequence[str] = ()  # of what it was about


class Guard:
    """For one text, since "it" leans on the sentence before."""

    def __init__(self, facts: Facts, voice: Voice, already_said: str = "") -> None:
        self.faults: list[tuple[str, Kind]] = []
        self.heard = 0  # sentences
        self._facts = facts
        self._voice = voice
        self._said = already_said
        self._at_hand: Sequence[Product] = [facts.winner]

    def passes_text(self, text: str) -> str:
        return self._voice.prose(
            s for sentence in sentences_in(text) for s in self.passes(sentence)
        )

    def passes(self, sentence: str) -> list[str]:
        """The sentence, or what stands in for it. Nothing is said twice."""
        self.heard += 1
        clauses = clauses_of(sentence[:LONGEST_SENTENCE], self._facts, self._at_hand)
        named = [p for p in self._facts.products if any(p in c.meant for c in clauses)]
        if fault := self._fault(sentence, clauses, named or self._at_hand):
            self.faults.append((sentence, fault.kind))
            self._at_hand, sentences = [], self._grounded(fault)
        elif named or self._at_hand:
            self._at_hand, sentences = named or self._at_hand, [sentence]
        else:  # it may go on about a product that was struck out
            sentences = []
        fresh = [s for s in dict.fromkeys(sentences) if s not in self._said]
        self._said += "".join(fresh)
        return fresh

    def _fault(
        self, sentence: str, clauses: list[Clause], meant: Sequence[Product]
    ) -> Fault | None:
        facts = self._facts
        if len(sentence) > LONGEST_SENTENCE:
            return Fault("fact")
        for kind in RESERVED:
            if words := self._reserved_words(sentence, kind):
                return Fault(kind, meant, words)
        cites_reviews = any(clause.has("reviewer") for clause in clauses)
        if names_a_stranger(sentence, facts, cites_reviews=cites_reviews):
            return Fault("product")
        for clause in clauses:
            if misstates_a_price(clause, facts):
                return Fault("price", meant)
            for product, wordings in unstated_features(clause):
                if not (cites_reviews and says(facts.reviews[product.id], wordings)):
                    return Fault("fact", [product], wordings)
            if misstates_a_figure(clause, facts, cites_reviews=cites_reviews):
                return Fault("fact")
        is_conditional = any(clause.has("if") for clause in clauses)
        favouring = (clause for clause in clauses if clause.has("favour") and not is_conditional)
        if any(c.subjects != [facts.winner] or c.has("denial") for c in favouring):
            return Fault("choice")
        return None

    def _reserved_words(self, sentence: str, kind: Kind) -> list[str]:
        text = spaced([sentence])
        titles = (t for p in self._facts.products for t in (p.title, *p.titles.values()))
        for harmless in (*(spaced([title]) for title in titles), *spaced_claims("harmless")):
            text = text.replace(harmless, " | ")
        return [word for key, word in spaced_claims(kind).items() if key in text]

    def _grounded(self, fault: Fault) -> list[str]:
        voice, facts = self._voice, self._facts
        match fault.kind:
            case "deed":
                return [voice.say("only_when_asked")]
            case "discount":
                return [voice.say("haggling")]
            case "product":
                return [voice.say("only_these", titles=list(facts.products))]
            case "choice":
                return [voice.say("leaning", title=facts.winner)]
            case "stock":
                return [voice.stock(product, product.variants) for product in fault.products]
            case "price":
                priced = fault.products or facts.products
                return [voice.say("price_is", title=p, price=voice.price(p)) for p in priced]
            case "policy":
                listed = (voice.listing(product, [fault.wordings]) for product in fault.products)
                return list(filter(None, listed)) or [voice.say("policy")]
            case "fact" | "assurance":
                listed = (voice.listing(product, [fault.wordings]) for product in fault.products)
                advice = [voice.say("check_the_label")] if fault.kind == "assurance" else []
                return [*filter(None, listed), *advice]
