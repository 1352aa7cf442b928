"""A stretch of a message with all that it could mean. Later steps choose."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import chain
from operator import attrgetter

from agent_graph.language import languages
from shop.search.vocabulary import Name
from shop.text.atoms import Shape
from shop.text.dictionaries import is_everyday_word, may_be_a_noun
from shop.text.glossary import Concept, Role, Unit

# These roles say something more of a word, without making it a word of grammar.
SIDE_ROLES = frozenset(
    {"numeral", "scale", "also_a_noun", "prefix", "bundle", "compose", "entire", "way"}
)
LONGEST_PHRASE = 40  # spans; to look further from each one would take quadratic time
LAST_PLACE = 10  # 3号 is the third, and 42号 a size
PLACE_ROLES = ("position", "position_before", "position_after", "number_sign")

_roles_of = attrgetter("roles")


@dataclass(eq=False)
class Span:
    text: str
    shape: Shape = "mark"
    roles: dict[str, str] = field(default_factory=dict)  # each with its value, if it has one
    languages: frozenset[str] = frozenset()
    number: Decimal | None = None
    up_to: Decimal | None = None
    unit: Unit | None = None
    concepts: Sequence[Concept] = ()
    names: Sequence[Name] = ()
    translations: Sequence[str] = ()
    parts: Sequence["Span"] = ()  # of a product's title
    in_facts: bool = False  # of some product of the catalogue
    in_title: bool = False
    in_prose: bool = False
    is_capitalised: bool = False  # inside a sentence

    def has(self, *roles: str) -> bool:
        return not self.roles.keys().isdisjoint(roles)

    def concept(self, *roles: Role) -> Concept | None:
        return next((c for role in roles for c in self.concepts if c.role == role), None)

    def named(self, role: str) -> list[Name]:
        return [name for name in self.names if name.role == role]

    @property
    def is_content(self) -> bool:
        """A word about products, not about the conversation."""
        is_word = self.shape != "mark" and self.number is None
        return bool(self.parts) or (is_word and SIDE_ROLES.issuperset(self.roles))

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
        """A title, or a word of one that says nothing of the thing: "Harbor", "Metro"."""
        is_plain = self.is_relevant and not (self.concepts or self.is_kind or self.named("option"))
        return bool(self.parts) or (
            is_plain and self.in_title and (self.is_capitalised or not self.is_everyday)
        )

    @property
    def names_a_property(self) -> bool:
        return self.has("measured") or (self.is_content and self.concept("property") is not None)

    @property
    def is_everyday(self) -> bool:
        return self.is_content and not self.concepts and is_everyday_word(self.text)

    @property
    def may_be_a_noun(self) -> bool:
        endings = tuple(e for language in languages().values() for e in language.adjective_endings)
        return may_be_a_noun(self.text) and not self.is_everyday and not self.text.endswith(endings)

    @property
    def may_follow_its_object(self) -> bool:
        return any(languages()[code].verb_may_come_last for code in self.languages)

    @property
    def is_kind(self) -> bool:
        is_category = self.named("category") and not self.concept("audience")
        is_noun = self.named("noun") and not (
            self.concepts or self.named("option") or self.named("brand")
        )
        return self.is_content and bool(is_category or is_noun or self.concept("good"))


NOTHING = Span("")
COMMA = Span(",")


def at(spans: Sequence[Span], index: int) -> Span:
    return spans[index] if 0 <= index < len(spans) else NOTHING


def any_has(spans: Iterable[Span], *roles: str) -> bool:
    return not set(roles).isdisjoint(chain.from_iterable(map(_roles_of, spans)))


def value_of(spans: Iterable[Span], *roles: str) -> str | None:
    return next((span.roles[role] for span in spans for role in roles if role in span.roles), None)


def without_titles(spans: Iterable[Span]) -> list[Span]:
    return [part for span in spans for part in span.parts or [span]]


def is_placed(spans: Sequence[Span]) -> bool:
    """Whether these words name a place in a list."""
    return any_has(spans, *PLACE_ROLES) and any(
        span.has("position")
        or (span.has("position_before", "number_sign") and at(spans, index + 1).number is not None)
        or (span.has("position_after") and 0 < (at(spans, index - 1).number or 0) <= LAST_PLACE)
        for index, span in enumerate(spans)
    )


def points(spans: Sequence[Span]) -> bool:
    """Whether these words point at particular products."""
    return (
        is_placed(spans)
        or any_has(spans, "it", "them", "both", "all")
        or any(s.parts for s in spans)
    )


def text_of(spans: Iterable[Span]) -> str:
    return "".join(s.text if s.shape == "han" else f" {s.text}" for s in spans).strip()
