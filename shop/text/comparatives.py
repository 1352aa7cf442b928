"""Finds what a question ranks by: "warmer", "the most durable", 更保暖."""

import re

from shop.text.atoms import normalise
from shop.text.dictionaries import is_english_word

GOOD = "good"
# After an article or a noun's determiner, "cleaner" and "cooler" are things.
_INFLECTED = re.compile(r"(?<!\ba )(?<!\ban )(?<!\bmy )\b([a-z]{3,})(?:er|est)\b")
_WITH_AN_ADVERB = re.compile(r"\b(?:more|most) (?!than|of|about|or\b|and\b)([a-z]{4,})")
_CHINESE = re.compile(
    r"(?:更加?|最|(?<=[个款件双种台谁])比较)(?![后近多少初新换])([\u3400-\u9fff]{1,2})"
)
_BETTER = re.compile(r"\b(?:better|best)\b|\b(?:more|most|less|least)\W*$")


def comparatives_in(text: str) -> list[str]:
    """Each in its plain form. That of "better", a closing "more", 更好 and 更适合 is `GOOD`."""
    text = normalise(text)
    inflected = [_plain(stem) for stem in _INFLECTED.findall(text) if _is_an_adjective(stem)]
    chinese = [
        GOOD if _is_praise(word) else word.rstrip("一些点的啊呢吗呀")
        for word in _CHINESE.findall(text)
    ]
    found = [*inflected, *_WITH_AN_ADVERB.findall(text), *chinese]
    return list(dict.fromkeys(filter(None, [*found, GOOD if _BETTER.search(text) else ""])))


def _is_an_adjective(stem: str) -> bool:
    return is_english_word(f"{stem}er") and is_english_word(f"{stem}est") and stem != "lat"


def _plain(stem: str) -> str:
    """From the stems of "comfier", "thinner", "safer" and "warmer"."""
    if stem.endswith("i"):
        return f"{stem[:-1]}y"
    if stem[-1] == stem[-2] and stem[-1] not in "lfs":
        return stem[:-1]
    has_short_vowel = re.search("(?:^|[^aeiou])[aeiou][^aeiouwy]$", stem)
    is_cut = is_english_word(f"{stem}e") and (has_short_vowel or not is_english_word(stem))
    return f"{stem}e" if is_cut else stem


def _is_praise(word: str) -> bool:
    return word.rstrip("一些点的啊呢吗呀") in ("好", "适合", "合适", "推荐", "值得", "值")
