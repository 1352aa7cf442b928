"""Finds the sentences that many listings share, which say nothing about any one product."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from shop.text.sentences import split_sentences

MANY, FEWEST = 5, 3  # listings; the fewest will do where they are half of the shop
# Capped for memory's sake. A sentence that is common has turned up before the count is full.
MOST_COUNTED, MOST_KEPT = 300_000, 20_000


def fingerprint(sentence: str) -> int:
    return crc32(sentence.casefold().encode())


class BoilerplateCounter:
    def __init__(self) -> None:
        self._uses: Counter[int] = Counter()
        self._listings = 0

    def add(self, descriptions: Iterable[str]) -> None:
        """Counts one listing, in all of its languages."""
        self._listings += 1
        own = {fingerprint(part) for text in descriptions for part in split_sentences(text)}
        is_full = len(self._uses) >= MOST_COUNTED
        self._uses.update([key for key in own if key in self._uses] if is_full else own)

    def fingerprints(self) -> set[int]:
        least = min(MANY, max(FEWEST, self._listings / 2))
        return {key for key, uses in self._uses.most_common(MOST_KEPT) if uses >= least}
