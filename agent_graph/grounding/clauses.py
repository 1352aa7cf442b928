"""Which products each part of a sentence speaks of. Where that is in doubt, it is all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from agent_graph.grounding.facts import Facts
from agent_graph.grounding.tokens import Token, tokens_of
from shop.catalog.products import Product

PLACES = ("first", "second", "third", "fourth")


@dataclass
class Clause:
    tokens: list[Token] = field(default_factory=list)
    subjects: list[Product] = field(default_factory=list)
    rivals: list[Product] = field(default_factory=list)  # what follows "than"

    @property
    def meant(self) -> list[Product]:
        return [*self.subjects, *self.rivals]

    def has(self, *roles: str) -> bool:
        return any(token.has(*roles) for token in self.tokens)


def clauses_of(sentence: str, facts: Facts, earlier: Sequence[Product]) -> list[Clause]:
    """`earlier` is what "it" would mean. A sentence that points at nothing has no subjects."""
    clauses: list[Clause] = []
    for tokens in _parts(tokens_of(sentence, facts.names)):
        clause, last = Clause(tokens), clauses[-1] if clauses else Clause()
        meant = clause.subjects
        for token in tokens:
            meant = clause.rivals if token.has("than") else meant
            pointed = _pointed_at(token, facts, clause.subjects or earlier)
            meant += [product for product in pointed if product not in meant]
        earlier = clause.meant or earlier
        # In "A beats B, at $43" the price may be B's. In "A is light, and beats B", A goes on.
        clause.subjects = clause.subjects or (last.subjects if clause.rivals else last.meant)
        clauses.append(clause)
    first_named = next((clause.subjects for clause in clauses if clause.subjects), [])
    for clause in clauses:  # "At $43, the Dawn Watch is light."
        clause.subjects = clause.subjects or first_named
    return clauses


def _parts(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    part: list[Token] = []
    for token in tokens:
        # "The Dawn, the Dusk and the Noon cost $43" is one statement.
        is_only_a_name = 0 < len(part) <= 3 and part[-1].owners
        ends_a_figure = token.has("and") and any(t.numbers for t in part)
        is_break = token.text in (",", ";", ":") and not is_only_a_name
        if part and (is_break or ends_a_figure or token.has("joint")):
            yield part
            part = []
        part.append(token)
    yield part


def _pointed_at(token: Token, facts: Facts, earlier: Sequence[Product]) -> Sequence[Product]:
    if token.owners:
        return [product for product in facts.products if product.id in token.owners]
    if token.has("every"):
        return earlier if len(earlier) > 1 else facts.products
    if token.has("other"):
        return [product for product in facts.products if product not in earlier]
    if token.has("it"):
        return earlier
    return [p for p, place in zip(facts.products, PLACES, strict=False) if token.has(place)]
