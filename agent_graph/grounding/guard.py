"""Passes a sentence that the facts support, and puts the shop's own words in place of any other."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from agent_graph.grounding.claims import claims_in, phrases_for, searchable
from agent_graph.grounding.clauses import Clause, clauses_of
from agent_graph.grounding.facts import Facts, titles_of
from agent_graph.grounding.features import misstates_a_figure, unstated_features
from agent_graph.grounding.names import names_something_unlisted
from agent_graph.grounding.prices import misstates_a_price
from agent_graph.grounding.sentences import sentences_in
from agent_graph.replies.voice import Voice
from shop.catalog.products import Product
from shop.search.passages import says

LONGEST_SENTENCE = 500

# On these subjects a nearly true sentence is as bad as a false one, so only the shop speaks.
Reserved = Literal["policy", "discount", "stock", "deed", "assurance"]
RESERVED: tuple[Reserved, ...] = get_args(Reserved)
Kind = Literal[Reserved, "product", "price", "fact", "choice"]


class Fault(NamedTuple):
    kind: Kind
    products: Sequence[Product] = ()
    wordings: Sequence[str] = ()  # of the feature or subject in question


class Guard:
    """Make one for each text, since "it" refers to the sentence before."""

    def __init__(self, facts: Facts, voice: Voice, already_said: str = "") -> None:
        self.faults: list[tuple[str, Kind]] = []
        self.heard = 0  # sentences
        self._facts = facts
        self._voice = voice
        self._said = already_said
        self._in_focus: Sequence[Product] = [facts.winner]

    def passes_text(self, text: str) -> str:
        return self._voice.prose(
            s for sentence in sentences_in(text) for s in self.passes(sentence)
        )

    def passes(self, sentence: str) -> list[str]:
        """The sentence, or its replacement. Nothing is said twice."""
        self.heard += 1
        clauses = clauses_of(sentence[:LONGEST_SENTENCE], self._facts, self._in_focus)
        named = [p for p in self._facts.products if any(p in c.meant for c in clauses)]
        if fault := self._fault(sentence, clauses, named or self._in_focus):
            self.faults.append((sentence, fault.kind))
            self._in_focus, sentences = [], self._replacement(fault)
        elif named or self._in_focus:
            self._in_focus, sentences = named or self._in_focus, [sentence]
        else:  # it may continue a sentence that was removed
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
        titles = (searchable(title) for product in facts.products for title in titles_of(product))
        harmless = [*titles, *phrases_for("harmless")]
        for kind in RESERVED:
            if words := claims_in(sentence, kind, ignoring=harmless):
                return Fault(kind, meant, words)
        cites_reviews = any(clause.has("reviewer") for clause in clauses)
        if names_something_unlisted(sentence, facts, cites_reviews=cites_reviews):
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

    def _replacement(self, fault: Fault) -> list[str]:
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
