"""Finds goods, names and addresses in a sentence that the listings do not have."""

import re
from itertools import pairwise

from agent_graph.grounding.facts import Facts
from agent_graph.grounding.tokens import NO_TOKEN, Token, spaced, tokens_of
from shop.text.atoms import has_han, normalise
from shop.text.dictionaries import is_english_word, is_everyday_word
from shop.text.glossary import glossary

_LATIN_WORD = re.compile(r"(?<![A-Za-z0-9])[A-Za-z][A-Za-z0-9]*")
_CONTRACTION = re.compile(r"(?:\w+n['’]t|['’](?:s|d|re|ll|ve))\b")
_ADDRESS_OR_MARKUP = re.compile(r"[A-Za-z0-9]\.[A-Za-z]{2}|://|[@<>{}\[\]|\\]")
_DEGREE = re.compile(r"(?:er|est)$")


def names_a_stranger(sentence: str, facts: Facts, *, cites_reviews: bool) -> bool:
    tokens = tokens_of(sentence, facts.names)
    # A review may bring up a bike. It may not bring in a brand, or a name.
    spoken_of = spaced([facts.question]) + facts.reviewed_words * cites_reviews
    return (
        any(found[0] not in facts.listed_text for found in _ADDRESS_OR_MARKUP.finditer(sentence))
        or any(_is_unreadable(sign) and sign not in facts.listed_text for sign in sentence)
        or any(_is_strange_word(word, facts) for word in _marked_words(sentence))
        or any(_is_other_goods(*pair, facts, spoken_of) for pair in pairwise([NO_TOKEN, *tokens]))
        or any(_is_used_as_a_name(*pair, facts, i == 0) for i, pair in enumerate(pairwise(tokens)))
        or _has_another_title(tokens, facts)
    )


def _is_unreadable(sign: str) -> bool:
    """In another script, anything could be said."""
    return sign.isalnum() and not (normalise(sign).isascii() or has_han(sign))


def _marked_words(sentence: str) -> list[str]:
    """Those that a capital or an odd spelling marks as names."""
    words = [word for word in _LATIN_WORD.findall(_CONTRACTION.sub("", sentence)) if len(word) > 1]
    opener = "" if has_han(sentence) else sentence.split()[0].lstrip('“"(')
    return [
        word
        for place, word in enumerate(words)
        if not is_english_word(word.lower())
        or not (word.islower() or (place == 0 and opener.startswith(word)))
    ]


def _is_strange_word(word: str, facts: Facts) -> bool:
    [token, *_] = tokens_of(word, facts.names)
    if token.owners or token.unit or token.key in facts.currency_words or word.lower() == "us":
        return False
    if word.islower():
        return not (token.roles or token.concept) and spaced([word]) not in facts.listed_words
    return re.search(rf"(?<![A-Za-z]){word}(?![a-z])", facts.listed_text) is None


def _is_other_goods(before: Token, token: Token, facts: Facts, spoken_of: str) -> bool:
    if not token.concept or token.concept.role not in ("good", "brand") or token.roles:
        return False
    known = facts.listed_words + spoken_of * (token.concept.role == "good")
    # "The top rating", "it suits you".
    is_ambiguous = _is_common(token) or before.owners or before.has("it", "every")
    may_be_no_goods = token.shape == "word" and token.concept.role == "good" and is_ambiguous
    return not (may_be_no_goods or _is_mentioned(token, known))


def _is_mentioned(token: Token, known: str) -> bool:
    return any(spaced([word]) in known for word in glossary().wordings(token.text, covered=True))


def _is_used_as_a_name(token: Token, after: Token, facts: Facts, is_first: bool) -> bool:
    """As in "the aurora watch", 极光手表 and "Aurora is", where no capital gives it away."""
    is_goods = after.concept is not None and after.concept.role == "good"
    is_before_goods = is_goods and _is_mentioned(after, facts.listed_words)
    has_a_job = token.roles or token.concept or token.owners or token.numbers or token.unit
    return (
        (is_before_goods or (is_first and after.has("singular_verb")))
        and not (has_a_job or token.shape == "mark" or _is_common(token))
        and spaced([token.text]) not in facts.listed_words
    )


def _is_common(token: Token) -> bool:
    return is_everyday_word(token.text) or is_everyday_word(_DEGREE.sub("", token.text) or "-")


def _has_another_title(tokens: list[Token], facts: Facts) -> bool:
    keys, phrases = " ".join(token.key for token in tokens).split(), facts.vocabulary.phrases
    titles = (
        " ".join(keys[start:end])
        for start in range(len(keys))
        for end in phrases.ends(keys, start)
        if end > start + 1 and any(n.role == "title" for n in phrases[" ".join(keys[start:end])])
    )
    return any(f" {title} " not in facts.listed_words for title in titles)
