"""Finds goods, names and addresses in a sentence that the listings do not have."""

import re
from itertools import pairwise

from agent_graph.grounding.claims import searchable, spans_of
from agent_graph.grounding.facts import Facts
from agent_graph.roles import Claim
from shop.text.atoms import has_han, normalise
from shop.text.dictionaries import is_english_word, is_everyday_word, may_be_a_noun
from shop.text.glossary import glossary
from shop.text.spans import NOTHING, Span

_LATIN_WORD = re.compile(r"(?<![A-Za-z0-9])[A-Za-z][A-Za-z0-9]*")
_CONTRACTION = re.compile(r"(?:\w+n['’]t|['’](?:s|d|re|ll|ve))\b")
_ADDRESS_OR_MARKUP = re.compile(r"[A-Za-z0-9]\.[A-Za-z]{2}|://|[@<>{}\[\]|\\]")
_COMPARATIVE_ENDING = re.compile(r"(?:er|est)$")


def names_something_unlisted(sentence: str, facts: Facts, *, cites_reviews: bool) -> bool:
    spans = spans_of(sentence, facts.names)
    # A review may bring up a bike. It may not bring in a brand, or a name.
    spoken_of = searchable(facts.question) + facts.reviewed_words * cites_reviews
    return (
        any(found[0] not in facts.listed_text for found in _ADDRESS_OR_MARKUP.finditer(sentence))
        or any(_is_unreadable(sign) and sign not in facts.listed_text for sign in sentence)
        or any(_is_unlisted_word(word, facts) for word in _marked_words(sentence))
        or any(_is_other_goods(*pair, facts, spoken_of) for pair in pairwise([NOTHING, *spans]))
        or any(_is_used_as_a_name(*pair, facts, i == 0) for i, pair in enumerate(pairwise(spans)))
        or _has_another_title(spans, facts)
    )


def is_plain_name(label: str) -> bool:
    """Whether a model's label for some goods has only nouns and glossary words, and so no claim."""
    return all(s.concepts or (may_be_a_noun(s.text) and not s.roles) for s in spans_of(label))


def _is_unreadable(sign: str) -> bool:
    """A script that the guard cannot read could say anything."""
    return sign.isalnum() and not (normalise(sign).isascii() or has_han(sign))


def _marked_words(sentence: str) -> list[str]:
    """The words that a capital or an unusual spelling marks as names."""
    words = [word for word in _LATIN_WORD.findall(_CONTRACTION.sub("", sentence)) if len(word) > 1]
    opener = "" if has_han(sentence) else sentence.split()[0].lstrip('“"(')
    return [
        word
        for place, word in enumerate(words)
        if not is_english_word(word.lower())
        or not (word.islower() or (place == 0 and opener.startswith(word)))
    ]


def _is_unlisted_word(word: str, facts: Facts) -> bool:
    [span, *_] = spans_of(word, facts.names)
    if span.names or span.unit or span.key in facts.currency_words or word.lower() == "us":
        return False
    if word.islower():
        return not (span.roles or span.concepts) and searchable(word) not in facts.listed_words
    return re.search(rf"(?<![A-Za-z]){word}(?![a-z])", facts.listed_text) is None


def _is_other_goods(before: Span[Claim], span: Span[Claim], facts: Facts, spoken_of: str) -> bool:
    if not span.concept("good", "brand") or span.roles:
        return False
    known = facts.listed_words + spoken_of * span.is_good
    # "The top rating", "it suits you".
    is_ambiguous = _is_common(span) or before.names or before.has("it", "every")
    may_be_no_goods = span.shape == "word" and span.is_good and is_ambiguous
    return not (may_be_no_goods or _is_mentioned(span, known))


def _is_mentioned(span: Span[Claim], known: str) -> bool:
    return any(searchable(word) in known for word in glossary().wordings(span.text, covered=True))


def _is_used_as_a_name(span: Span[Claim], after: Span[Claim], facts: Facts, is_first: bool) -> bool:
    """As in "the aurora watch", 极光手表 and "Aurora is", where no capital gives it away."""
    is_before_goods = after.is_good and _is_mentioned(after, facts.listed_words)
    is_unknown = span.is_content and not (span.concepts or span.names or span.unit)
    return (
        (is_before_goods or (is_first and after.has("singular_verb")))
        and is_unknown
        and not _is_common(span)
        and searchable(span.text) not in facts.listed_words
    )


def _is_common(span: Span[Claim]) -> bool:
    stem = _COMPARATIVE_ENDING.sub("", span.text) or "-"
    return is_everyday_word(span.text) or is_everyday_word(stem)


def _has_another_title(spans: list[Span[Claim]], facts: Facts) -> bool:
    keys, phrases = " ".join(span.key for span in spans).split(), facts.vocabulary.phrases
    found = (" ".join(keys[start:end]) for start, end in phrases.find(keys) if end > start + 1)
    titles = (key for key in found if any(name.role == "title" for name in phrases[key]))
    return any(f" {title} " not in facts.listed_words for title in titles)
