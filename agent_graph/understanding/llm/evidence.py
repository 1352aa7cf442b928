"""Checks a model's words, figures and products against what the shopper actually wrote."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import pairwise

from agent_graph.acts import Choice
from agent_graph.understanding.llm.scene import Scene
from agent_graph.understanding.picks import Pick, at_position
from agent_graph.understanding.slots.choices import option_at, take_sizes
from agent_graph.understanding.slots.counting import take_positions
from agent_graph.understanding.slots.spans import Span, without_titles
from shop.search.passages import says
from shop.text.spans import NOTHING, any_has, at


class Evidence:
    def __init__(self, spans: Sequence[Span], scene: Scene) -> None:
        self.spans = spans
        self.scene = scene
        self._positions, rest = take_positions(spans, bare_too=False)
        self.sizes, self._rest = take_sizes(rest)

    @property
    def choices(self) -> list[Choice]:
        return [*self.sizes, *filter(None, map(option_at, self._rest))]

    def says(self, wordings: Iterable[str]) -> bool:
        said = (word for span in self.spans for word in (span.text, *span.translations))
        return says(" ".join(said), wordings)

    def figure(self, number: float | None) -> Decimal | None:
        """The message's own number of this value, unless it has another job."""
        free = (
            span
            for span, after in pairwise([*self._rest, NOTHING])
            if not (span.has("one") or after.unit or after.has("counter", "people"))
        )
        figures = (figure for span in free for figure in (span.number, span.up_to) if figure)
        return next((figure for figure in figures if float(figure) == number), None)

    def quantity(self, number: int | None) -> int | None:
        """As `figure`, but "a couple" counts too, and money does not."""
        for index, span in enumerate(self._rest):
            beside = at(self._rest, index - 1), at(self._rest, index + 1)
            is_count = not (beside[1].unit or any_has(beside, "currency", "bound"))
            if number and is_count and number == Decimal(span.roles.get("count", span.number or 0)):
                return number
        return None

    def picks(self, numbers: Sequence[int]) -> list[Pick] | None:
        """The products of these numbers, if the message points at every one."""
        picks = [self.scene.numbered.get(number) for number in dict.fromkeys(numbers)]
        meant = [pick for pick in picks if pick and self._points_at(pick)]
        return meant if len(meant) == len(picks) else None

    def _points_at(self, pick: Pick) -> bool:
        scene = self.scene
        lists = (scene.shown, scene.held) if pick.variant else (scene.shown,)
        placed = (p for picks in lists for n in self._positions for p in at_position(picks, n))
        if any(other.product.id == pick.product.id for other in placed):
            return True
        is_at_hand = not self._positions and pick.product.id in scene.memory.focus
        return (is_at_hand and any_has(self.spans, "it", "them")) or self._singles_out(pick)

    def _singles_out(self, pick: Pick) -> bool:
        """Whether a word of the message is in its listing, and in no other of its list."""
        peers = self.scene.held if pick.variant else self.scene.shown
        for span in without_titles(self.spans):
            if span.is_content and len(span.text) > 1:
                wordings = [span.text, *span.translations]
                if {p.product.id for p in peers if says(_text(p), wordings)} == {pick.product.id}:
                    return True
        return False


def _text(pick: Pick) -> str:
    product = pick.product
    names = [product.title, *product.titles.values(), product.brand or "", *product.categories]
    return " | ".join([*names, product.description])
