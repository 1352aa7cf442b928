"""How each product meets what the shopper wants, and so why one wins and where it falls short."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from agent_graph.nodes.aspects import Aspects
from agent_graph.replies.contrasts import PURPOSE_REPLIES, Contrast
from shop.catalog.products import Product
from shop.recommend.decision import Merit
from shop.recommend.scales import Standing, purpose_rows, standing_on
from shop.recommend.wishes import DENIED, HINTED, SILENT, Stance, Wish, stance_on
from shop.search.passages import GOOD_RATING, Passage, says
from shop.text.facts.cues import usual_name
from shop.text.glossary import glossary
from shop.text.words import words_of

LATEST_WISH = 2  # the weight of what this message asks for, against 1 for the search's wishes
MOST_WISHES = 6
MOST_POINTS = 3
LONGEST_PURPOSE = 2  # words


@dataclass
class Case:
    """Its methods may run the encoder, so call them off the event loop."""

    contrast: Contrast
    asked: Aspects
    earlier: Sequence[Wish]

    @cached_property
    def _standings(self) -> list[Standing]:
        products, rows = self.contrast.products, self.contrast.rows
        found = (standing_on(scale, products, rows) for scale in self.asked.scales if scale.end)
        return [standing for standing in found if standing]

    @cached_property
    def _wishes(self) -> list[tuple[Wish, float]]:
        """Each with its weight. A scale that no listing gives is looked for in their prose."""
        ranked = [standing.scale for standing in self._standings]
        qualities = (scale.quality for scale in self.asked.scales if scale not in ranked)
        latest = [*(Wish(q, glossary().wordings(q)) for q in qualities if q), *self.asked.wishes]
        earlier = [wish for wish in self.earlier if all(wish.text != new.text for new in latest)]
        weighted = [*((wish, LATEST_WISH) for wish in latest), *((wish, 1.0) for wish in earlier)]
        return weighted[:MOST_WISHES]

    @cached_property
    def _stances(self) -> list[list[Stance]]:
        prose, products = self.contrast.prose, self.contrast.products
        return [[stance_on(wish, p, prose) for wish, _ in self._wishes] for p in products]

    def merits(self) -> dict[str, list[Merit]]:
        """A wish that no listing speaks of is left out, so that it does not dilute the others."""
        telling = [any(s.support for s in column) for column in zip(*self._stances, strict=True)]
        return {
            product.id: [
                *(Merit(standing.merit(index), LATEST_WISH) for standing in self._standings),
                *(
                    Merit(stance.support, weight)
                    for stance, (_, weight), counts in zip(own, self._wishes, telling, strict=True)
                    if counts
                ),
            ]
            for index, (product, own) in enumerate(
                zip(self.contrast.products, self._stances, strict=True)
            )
        }

    def reasons(self, winner: Product) -> Iterator[str]:
        """What it has of what was asked for. Failing that, what it has over the others."""
        contrast, say = self.contrast, self.contrast.voice.say
        index = contrast.products.index(winner)
        met = self._wishes_met(index)
        led = [standing for standing in self._standings if standing.leader == index]
        points = [contrast.lead(standing) for standing in led]
        points += self._points([(s.attribute, wish) for wish, s in met if s.attribute])
        sentence = next((stance.sentence for _, stance in met if stance.sentence), None)
        if unmet := self._unmet:
            yield say("why_despite_silence", what=[say("quotation", text=text) for text in unmet])
        if not (points or sentence):
            sentence = contrast.best_sentence(index, [])
        if len(contrast.products) > 1:
            told = ["rating", *(standing.scale.name for standing in led)]
            points += contrast.points(index, without=told, with_purpose=not points)
        if points := list(dict.fromkeys(points))[:MOST_POINTS]:
            yield say("why_points", points=contrast.joined(points))
        if sentence:
            reply = "why_reviewed" if sentence.source == "review" else "why_quoted"
            yield say(reply, text=contrast.voice.quotation(sentence))
        if winner.rating is not None and winner.rating >= GOOD_RATING:
            yield say("why_rated", rating=winner.rating, count=winner.review_count)

    def _wishes_met(self, index: int) -> list[tuple[Wish, Stance]]:
        """That running shoes are for running is no reason to choose one pair of them."""
        products, stances = self.contrast.products, self._stances[index]
        return [
            (wish, stance)
            for (wish, _), stance in zip(self._wishes, stances, strict=True)
            if stance.support > SILENT
            and (wish.is_loose or not all(says(p.title, wish.wordings) for p in products))
        ]

    @property
    def _unmet(self) -> list[str]:
        """What this message asks for and no listing offers. A long story is not one thing."""
        return [
            wish.text
            for (wish, weight), *stances in zip(self._wishes, *self._stances, strict=True)
            if weight == LATEST_WISH
            and (not wish.is_loose or len(words_of(wish.text)) <= LONGEST_PURPOSE)
            and all(s.support <= SILENT or (s.support == HINTED and s.attribute) for s in stances)
        ]

    def _points(self, stated: Sequence[tuple[Passage, Wish]]) -> Iterator[str]:
        """Purposes are told together: "is meant for summer and weddings"."""
        contrast, purposes = self.contrast, list[str]()
        for attribute, wish in stated:
            name, values = attribute.name, attribute.text.split(", ")
            asked = [value for value in values if says(value, wish.wordings)]
            if usual_name(name) in PURPOSE_REPLIES:
                yield contrast.purpose(name, asked or values)
            elif usual_name(name) in purpose_rows():
                purposes += asked or values
            else:  # one whose value is a yes was found by its name
                yield contrast.value(name, asked) if asked else contrast.feature(name)
        if purposes:
            yield contrast.purpose("", list(dict.fromkeys(purposes)))

    def drawback(self, winner: Product) -> str:
        """One that bears on the shopper's wishes comes first. With none found, it is empty."""
        contrast, voice = self.contrast, self.contrast.voice
        index = contrast.products.index(winner)
        for (wish, _), stance in zip(self._wishes, self._stances[index], strict=True):
            if stance.support == DENIED and (grounds := contrast.grounds([stance])):
                return voice.say("not_for_listing", text=grounds)
            if stance.support < SILENT and stance.attribute and wish.text not in self._unmet:
                return voice.say("not_listed_for", what=wish.text, text=contrast.grounds([stance]))
            doubt = stance.sentence if stance.support < SILENT else None
            if doubt and doubt.source == "review" and contrast.prose.drawback_odds(doubt.text) > 1:
                return voice.say("not_for_review", text=voice.quotation(doubt))
        if admitted := contrast.prose.admitted_drawback(winner):
            return voice.say("not_for_listing", text=voice.quotation(admitted))
        if complaint := contrast.prose.complaint(winner):
            return voice.say("not_for_review", text=voice.quotation(complaint))
        rivals = zip(contrast.products, contrast.highlights, strict=True)
        for rival, own in rivals:
            if rival is not winner and own.leads:
                return voice.say("not_for_rival", title=rival, points=contrast.lead(own.leads[0]))
        return ""
