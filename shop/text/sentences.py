"""Cuts a listing's prose into sentences and the items of its lists."""

import re

_BREAK = re.compile(r"(?<=[.!?])(?<![Aa]pprox\.)\s+(?=[^a-z])|(?<=[。！？])|\s*[•\n]\s*")


def split_sentences(text: str) -> list[str]:
    return [sentence for part in _BREAK.split(text) if (sentence := part.strip())]
