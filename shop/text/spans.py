"""The one token type and its tokeniser, for listings, messages, a model's prose and the analyst."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain
from operator import attrgetter
from typing import Any, Generic, Literal, NamedTuple

from shop.text.atoms import Atom, Shape, atomise, normalise
from shop.text.codes import Owner
from shop.text.dictionaries import is_everyday_word
from shop.text.glossary import Concept, Role, Unit, glossary
from shop.text.numbers import NumberReader
from shop.text.phrases import Cut, Grammar, R
from shop.text.segments import segment

NameRole = Literal[
    "category", "brand", "option", "value", "attribute", "title", "short_title", "noun", "phrase",
    "gloss",
]  # fmt: skip
# What a word does in a shopper's request. A word of a story asks for nothing.
Label = Literal["story", "goods", "condition", "purpose", "excluded", "reference"]


class Name(NamedTuple):
    """What a phrase stands for in the catalogue."""

    role: NameRole
    label: str  # as the merchant wrote it
    owner: str = ""  # the option or attribute that has this value; a title's product id


class Code(NamedTuple):
    """A SKU, a barcode or a model number in a message."""

    typed: str
    owners: Sequence[Owner]  # none, if the shop does not have it
    is_whole: bool


@dataclass(eq=False, slots=True)
class Span(Generic[R]):
    """A word or a known phrase, with all that it could mean. `R` is the roles of its grammar."""

    text: str
    key: str = ""  # the keys of its atoms, with spaces between
    shape: Shape = "mark"
    roles: Mapping[R, str] = field(default_factory=dict)  # each with its value, if it has one
    content_roles: frozenset[R] = frozenset()  # see `Grammar`
    concepts: Sequence[Concept] = ()
    number: Decimal | None = None
    up_to: Decimal | None = None  # if the number is a range
    is_negated: bool = False  # as "nuts" is in "without nuts"
    is_capitalised: bool = False  # inside a sentence
    label: Label | None = None

    # What the catalogue knows of it, filled in by callers that have one.
    names: Sequence[Name] = ()
    translations: Sequence[str] = ()
    parts: Sequence["Span[R]"] = ()  # of a product's title
    code: Code | None = None
    in_facts: bool = False  # of some product
    in_title: bool = False
    in_prose: bool = False

    def has(self, *roles: R) -> bool:
        return not self.roles.keys().isdisjoint(roles)

    def concept(self, *roles: Role) -> Concept | None:
        return next((c for role in roles for c in self.concepts if c.role == role), None)

    def named(self, role: NameRole) -> list[Name]:
        return [name for name in self.names if name.role == role]

    @property
    def value(self) -> str:
        """The value of its first role."""
        return next(iter(self.roles.values()), "")

    @property
    def unit(self) -> Unit | None:
        return next(iter(glossary().units[self.key]), None)

    @property
    def is_good(self) -> bool:
        """Whether the glossary knows it as a kind of goods."""
        return bool(self.concepts) and self.concept("good") is not None

    @property
    def is_content(self) -> bool:
        """A word about products, not a function word, a number or a mark."""
        is_word = self.shape != "mark" and self.number is None
        return bool(self.parts) or (is_word and self.content_roles.issuperset(self.roles))

    @property
    def is_stray(self) -> bool:
        """A lone Chinese character with no known meaning."""
        return self.shape == "han" and len(self.text) == 1 and self.is_content and not self.concepts

    @property
    def is_relevant(self) -> bool:
        """A word about products that the shop or the glossary knows. Others may be small talk."""
        is_known = self.concepts or self.parts or self.names or self.in_facts
        return self.is_content and bool(is_known) and not self.is_stray

    @property
    def is_name(self) -> bool:
        """A title, or a word of one that does not describe the product: "Harbor", "Metro"."""
        is_plain = self.is_relevant and not (self.concepts or self.is_kind or self.named("option"))
        return bool(self.parts) or (
            is_plain and self.in_title and (self.is_capitalised or not self.is_everyday)
        )

    @property
    def is_everyday(self) -> bool:
        return self.is_content and not self.concepts and is_everyday_word(self.text)

    @property
    def is_kind(self) -> bool:
        """Whether the glossary or the catalogue knows it as a kind of goods."""
        is_category = self.named("category") and not self.concept("audience")
        is_noun = self.named("noun") and not (
            self.concepts or self.named("option") or self.named("brand")
        )
        return self.is_content and bool(is_category or is_noun or self.is_good)


NOTHING: Span[Any] = Span("")
_roles_of = attrgetter("roles")


def at(spans: Sequence[Span[R]], index: int) -> Span[R]:
    """Returns `NOTHING` beyond either end."""
    return spans[index] if 0 <= index < len(spans) else NOTHING


def any_has(spans: Iterable[Span[R]], *roles: R) -> bool:
    return not set(roles).isdisjoint(chain.from_iterable(map(_roles_of, spans)))


def tokenise(
    text: str,
    grammar: Grammar[R],
    *finders: Callable[[Sequence[str]], Iterable[Cut]],
    numbers: NumberReader | None = None,
    atoms: Sequence[Atom] | None = None,
) -> list[Span[R]]:
    """Keeps together the phrases of `grammar`, those that the `finders` find, and any `numbers`.

    A caller that corrects or drops atoms passes them, with the normalised text that they are from.
    """
    if atoms is None:
        atoms = atomise(text := normalise(text))
    keys = [atom.key for atom in atoms]
    forms = keys if grammar.folds_plurals else [atom.text for atom in atoms]
    figures = numbers.find(atoms) if numbers else {}
    known = [*grammar.find(forms), *figures, *(cut for find in finders for cut in find(keys))]
    concepts, spans = glossary().concepts, []
    for start, end in segment(atoms, known):
        key, roles = " ".join(keys[start:end]), grammar[" ".join(forms[start:end])]
        written, shape = text[atoms[start].start : atoms[end - 1].end], atoms[start].shape
        if shape == "mark":
            shape = next((atom.shape for atom in atoms[start:end] if atom.shape != shape), shape)
        # One string serves for both where it can, since listings' spans are cached by the thousand.
        written = key if written == key else written
        span = Span(written, key, shape, roles, grammar.content_roles, concepts[key])
        # 万一 is "in case", not 11,000.
        if (start, end) in figures and not (roles and end - start > 1):
            span.number, span.up_to = figures[start, end]
        spans.append(span)
    return spans
