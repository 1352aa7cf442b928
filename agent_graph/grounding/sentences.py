"""Cuts text into plain sentences, whether it comes whole or as a stream."""

import re
from collections.abc import AsyncIterator

LONGEST_TEXT = 4000
MOST_SENTENCES = 8

# A full stop counts only once what follows is known: "$5." may go on as "$5.99".
_END = re.compile(r"(?<=[.!?])\s+(?=[^\sa-z])|(?<=[。！？])(?=[^”）])")
_MARKDOWN = re.compile(r"[*`#]+|^\s*[-•]\s+")


def _plain(sentence: str) -> str:
    return " ".join(_MARKDOWN.sub("", sentence).split())


def sentences_in(text: str) -> list[str]:
    return list(filter(None, map(_plain, _END.split(text[:LONGEST_TEXT]))))[:MOST_SENTENCES]


async def sentences_from(tokens: AsyncIterator[str]) -> AsyncIterator[str]:
    """If the tokens fail or never end, the unfinished sentence is lost."""
    unfinished, length = "", 0
    async for token in tokens:
        if (length := length + len(token)) > LONGEST_TEXT:
            return
        *finished, unfinished = _END.split(unfinished + token)
        for sentence in filter(None, map(_plain, finished)):
            yield sentence
    if last := _plain(unfinished):
        yield last
