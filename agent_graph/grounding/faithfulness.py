"""Checks a model's sentence against the passages that it was given, and nothing else."""

import re
from collections.abc import Sequence
from decimal import Decimal

from agent_graph.grounding.claims import claims_in, figures_in, spans_of
from agent_graph.roles import Claim
from shop.answers.overlap import keywords
from shop.documents.citations import Source
from shop.documents.passages import statements_of
from shop.documents.services import services_in
from shop.documents.terms import terms_of_word
from shop.text.spans import Span
from shop.text.words import Word

LONGEST_SENTENCE = 400
PROMISES: tuple[Claim, ...] = ("discount", "stock", "assurance")
# Words that a restatement may add. Denials are checked apart.
CONNECTIVES = {"cannot", "not", "no", "may", "within", "支持", "不支持", "内"}

_BREAK = re.compile(r"[,;:](?!\d)|[，；：]|\b(?:but|while|whereas|although)\b|但")
_NAME_OR_ADDRESS = re.compile(
    r"(?<=\S )[A-Z]\w+|[\w.-]+(?:[@/]+|\.(?=[a-z]{2}))[\w./@-]*\w|[<>{}\[\]]"
)
_THEIR_ORDER = re.compile(r"(?:your|the|this) order(?! number)|[你您]的?订单(?!号)|了", re.I)


def is_faithful(sentence: str, sources: Sequence[Source]) -> bool:
    """Whether one sentence of the sources says all that `sentence` does."""
    if len(sentence) > LONGEST_SENTENCE or _claims_a_deed(sentence):
        return False
    cited = " ".join(f"{s.title} {s.section} {s.lead} {s.citation.quote}" for s in sources)
    if any(found not in cited for found in _NAME_OR_ADDRESS.findall(sentence)):
        return False
    if any(set(claims_in(sentence, claim)) - set(claims_in(cited, claim)) for claim in PROMISES):
        return False
    # All of it must come from one sentence, or one product's terms could be given to another.
    return any(
        all(_follows_from(clause, original, source.section) for clause in _clauses(sentence))
        for source in sources
        for original in statements_of(source.citation.quote, source.lead)
    )


def _claims_a_deed(sentence: str) -> bool:
    """Whether it says that something was done for this shopper, which no document can know."""
    deeds = set(claims_in(sentence, "deed")) - set(claims_in(sentence, "general_deed"))
    return bool(deeds or _THEIR_ORDER.search(sentence))


def _clauses(sentence: str) -> list[str]:
    return [clause for clause in _BREAK.split(sentence) if clause.strip()]


def _follows_from(clause: str, original: str, section: str) -> bool:
    words = [w for w in keywords(clause) if w.shape != "number" and w.text not in CONNECTIVES]
    if not words or _unstated(words, f"{section}. {original}"):
        return False
    # Figures and denials belong to a clause: "3 days in Canada, and 7 in China".
    # Later clauses may leave out the subject that the first has before its figure.
    subject = f"{section}. {re.split('[0-9]', _clauses(original)[0])[0]}"
    stating = [c for c in _clauses(original) if not _unstated(words, f"{subject}. {c}")]
    misses = {other: len(_unstated(words, other)) for other in stating}
    nearest = [spans_of(other) for other, n in misses.items() if n == min(misses.values())]
    said = spans_of(clause)
    return any(
        _denies(said) == _denies(other) and _figures(said) <= _figures(other) for other in nearest
    )


def _unstated(words: Sequence[Word], text: str) -> list[Word]:
    stated = {
        *services_in(text),
        *(term for word in keywords(text) for term in terms_of_word(word)),
    }
    return [w for w in words if stated.isdisjoint([*services_in(w.text), *terms_of_word(w)])]


def _denies(spans: Sequence[Span[Claim]]) -> bool:
    is_denial = (s.has("denial") or (s.shape == "han" and s.text[0] in "不没未无") for s in spans)
    return sum(is_denial) % 2 == 1


def _figures(spans: Sequence[Span[Claim]]) -> set[tuple[Decimal, str]]:
    """Each with what it counts, so that 30 days are not 30 weeks."""
    return {(figure.number, figure.counted) for figure in figures_in(spans)}
