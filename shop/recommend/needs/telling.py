"""Tells the words that say what would help from those that any request for a gift might have."""

from functools import cache
from pathlib import Path

import numpy as np

from shop.recommend.needs.model import hashed_terms, needs_model
from shop.search.encoders import encoder_language

VAGUE = Path(__file__).with_name("vague.txt")  # model-written requests that give no lead


@cache
def _vague_terms() -> set[int]:
    return set(hashed_terms(VAGUE.read_text("utf-8"), characters=False))


def is_vague(word: str) -> bool:
    return _vague_terms().issuperset(hashed_terms(word, characters=False))


def is_in_some_need(word: str) -> bool:
    known = needs_model().classifiers[encoder_language(word)].terms
    return bool(np.isin(hashed_terms(word), known).any())
