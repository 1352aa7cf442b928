"""Words how a few products differ: in general, or on the one thing that was asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from agent_graph.replies.voice import Voice
from shop.answers.verdicts import is_adjective
from shop.catalog.products import Product
from shop.recommend.comparison import Row, rows_of
from shop.recommend.differences import (
    Highlights,
    distinctive_sentence,
    highlights_of,
    plain_differences,
)
from shop.recommend.prose import Prose
from shop.recommend.scales import Scale, Standing, standing_on
from shop.recommend.wishes import HINTED, SILENT, Stance, Wish, stance_on
from shop.search.passages import Passage
from shop.text.facts.cues import cues, usual_name
from shop.text.glossary import glossary

MOST_POINTS = 3  # of one product
MOST_PLAIN_ROWS = 2
MOST_QUOTED = 3  # products
DEGREES = ("more", "less", "higher", "larger", "smaller")
PURPOSE_REPLIES = {"skin type": "meant_for_skin", "climate": "meant_for_weather"}
CLEAR_LEAD = 0.5  # in support, for a listing to settle a question


def row_label(voice: Voice, name: str) -> str:
    if name in cues().names.values() and not glossary().concept(name, "property"):
        return voice.say(f"fact_{name}")
    return voice.term(name, is_name=True)


def _mid_sentence(term: str) -> str:
    return term.lower() if term[1:].islower() else term


@dataclass
class Contrast:
    """Its methods may run the encoder, so call them off the event loop."""

    voice: Voice
    products: Sequence[Product]
    prose: Prose

    @cached_property
    def rows(self) -> dict[str, Row]:
        return rows_of(self.products, self.voice.language)

    @cached_property
    def highlights(self) -> list[Highlights]:
        return highlights_of(self.products, self.rows)

    def in_general(self, table: Sequence[Row], wishes: Sequence[Wish]) -> Iterator[str]:
        """A sentence on what each product has in its favour, and one on the rest of the table."""
        say, is_a_pair = self.voice.say, len(self.products) == 2
        for index, product in enumerate(self.products):
            points = self.points(index)
            is_told = not is_a_pair and (len(points) > 1 or self.highlights[index].purpose)
            sentence = None if is_told else self.best_sentence(index, wishes)
            quote = self.voice.quotation(sentence) if sentence else ""
            if points:
                reply = "stands_out_and_says" if quote else "stands_out"
                yield say(reply, title=product, points=self.joined(points), text=quote)
            elif quote:
                yield say("product_quoted", title=product, text=quote)
        if rows := plain_differences(table, self.highlights)[:MOST_PLAIN_ROWS] if is_a_pair else []:
            yield say("differ_in", rows=list(map(self._both_values, rows)))
        if is_a_pair and all(own.leads and not own.purpose for own in self.highlights):
            first, second = (self._label(own.leads[0].row.name) for own in self.highlights)
            title, other = self.products
            yield say("whom_each_suits", title=title, other=other, first=first, second=second)

    def points(
        self, index: int, *, without: Sequence[str] = (), with_purpose: bool = True
    ) -> list[str]:
        """What it has that the others have not, and then whom it is for."""
        own = self.highlights[index]
        leads = [self.lead(s) for s in own.leads if s.scale.name not in without]
        points = [*leads[:2], *map(self.feature, own.features), *leads[2:]]
        purpose = [self.purpose(*own.purpose)] if own.purpose and with_purpose else []
        return [*points[: MOST_POINTS - len(purpose)], *purpose]

    def lead(self, standing: Standing) -> str:
        """As in "weighs less (410 g against 620 g)"."""
        say, index = self.voice.say, standing.leader or 0
        stated = [i for i, amount in enumerate(standing.amounts) if amount is not None]
        figures, degree = self._value(standing.row, index), "superlative"
        if len(stated) == 2:
            other = self._value(standing.row, sum(stated) - index)
            figures, degree = say("against", own=figures, other=other), "comparative"
        degrees = {word: say(f"{word}_{degree}") for word in DEGREES}
        name = self._label(standing.row.name)
        lead = say(f"{standing.scale.name}_{standing.scale.end}", name=name, **degrees)
        return say("item", title=lead, options=figures)

    def feature(self, name: str) -> str:
        reply = "is_feature" if is_adjective(name) else "is_marked"
        return self.voice.say(reply, what=self._label(name))

    def purpose(self, name: str, values: Sequence[str]) -> str:
        reply = PURPOSE_REPLIES.get(usual_name(name), "meant_for")
        return self.voice.say(reply, what=self._terms(name, values))

    def value(self, name: str, values: Sequence[str]) -> str:
        return self.voice.say("has_value", name=self._label(name), what=self._terms(name, values))

    def joined(self, points: Sequence[str]) -> str:
        """Chinese joins predicates otherwise than nouns."""
        *most, last = points or [""]
        gap, last_gap = self.voice.say("point_gap"), self.voice.say("last_point_gap")
        return gap.join(most) + last_gap + last if most else last

    def best_sentence(self, index: int, wishes: Sequence[Wish]) -> Passage | None:
        product = self.products[index]
        stances = (stance_on(wish, product, self.prose) for wish in wishes)
        fitting = next((s.sentence for s in stances if s.sentence and s.support > HINTED), None)
        others = [other for other in self.products if other is not product]
        return fitting or distinctive_sentence(product, others, self.prose)

    def on_scale(self, scale: Scale) -> tuple[list[str], Product | None]:
        """The answer, and the product that leads. There is none if no listing gives the amount."""
        say, standing = self.voice.say, standing_on(scale, self.products, self.rows)
        if standing is None:
            row = self.rows.get(scale.rows[0])
            return [self._each_value(row)] if row and any(row.values) else [], None
        leader = (
            None if standing.leader is None or not scale.end else self.products[standing.leader]
        )
        said = [say("stands_out", title=leader, points=self.lead(standing))] if leader else []
        stating = [p for p, a in zip(self.products, standing.amounts, strict=True) if a is not None]
        if not leader and len(stating) > 1 and len(set(standing.amounts) - {None}) == 1:
            value = self._value(standing.row, self.products.index(stating[0]))
            said = [say("level_on", name=self._label(standing.row.name), value=value)]
        elif not leader or len(stating) == MOST_QUOTED:
            said.append(self._each_value(standing.row))
        values = zip(self.products, standing.row.values, strict=True)
        if silent := [product for product, value in values if value is None]:
            said.append(say("not_given_for", titles=silent))
        return said, leader

    def on_wishes(self, wishes: Sequence[Wish]) -> tuple[list[str], Product | None]:
        """The answer, and the product that leads. There is none if no listing touches on them."""
        stances = [[stance_on(wish, p, self.prose) for wish in wishes] for p in self.products]
        totals = [sum(stance.support for stance in own) for own in stances]
        order = sorted(range(len(totals)), key=lambda index: -totals[index])
        grounds = {index: text for index in order if (text := self.grounds(stances[index]))}
        if not grounds:
            return self._closest(" ".join(wish.text for wish in wishes)), None
        first, second, *_ = order
        is_clear = first in grounds and totals[first] - max(totals[second], SILENT) >= CLEAR_LEAD
        say, leader = self.voice.say, self.products[first] if is_clear else None
        said = [] if leader else [say("unsettled")]
        for index, text in list(grounds.items())[:MOST_QUOTED]:
            reply = "listings_favour" if self.products[index] is leader else "product_quoted"
            said.append(say(reply, title=self.products[index], text=text))
        if silent := [p for index, p in enumerate(self.products) if index not in grounds]:
            said.append(say("not_given_for", titles=silent))
        return said, leader

    def _closest(self, question: str) -> list[str]:
        found = ((product, self.prose.closest(question, product)) for product in self.products)
        said = [
            self.voice.say(
                "product_quoted", title=product, text=self.grounds([Stance(sentence=near)])
            )
            for product, near in found
            if near
        ]
        return [self.voice.say("unsettled"), *said[:MOST_QUOTED]] if said else []

    def grounds(self, stances: Sequence[Stance]) -> str:
        for stance in sorted(stances, key=lambda stance: -abs(stance.support)):
            if stance.sentence:
                reply = "by_a_reviewer" if stance.sentence.source == "review" else "quotation"
                return self.voice.say(reply, text=stance.sentence.text)
            if stance.attribute and stance.support != HINTED:
                return self.voice.say("quotation", text=self.voice.passage(stance.attribute))
        return ""

    def _label(self, name: str) -> str:
        return _mid_sentence(row_label(self.voice, name))

    def _terms(self, name: str, values: Sequence[str]) -> list[str]:
        return [_mid_sentence(self.voice.term(value, of=name)) for value in values]

    def _value(self, row: Row, index: int) -> str:
        product = self.products[index]
        if row.name == "price" and product.price:
            return product.price.format(self.voice.language) + "+" * product.price_varies
        if row.name == "rating":
            return f"{product.rating:g}"
        parts = (row.values[index] or "").split(", ")
        return self.voice.say("list_gap").join(self._terms(row.name, parts))

    def _both_values(self, row: Row) -> str:
        values = self.voice.say("each_own", own=self._value(row, 0), other=self._value(row, 1))
        return self.voice.say("item", title=self._label(row.name), options=values)

    def _each_value(self, row: Row) -> str:
        say, label = self.voice.say, self._label(row.name)
        values = [
            say("value_of", title=product, value=self._value(row, index))
            for index, product in enumerate(self.products)
            if row.values[index]
        ]
        return say("fact", name=label[:1].upper() + label[1:], value=values)
