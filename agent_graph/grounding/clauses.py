"""Which products each part of a sentence speaks of. Where that is in doubt, it is all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from agent_graph.grounding.claims import spans_of
from agent_graph.grounding.facts import Facts
from agent_graph.roles import Claim
from shop.catalog.products import Product
from shop.text.spans import Span, any_has

PLACES: tuple[Claim, ...] = ("first", "second", "third", "fourth")


@dataclass
class Clause:
    spans: list[Span[Claim]] = field(default_factory=list)
    subjects: list[Product] = field(default_factory=list)
    rivals: list[Product] = field(default_factory=list)  # what follows "than"

    @property
    def meant(self) -> list[Product]:
        return [*self.subjects, *self.rivals]

    def has(self, *roles: Claim) -> bool:
        return any_has(self.spans, *roles)


def clauses_of(sentence: str, facts: Facts, earlier: Sequence[Product]) -> list[Clause]:
    """`earlier` is what "it" would mean. A sentence that points at nothing has no subjects."""
    clauses: list[Clause] = []
    for spans in _parts(spans_of(sentence, facts.names)):
        clause, last = Clause(spans), clauses[-1] if clauses else Clause()
        meant = clause.subjects
        for span in spans:
            meant = clause.rivals if span.has("than") else meant
            pointed = _pointed_at(span, facts, clause.subjects or earlier)
            meant += [product for product in pointed if product not in meant]
        earlier = clause.meant or earlier
        # In "A beats B, at $43" the price may be B's. In "A is light, and beats B", A goes on.
        clause.subjects = clause.subjects or (last.subjects if clause.rivals else last.meant)
        clauses.append(clause)
    first_named = next((clause.subjects for clause in clauses if clause.subjects), [])
    for clause in clauses:  # "At $43, the Dawn Watch is light."
        clause.subjects = clause.subjects or first_named
    return clauses


def _parts(spans: Sequence[Span[Claim]]) -> Iterator[list[Span[Claim]]]:
    part: list[Span[Claim]] = []
    for span in spans:
        # "The Dawn, the Dusk and the Noon cost $43" is one statement.
        is_only_a_name = 0 < len(part) <= 3 and part[-1].names
        ends_a_figure = span.has("and") and any(s.number is not None for s in part)
        is_break = span.text in (",", ";", ":") and not is_only_a_name
        if part and (is_break or ends_a_figure or span.has("joint")):
            yield part
            part = []
        part.append(span)
    yield part


def _pointed_at(span: Span[Claim], facts: Facts, earlier: Sequence[Product]) -> Sequence[Product]:
    if span.names:
        named = {name.owner for name in span.names}
        return [product for product in facts.products if product.id in named]
    if span.has("every"):
        return earlier if len(earlier) > 1 else facts.products
    if span.has("other"):
        return [product for product in facts.products if product not in earlier]
    if span.has("it"):
        return earlier
    return [p for p, place in zip(facts.products, PLACES, strict=False) if span.has(place)]
