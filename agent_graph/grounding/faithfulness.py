"""Checks a model's sentence against the passages that it was given, and nothing else."""

import re
from collections.abc import Iterator, Sequence

from agent_graph.grounding.tokens import Token, at, spaced, spaced_claims, tokens_of
from shop.documents.mentions import Mention, mentions_in
from shop.documents.passages import sentences_of
from shop.documents.search import Source

LONGEST_SENTENCE = 400
PROMISES = ("discount", "stock", "assurance")
LEAST_SHARE = 0.75  # of a clause's words that one sentence of a passage must have

_BREAK = re.compile(r"[,;:](?!\d)|[，；：]|\b(?:but|while|whereas|although)\b|但")
_NAME_OR_ADDRESS = re.compile(
    r"(?<=\S )[A-Z]\w+|[\w.-]+(?:[@/]+|\.(?=[a-z]{2}))[\w./@-]*\w|[<>{}\[\]]"
)
# A policy speaks of these in general. Any other word for a deed may claim one.
_GENERAL = frozenset(
    {
        "order",
        "we",
        "paid",
        "address",
        "invoice",
        "receipt",
        "地址",
        "订单",
        "下单",
        "付款",
        "支付",
        "我们",
    }
)
_THEIR_ORDER = re.compile(r"(?:your|the|this) order(?! number)|[你您]的?订单(?!号)|了", re.I)


def is_faithful(sentence: str, sources: Sequence[Source]) -> bool:
    if len(sentence) > LONGEST_SENTENCE or _claims_a_deed(sentence):
        return False
    cited = " ".join(f"{s.title} {s.section} {s.citation.quote}" for s in sources)
    if any(found not in cited for found in _NAME_OR_ADDRESS.findall(sentence)):
        return False
    said, stated = spaced([sentence]), spaced([cited])
    if any(w in said and w not in stated for kind in PROMISES for w in spaced_claims(kind)):
        return False
    # The whole of it must come from one sentence, or its subject could take another's terms.
    return any(
        all(_follows(clause, original, source.section) for clause in _clauses(sentence))
        for source in sources
        for original in sentences_of(source.citation.quote)
    )


def _claims_a_deed(sentence: str) -> bool:
    """Even where a document says the same: it cannot know what this shopper has done."""
    said = spaced([sentence])
    deeds = {word for key, word in spaced_claims("deed").items() if key in said}
    return bool(deeds - _GENERAL or _THEIR_ORDER.search(sentence))


def _clauses(sentence: str) -> list[str]:
    return [clause for clause in _BREAK.split(sentence) if clause.strip()]


def _follows(clause: str, original: str, section: str) -> bool:
    words = [mention for mention in mentions_in(clause) if not mention.text[0].isdigit()]
    unstated = _unstated(words, f"{section}. {original}")
    if (
        not words
        or any(m.ideas for m in unstated)
        or len(unstated) > len(words) * (1 - LEAST_SHARE)
    ):
        return False
    # Figures and denials belong to a clause: "3 days in Canada, and 7 in China".
    misses = {other: len(_unstated(words, other)) for other in _clauses(original)}
    nearest = [tokens_of(other) for other, n in misses.items() if n == min(misses.values())]
    said = tokens_of(clause)
    return any(
        _denies(said) == _denies(other) and set(_figures(said)) <= set(_figures(other))
        for other in nearest
    )


def _unstated(words: Sequence[Mention], text: str) -> list[Mention]:
    stated = {term for m in mentions_in(text) for term, part in m.terms.items() if part == 1}
    return [m for m in words if stated.isdisjoint(t for t, part in m.terms.items() if part == 1)]


def _denies(tokens: Sequence[Token]) -> bool:
    is_denial = (t.has("denial") or (t.shape == "han" and t.text[0] in "不没未无") for t in tokens)
    return sum(is_denial) % 2 == 1


def _figures(tokens: Sequence[Token]) -> Iterator[tuple[object, str]]:
    """Each with the word after it, so that 30 days are not 30 weeks."""
    for index, token in enumerate(tokens):
        before = at(tokens, index - 1)
        unit = before.key if before.has("currency") else at(tokens, index + 1).key
        yield from ((number, unit) for number in token.numbers)
