"""Words facts in the shopper's language. Every price and name comes from a row, never from text."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from babel.dates import format_date, format_timedelta

from agent_graph.events import Recovery
from agent_graph.language import languages
from shop.cart.lines import Line
from shop.catalog.products import Product, ProductSummary, Variant, options_of
from shop.infra.errors import ShopError
from shop.infra.money import Money
from shop.search.criteria import Criterion
from shop.search.passages import Passage, most_relevant
from shop.search.statements import listing_passages
from shop.search.translated_terms import qualified
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import has_han, key_of
from shop.text.glossary import glossary

MINUTE = timedelta(minutes=1)


class Voice:
    """Fills in the reply templates of one language."""

    def __init__(self, language: str, vocabulary: Vocabulary | None = None) -> None:
        self.language = language
        self._vocabulary = vocabulary or Vocabulary()
        self._replies = languages()[language].replies

    def say(self, reply: str, **facts: Any) -> str:
        worded = {name: self._format(fact) for name, fact in facts.items()}
        return self._replies[reply].format(**worded)

    def _format(self, fact: Any) -> Any:
        match fact:
            case Money():
                return fact.format(self.language)
            case ProductSummary():
                return fact.title_in(self.language)
            case Line():
                return self.line(fact)
            case list():
                return self.listed(map(self._format, fact))
            case float():
                return f"{fact:g}"
        return fact

    def listed(self, items: Iterable[str], last_gap: str = "last_gap") -> str:
        *most, last = list(items) or [""]
        return self.say("list_gap").join(most) + self.say(last_gap) + last if most else last

    def prose(self, sentences: Iterable[str]) -> str:
        return self.say("sentence_gap").join(sentences)

    def term(self, word: str, *, is_name: bool = False, of: str = "") -> str:
        """A catalogue's word, as the merchant or the glossary translates it.

        `of` is the attribute whose value it is.
        """
        terms = self._vocabulary.terms.get(self.language, {})
        if term := terms.get(qualified(of, word)) or terms.get(word):
            return term
        concepts = glossary().concepts[key_of(word)]
        if self._vocabulary.named(word, "option"):  # a cream shirt is no cosmetic
            concepts = [concept for concept in concepts if concept.role != "good"]
        fitting = sorted(concepts, key=lambda concept: (concept.role == "property") != is_name)
        names = (concept.names.get(self.language) for concept in fitting)
        return next(filter(None, names), word.replace("_", " "))

    def item(self, title: str, titles: Mapping[str, str], options: Mapping[str, str]) -> str:
        title = titles.get(self.language, title)
        chosen = self.say("list_gap").join(map(self.term, options.values()))
        return self.say("item", title=title, options=chosen) if chosen else title

    def line(self, line: Line, quantity: int | None = None) -> str:
        item = self.item(line.title, line.titles, line.options)
        return self.say("line", item=item, quantity=line.quantity if quantity is None else quantity)

    def price(self, product: ProductSummary) -> str:
        if product.price is None:
            return self.say("no_price_yet")
        price = product.price.format(self.language)
        if product.price_varies:
            price = self.say("from_price", price=price)
        was = product.former_price
        return self.say("reduced_price", price=price, was=was) if was else price

    def passage(self, passage: Passage) -> str:
        if passage.source == "faq":
            return self.prose([passage.name, passage.text])
        if passage.source == "review":
            return self.say("a_review_says", text=self.quotation(passage))
        if passage.source != "attribute":
            return passage.text
        terms = (self.term(value, of=passage.name) for value in passage.text.split(", "))
        values = self.say("list_gap").join(terms)
        name = self.term(passage.name, is_name=True)
        return self.say("fact", name=name[:1].upper() + name[1:], value=values)

    def stock(self, product: Product, variants: Sequence[Variant]) -> str:
        options = options_of(variants)
        shared = {name: values[0] for name, values in options.items() if len(values) == 1}
        item = self.item(product.title, product.titles, shared)
        counts = {variant.pool or variant.id: variant.stock for variant in variants}.values()
        if None in counts:
            return self.say("available", item=item)
        stock = sum(filter(None, counts))
        return self.say("stock_is" if stock else "sold_out", item=item, stock=stock)

    def listing(self, product: Product, topics: Sequence[Sequence[str]]) -> str | None:
        """Quotes the product's listing on these topics. Returns None if it says nothing on them."""
        for best in most_relevant(listing_passages(product, self.language), topics):
            text = self.passage(best) if best.source == "attribute" else self.quotation(best)
            return self.say("listing_says", title=product, text=text)
        return None

    def quotation(self, passage: Passage) -> str:
        return self.say("quotation", text=passage.text or passage.name)

    def criterion(self, criterion: Criterion, currency: str) -> str:
        def money(amount: Decimal) -> Money:
            return Money(amount=amount, currency=currency)

        low, high = criterion.minimum, criterion.maximum
        label = criterion.label or self.listed(criterion.values, "or_gap")
        match criterion.facet:
            case "price" if low is not None and high is not None:
                return self.say("between", low=money(low), high=money(high))
            case "price" if high is not None:
                return self.say("under", price=money(high))
            case "price":
                return self.say("over", price=money(low or Decimal(0)))
            case "rating":
                return self.say("rated", stars=low)
            case "promotion":
                return self.say("new_in" if criterion.asks_for_new else "on_sale")
            case "audience" | "kind" if criterion.source == "inferred":
                label = label if has_han(label) else self.term(label)
            case "stock":
                return self.say("in_stock")
            case "product" if criterion.excluded:
                return self.say("rejected")
            case "option" if criterion.name == "size":
                label = self.say("size", size=label)
        return self.say("without", what=label) if criterion.excluded else label

    def held_until(self, expiry: datetime) -> str:
        """The shopper's time zone is not known, so the time that is left is given too."""
        moment, left = expiry.astimezone(UTC), max(expiry - datetime.now(UTC), MINUTE)
        return self.say(
            "held_until",
            date=format_date(moment, "long", self.language),
            time=f"{moment:%H:%M}",
            left=format_timedelta(left, "minute", threshold=2, locale=self.language),
        )

    def recovery(self, step: str, **facts: str) -> Recovery:
        reason, value_label = (self.say(f"{step}_{part}", **facts) for part in ("failed", "value"))
        question = self.say("recover", reason=reason, value_label=value_label)
        return Recovery(step=step, reason=reason, question=question, value_label=value_label)

    def refusal(self, error: ShopError) -> str:
        facts = dict(error.facts)
        if "item" in facts:
            facts["item"] = self.item(**facts["item"])
        facts |= {name: Money(**facts[name]) for name in ("was", "price") if name in facts}
        if error.code not in self._replies:
            return str(error)
        reply = "sold_out" if facts.get("stock") == 0 else error.code
        held = [self.say("already_held", **facts)] if facts.get("held") else []
        return self.prose([self.say(reply, **facts), *held])
