"""Answers on delivery and tax. Checkout follows the settings, so they overrule any document."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import Literal

from agent_graph.replies.voice import Voice
from shop.documents.citations import Source
from shop.documents.passages import sentences_of
from shop.documents.services import services_in
from shop.documents.tables import is_row
from shop.infra.money import Money
from shop.infra.settings.selling import Selling

Charge = Literal["delivery", "tax"]

# A price that is mentioned with any other service, such as a return, belongs to that service.
_ORDER_SERVICES = {"delivery", "tax", "payment"}
_EXPRESS = "express"
_FIGURE = r"\d+(?:[.,]\d\d?)?"
_AMOUNT = re.compile(
    rf"(?:[$€£¥￥₹]|\b[A-Z]{{3}})\s?({_FIGURE})"
    rf"|({_FIGURE})\s?(?:[$€£]|[美欧日]?元|英镑|块|(?:dollar|euro|pound)s?\b|[A-Z]{{3}}\b)"
)
_FREE = re.compile(
    r"\b(?:free|complimentary|no (?:extra )?(?:charge|cost))\b|免[费运邮]|包邮", re.I
)
_CLAUSE_END = re.compile(r"[,;]\s|[，；]")


@dataclass(frozen=True)
class ConfiguredCharges:
    settings: Selling

    def named_in(self, question: str) -> list[Charge]:
        """The configured charges that the question mentions."""
        named = services_in(question)
        return [c for c in self._charges if c in named and named <= _ORDER_SERVICES]

    def asked_for(self, question: str, topic: str) -> list[Charge]:
        """The charges whose amount is asked for. A question on delivery may be about its time."""
        is_asked = {
            "delivery": topic == "delivery cost" and services_in(question) <= _ORDER_SERVICES,
            "tax": "tax" in self.named_in(question),
        }
        return [charge for charge in self._charges if is_asked[charge]]

    def worded(self, charge: Charge, voice: Voice, currency: str) -> str:
        settings = self.settings
        if charge == "tax":
            reply = "tax_included" if settings.tax_included else "tax_added"
            percent = float(settings.tax_percent or 0)
            return voice.say(reply if percent else "tax_none", percent=percent)
        if not settings.delivery_charge:
            return voice.say("delivery_free")
        amount = Money.rounded(settings.delivery_charge, currency)
        if settings.free_delivery_from is None:
            return voice.say("delivery_costs", amount=amount)
        minimum = Money.rounded(settings.free_delivery_from, currency)
        return voice.say("delivery_costs_below", amount=amount, minimum=minimum)

    def overruled_in(self, source: Source) -> list[Charge]:
        sentences = sentences_of(source.citation.quote)
        return [c for c in self._charges if any(self._overrules(c, s, source) for s in sentences)]

    def quotable(self, source: Source) -> Iterator[Source]:
        """The stretches of a passage that the settings do not overrule, each a true citation."""
        if not (charges := self.overruled_in(source)):
            yield source
            return
        quote, end = source.citation.quote, 0
        sentences = sentences_of(quote)
        overruled = {s for s in sentences if any(self._overrules(c, s, source) for c in charges)}
        rows = {sentence for sentence in sentences if is_row(sentence)}
        if rows & overruled:  # what is left of a table means nothing
            overruled |= rows
        for is_overruled, stretch in groupby(sentences, lambda sentence: sentence in overruled):
            start = len(quote)
            for sentence in stretch:
                at = quote.index(sentence, end)
                start, end = min(start, at), at + len(sentence)
            if not is_overruled:
                yield source.part(start, end)

    @property
    def _charges(self) -> list[Charge]:
        values: dict[Charge, Decimal | None] = {
            "delivery": self.settings.delivery_charge,
            "tax": self.settings.tax_percent,
        }
        return [charge for charge, value in values.items() if value is not None]

    def _overrules(self, charge: Charge, sentence: str, source: Source) -> bool:
        if charge == "tax":  # whether prose agrees on tax cannot be told from its figures
            return "tax" in services_in(sentence) and services_in(sentence).isdisjoint(
                {"invoice", "refund"}
            )
        text = _without_express(sentence)
        return _is_about_delivery(text, source) and not self._agrees_on_delivery(text)

    def _agrees_on_delivery(self, text: str) -> bool:
        charge, free_from = self.settings.delivery_charge, self.settings.free_delivery_from
        amounts = {Decimal((a or b).replace(",", ".")) for a, b in _AMOUNT.findall(text)}
        if _FREE.search(text) and charge and free_from not in amounts:
            return False
        return amounts <= {charge, free_from}


def _without_express(sentence: str) -> str:
    """Drops clauses on express delivery, whose price the settings do not give."""
    if _EXPRESS not in services_in(sentence):
        return sentence
    clauses = ((clause, services_in(clause)) for clause in _CLAUSE_END.split(sentence))
    return ", ".join(c for c, named in clauses if "delivery" in named and _EXPRESS not in named)


def _is_about_delivery(sentence: str, source: Source) -> bool:
    """Uses the heading too: a table row names no subject, and postage under "Returns" differs."""
    named = services_in(sentence)
    headed = services_in(source.heading) or services_in(source.title)
    if "delivery" in headed and _EXPRESS not in headed:
        return named <= _ORDER_SERVICES
    return "delivery" in named and named | headed <= _ORDER_SERVICES
