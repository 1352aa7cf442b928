"""Tags prose with the roles under `claims` in the language files. Unlike the reader, it mends no
spelling, so what is checked is what the shopper would read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from agent_graph.language import languages
from agent_graph.understanding.slots.numbers import numbers_at
from shop.text.atoms import Shape, atomise, normalise
from shop.text.glossary import Concept, Unit, glossary, key_with_marks, word_list
from shop.text.segments import Phrasebook, segment


@dataclass(frozen=True)
class Token:
    text: str
    key: str = ""
    shape: Shape = "mark"
    roles: Sequence[str] = ()
    numbers: Sequence[Decimal] = ()  # two for a range
    unit: Unit | None = None
    concept: Concept | None = None
    owners: Sequence[str] = ()  # ids of the products that it names

    def has(self, *roles: str) -> bool:
        return any(role in self.roles for role in roles)


NO_TOKEN = Token("")


def _claim_words(role: str) -> list[str]:
    listed = (language.claims.get(role, "") for language in languages().values())
    return [word for words in listed for word in word_list(words)]


def spaced(texts: Iterable[str]) -> str:
    """For finding whole words: `spaced([phrase]) in spaced(texts)`."""
    return f" {' | '.join(map(key_with_marks, texts))} "


@cache
def spaced_claims(role: str) -> dict[str, str]:
    return {spaced([word]): word for word in _claim_words(role)}


@cache
def _roles() -> Phrasebook[str]:
    roles = {role for language in languages().values() for role in language.claims}
    return Phrasebook((key_with_marks(word), role) for role in roles for word in _claim_words(role))


def tokens_of(text: str, names: Phrasebook[str] | None = None) -> list[Token]:
    """`names` gives the id of each product that a phrase names."""
    plain, names, known = normalise(text), names or Phrasebook(), glossary()
    atoms = atomise(plain)
    keys = [atom.key for atom in atoms]
    numbers = [dict(numbers_at(atoms, start)) for start in range(len(atoms))]

    def ends(start: int) -> Iterator[int]:
        yield from numbers[start]
        for phrases in (_roles(), known.concepts, known.units, names):
            yield from phrases.ends(keys, start)

    def token(cut: slice) -> Token:
        key, first = " ".join(keys[cut]), atoms[cut.start]
        roles, owners = _roles()[key], names[key]
        number = None if roles or owners else numbers[cut.start].get(cut.stop)
        return Token(
            text=plain[first.start : atoms[cut.stop - 1].end],
            key=key,
            shape=first.shape,
            roles=roles,
            numbers=[n for n in (number.value, number.up_to) if n is not None] if number else (),
            unit=next(iter(known.units[key]), None),
            concept=known.concept(key),
            owners=owners,
        )

    return list(map(token, segment(atoms, ends)))


def at(tokens: Sequence[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else NO_TOKEN


def figures_in(tokens: Sequence[Token]) -> Iterator[tuple[Decimal, Unit | None]]:
    for index, token in enumerate(tokens):
        for number in token.numbers:
            yield number, at(tokens, index + 1).unit
