"""Trains the model that finds drawbacks. Nothing in it is random."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_array, hstack
from scipy.special import expit

from agent_graph.understanding.classifier.corpus import lines_by_heading
from shop.recommend.drawbacks.model import BUCKETS, EXAMPLES, WEIGHTS, WORDS_ONLY, word_features
from shop.search.encoders import ENCODERS, Encoders, encoder_language
from shopgraph.training.needs import examples_digest

FOLDS = 5
PENALTY = 0.1
VECTOR_SCALE = 2.0

Array = NDArray[Any]


async def train_drawbacks(
    encoders: Encoders, folder: Path = EXAMPLES, to: Path = WEIGHTS
) -> dict[str, float]:
    """Writes the weights. Returns each regression's accuracy on held-out sentences.

    Raises `SetupError` if an encoder cannot be had.
    """
    examples, accuracy = _read(folder), {}
    arrays: dict[str, Array] = {}
    for name in (WORDS_ONLY, *ENCODERS):
        # The multilingual encoder reads English listings for Chinese shoppers, so it learns both.
        own = [pair for pair in examples if name != "en" or encoder_language(pair[1]) == "en"]
        texts, labels = [text for _, text in own], np.array([h == "drawback" for h, _ in own])
        vectors = np.zeros((len(texts), 0))
        if name in ENCODERS:
            vectors = np.array((await encoders.ready(ENCODERS[name])).embed_documents(texts))
        words, buckets = _word_table(texts)
        table = csr_array(hstack([words, vectors * VECTOR_SCALE, np.ones((len(texts), 1))]))
        accuracy[name], fitted = _held_out_accuracy(table, labels), _fit(table, labels)
        arrays[f"{name}_words"] = np.bincount(buckets, fitted[: len(buckets)], BUCKETS)
        arrays[f"{name}_vector"] = fitted[len(buckets) : -1] * VECTOR_SCALE
        arrays[f"{name}_bias"] = np.array(fitted[-1])
    halved = {name: array.astype(np.float16) for name, array in arrays.items()}
    np.savez_compressed(to, allow_pickle=False, trained_on=examples_digest(folder), **halved)
    return accuracy


def _read(folder: Path) -> list[tuple[str, str]]:
    return [line for path in sorted(folder.glob("*.txt")) for line in lines_by_heading(path)]


def _word_table(texts: Sequence[str]) -> tuple[csr_array, Array]:
    """A row for each text, and the bucket of each column."""
    cells = [
        (row, bucket, value)
        for row, (buckets, value) in enumerate(map(word_features, texts))
        for bucket in buckets
    ]
    rows, buckets, values = zip(*cells, strict=True)
    used, columns = np.unique(buckets, return_inverse=True)
    return csr_array((values, (rows, columns))), used


def _held_out_accuracy(table: csr_array, labels: Array) -> float:
    """Sentences are numbered from their heading, so that opposites are held out together."""
    places = [place for _, run in groupby(labels) for place, _ in enumerate(run)]
    folds, right = np.array(places) % FOLDS, 0
    for fold in range(FOLDS):
        kept, held_out = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
        right += ((table[held_out] @ _fit(table[kept], labels[kept]) > 0) == labels[held_out]).sum()
    return right / len(labels)


def _fit(table: csr_array, labels: Array) -> Array:
    def loss(weights: Array) -> tuple[float, Array]:
        logits = table @ weights
        errors = np.logaddexp(0, logits).sum() - logits @ labels
        gradient = table.T @ (expit(logits) - labels) + PENALTY * weights
        return errors + PENALTY * weights @ weights / 2, gradient

    return np.asarray(minimize(loss, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B").x)
