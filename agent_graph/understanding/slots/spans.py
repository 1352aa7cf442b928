"""The spans of a shopper's message, and simple questions about them."""

from collections.abc import Iterable, Sequence

import shop.text.spans
from agent_graph.language import languages, languages_of
from agent_graph.roles import Role, Roles
from shop.text import dictionaries
from shop.text.spans import any_has, at

Span = shop.text.spans.Span[Role]

LONGEST_PHRASE = 40  # spans; to look further from each one would take quadratic time
LAST_PLACE = 10  # 3号 is the third, and 42号 a size
PLACE_ROLES: Roles = ("position", "position_before", "position_after", "number_sign")
COMMA = Span(",")


def names_a_property(span: Span) -> bool:
    return span.has("measured") or (span.is_content and span.concept("property") is not None)


def may_be_a_noun(span: Span) -> bool:
    endings = tuple(e for language in languages().values() for e in language.adjective_endings)
    is_noun = dictionaries.may_be_a_noun(span.text)
    return is_noun and not span.is_everyday and not span.text.endswith(endings)


def may_follow_its_object(verb: Span) -> bool:
    return any(language.verb_may_come_last for language in languages_of(verb.text))


def value_of(spans: Iterable[Span], *roles: Role) -> str | None:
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
