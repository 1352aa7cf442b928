"""Checks a model's sentence against the passages that it was given, and nothing else."""

import re
from collections.abc import Sequence
from decimal import Decimal

from agent_graph.grounding.claims import claims_in, figures_in, spans_of
from agent_graph.roles import Claim
from shop.documents.mentions import Mention, mentions_in
from shop.documents.passages import sentences_of
from shop.documents.search import Source
from shop.text.spans import Span

LONGEST_SENTENCE = 400
PROMISES: tuple[Claim, ...] = ("discount", "stock", "assurance")
MIN_OVERLAP = 0.75  # the share of a clause's words that one sentence of a passage must have

_BREAK = re.compile(r"[,;:](?!\d)|[，；：]|\b(?:but|while|whereas|although)\b|但")
_NAME_OR_ADDRESS = re.compile(
    r"(?<=\S )[A-Z]\w+|[\w.-]+(?:[@/]+|\.(?=[a-z]{2}))[\w./@-]*\w|[<>{}\[\]]"
)
_THEIR_ORDER = re.compile(r"(?:your|the|this) order(?! number)|[你您]的?订单(?!号)|了", re.I)


def is_faithful(sentence: str, sources: Sequence[Source]) -> bool:
    """Whether one sentence of the sources says all that `sentence` does."""
    if len(sentence) > LONGEST_SENTENCE or _claims_a_deed(sentence):
        return False
    cited = " ".join(f"{s.title} {s.section} {s.citation.quote}" for s in sources)
    if any(found not in cited for found in _NAME_OR_ADDRESS.findall(sentence)):
        return False
    if any(set(claims_in(sentence, claim)) - set(claims_in(cited, claim)) for claim in PROMISES):
        return False
    # All of it must come from one sentence, or one product's terms could be given to another.
    return any(
        all(_follows_from(clause, original, source.section) for clause in _clauses(sentence))
        for source in sources
        for original in sentences_of(source.citation.quote)
    )


def _claims_a_deed(sentence: str) -> bool:
    """Whether it says that something was done for this shopper, which no document can know."""
    deeds = set(claims_in(sentence, "deed")) - set(claims_in(sentence, "general_deed"))
    return bool(deeds or _THEIR_ORDER.search(sentence))


def _clauses(sentence: str) -> list[str]:
    return [clause for clause in _BREAK.split(sentence) if clause.strip()]


def _follows_from(clause: str, original: str, section: str) -> bool:
    words = [mention for mention in mentions_in(clause) if not mention.text[0].isdigit()]
    unstated = _unstated(words, f"{section}. {original}")
    if (
        not words
        or any(m.ideas for m in unstated)
        or len(unstated) > len(words) * (1 - MIN_OVERLAP)
    ):
        return False
    # Figures and denials belong to a clause: "3 days in Canada, and 7 in China".
    misses = {other: len(_unstated(words, other)) for other in _clauses(original)}
    nearest = [spans_of(other) for other, n in misses.items() if n == min(misses.values())]
    said = spans_of(clause)
    return any(
        _denies(said) == _denies(other) and _figures(said) <= _figures(other) for other in nearest
    )


def _unstated(words: Sequence[Mention], text: str) -> list[Mention]:
    stated = {term for m in mentions_in(text) for term, part in m.terms.items() if part == 1}
    return [m for m in words if stated.isdisjoint(t for t, part in m.terms.items() if part == 1)]


def _denies(spans: Sequence[Span[Claim]]) -> bool:
    is_denial = (s.has("denial") or (s.shape == "han" and s.text[0] in "不没未无") for s in spans)
    return sum(is_denial) % 2 == 1


def _figures(spans: Sequence[Span[Claim]]) -> set[tuple[Decimal, str]]:
    """Each with what it counts, so that 30 days are not 30 weeks."""
    return {(figure.number, figure.counted) for figure in figures_in(spans)}
