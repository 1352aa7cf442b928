"""Trains the model that leads from a need to kinds of goods. Nothing in it is random."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import product
from math import log, sqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.linalg import eigh

from agent_graph.understanding.classifier.corpus import lines_by_heading
from shop.recommend.needs.model import (
    EXAMPLES,
    WEIGHTS,
    Array,
    KindClassifier,
    hashed_terms,
    names_in,
    unit,
)
from shop.search.embeddings import Embeddings
from shop.search.encoders import ENCODERS, Encoders, encoder_language
from shop.search.index import digest

HELD_OUT = 5  # one line in so many calibrates the probabilities
SHRINKAGE = 2  # of the covariance, towards its mean variance
DIMENSIONS = 128
STEPS = 2  # to a standard deviation, when vectors are rounded to keep the file small
RIDGE = 0.5
MEANING_SCALES = np.arange(0.8, 4, 0.2)
TERM_SCALES = np.arange(0, 20, 2)

Embed = Callable[[Sequence[str]], Array]


class Line(NamedTuple):
    kind: int
    text: str


def examples_digest(folder: Path = EXAMPLES) -> str:
    return digest("".join(path.read_text("utf-8") for path in sorted(folder.glob("*.txt"))))


async def train_needs(
    encoders: Encoders, folder: Path = EXAMPLES, to: Path = WEIGHTS
) -> dict[str, float]:
    """Writes the weights. Returns, by language, how often a held-out line's kind is in the top 3.

    Raises `SetupError` if an encoder cannot be had.
    """
    embed = {code: _embedder(await encoders.ready(model)) for code, model in ENCODERS.items()}
    headings, lines = _read(folder)
    kinds = list(map(names_in, headings))
    arrays = {"trained_on": np.array(examples_digest(folder)), "headings": np.array(headings)}
    accuracy = {}
    for code in ENCODERS:
        # The multilingual model knows many goods better by their English names.
        names = [list(dict.fromkeys([*kind[code], *kind["en"]])) for kind in kinds]
        named = [Line(kind, name) for kind, listed in enumerate(names) for name in listed]
        classifier, accuracy[code] = _calibrated(lines, named, code, embed[code])
        arrays |= {f"{code}_{name}": array for name, array in asdict(classifier).items()}
        arrays[f"{code}_kinds"] = unit(np.array([embed[code](n).mean(axis=0) for n in names]))
    english = [line.text for line in lines if encoder_language(line.text) == "en"]
    english += [name for kind in kinds for name in kind["en"]]
    arrays["to_english"] = _linear_map(embed["zh"](english), embed["en"](english))
    _save(to, arrays)
    return accuracy


def _embedder(encoder: Embeddings) -> Embed:
    known: dict[str, Array] = {}

    def embed(texts: Sequence[str]) -> Array:
        new = [text for text in texts if text not in known]
        known.update(zip(new, np.array(encoder.embed_documents(new)), strict=True))
        return np.array([known[text] for text in texts])

    return embed


def _read(folder: Path) -> tuple[list[str], list[Line]]:
    """Headings that start with the same name are one kind."""
    kinds: dict[str, tuple[int, str]] = {}
    lines = []
    for path in sorted(folder.glob("*.txt")):
        for heading, text in lines_by_heading(path):
            kind, _ = kinds.setdefault(names_in(heading)["en"][0], (len(kinds), heading))
            lines.append(Line(kind, text))
    return [heading for _, heading in kinds.values()], lines


def _calibrated(
    lines: list[Line], names: list[Line], language: str, embed: Embed
) -> tuple[KindClassifier, float]:
    """Scales meaning and terms so that held-out lines are likeliest, then fits every line."""
    own = [line for line in lines if encoder_language(line.text) == language]
    # The multilingual model places English lines beside Chinese ones, and so learns from both.
    english = [line for line in lines if language != encoder_language(line.text) == "en"]
    held_out = own[::HELD_OUT]
    trial = _fit([*names, *(line for at, line in enumerate(own) if at % HELD_OUT)], english, embed)
    by_meaning = np.array([trial.by_meaning(v) for v in embed([text for _, text in held_out])])
    by_terms = np.array([trial.by_terms(text) for _, text in held_out])
    truth = np.array([[kind] for kind, _ in held_out])

    def logits(scales: tuple[float, float]) -> Array:
        return np.asarray(scales[0] * by_meaning + scales[1] * by_terms)

    def loss(scales: tuple[float, float]) -> float:
        odds = np.exp(logits(scales))
        return float(
            np.log(odds.sum(axis=1)).sum() - np.log(np.take_along_axis(odds, truth, 1)).sum()
        )

    best = min(product(MEANING_SCALES, TERM_SCALES), key=loss)
    is_in_top_three = (np.argsort(-logits(best))[:, :3] == truth).any(axis=1)
    full = _fit([*names, *own], english, embed)
    return replace(full, scales=np.array(best)), float(is_in_top_three.mean())


def _fit(own: Sequence[Line], foreign: Sequence[Line], embed: Embed) -> KindClassifier:
    """Linear discriminant analysis finds the directions in which kinds differ most."""
    lines = [*own, *foreign]
    vectors, kinds = embed([text for _, text in lines]), np.array([kind for kind, _ in lines])
    mean = vectors.mean(axis=0)
    centroids = np.array([vectors[kinds == kind].mean(axis=0) for kind in np.unique(kinds)])
    within = np.cov((vectors - centroids[kinds]).T)
    within += SHRINKAGE * within.diagonal().mean() * np.eye(len(mean))
    projection = eigh(np.cov(vectors.T), within)[1][:, -DIMENSIONS:]
    examples = np.round(unit((vectors - mean) @ projection) * sqrt(DIMENSIONS) * STEPS)
    return KindClassifier(
        mean,
        projection,
        examples.astype(np.int8),
        kinds.astype(np.uint16),
        np.ones(2),
        *_term_table(own),
    )


def _term_table(lines: Sequence[Line]) -> tuple[Array, Array, Array]:
    """TF-IDF, with each kind's lines as one document of unit length."""
    uses = [(term, kind) for kind, text in lines for term in hashed_terms(text)]
    lines_with, counts = Counter(term for term, _ in uses), Counter(sorted(uses))
    terms, kinds = np.array(list(counts)).T
    weights = np.array([sqrt(n) * log(len(lines) / lines_with[t]) for (t, _), n in counts.items()])
    weights /= np.sqrt(np.bincount(kinds, weights**2))[kinds]
    return terms.astype(np.uint32), kinds.astype(np.uint16), weights


def _linear_map(source: Array, target: Array) -> Array:
    return np.linalg.solve(source.T @ source + RIDGE * np.eye(source.shape[1]), source.T @ target)


def _save(path: Path, arrays: Mapping[str, Array]) -> None:
    halved = {n: a.astype(np.float16) if a.dtype.kind == "f" else a for n, a in arrays.items()}
    np.savez_compressed(path, allow_pickle=False, **halved)
