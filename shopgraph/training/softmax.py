"""Fits and calibrates a softmax over hashed features and a vector."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_array

from agent_graph.understanding.classifier.weights import (
    Floats,
    Weights,
    hashed,
    known_features,
    softmax,
)

LEAST_EXAMPLES = 3  # that have a feature, for it to be kept
EPOCHS = 4
BATCH = 128
LEARNING_RATE = 0.1
DROPOUT = 0.4  # of word features, so that no one word decides
VECTOR_SCALE = 2.0
WEIGHT_STEP = 0.04  # weights are rounded to this, which makes most of them zero
FOLDS = 3
AVERAGED_FITS = 3  # in different orders, which steadies the close cases
NO_VECTOR: Floats = np.zeros(0, dtype=np.float32)


class Row(NamedTuple):
    features: Mapping[str, float]
    vector: Floats
    label: int
    writer: str


@dataclass(frozen=True)
class Dataset:
    hashes: NDArray[np.uint32]
    words: csr_array
    vectors: Floats
    labels: NDArray[np.intp]
    folds: NDArray[np.intp]  # all of one writer's examples are in one fold
    classes: int

    @classmethod
    def of(cls, rows: Sequence[Row], counts: Mapping[str, int], classes: int) -> Self:
        """`counts` has the number of examples with each feature."""
        common = (name for name, count in counts.items() if count >= LEAST_EXAMPLES)
        hashes = np.unique(hashed(common))
        columns, values = zip(*(known_features(row.features, hashes) for row in rows), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        writers = sorted({row.writer for row in rows})
        return cls(
            hashes,
            csr_array((np.concatenate(values), np.concatenate(columns), starts)),
            np.array([row.vector for row in rows]) * VECTOR_SCALE,
            np.array([row.label for row in rows]),
            np.array([writers.index(row.writer) % FOLDS for row in rows]),
            classes,
        )

    def without_vectors(self) -> Self:
        return replace(self, vectors=self.vectors[:, :0])


@dataclass(frozen=True)
class Trained:
    weights: Weights
    accuracy: float  # on writers that were held out
    calibration_error: float  # the mean gap between confidence and accuracy, in ten bins


def train(data: Dataset) -> Trained:
    logits = np.zeros((len(data.labels), data.classes), dtype=np.float32)
    for fold in range(FOLDS):
        held_out = np.flatnonzero(data.folds == fold)
        by_words, by_vector = _fit(data, np.flatnonzero(data.folds != fold))
        logits[held_out] = data.words[held_out] @ by_words + data.vectors[held_out] @ by_vector
    sharpness = _sharpness(logits, data.labels)
    fits = [_fit(data, np.arange(len(data.labels)), seed) for seed in range(AVERAGED_FITS)]
    by_words, by_vector = (np.mean(weights, axis=0) for weights in zip(*fits, strict=True))
    words = np.round(by_words / WEIGHT_STEP).clip(-127, 127).astype(np.int8)
    step = np.array(WEIGHT_STEP * sharpness, dtype=np.float32)
    vector = (by_vector * VECTOR_SCALE * sharpness).astype(np.float32)
    is_right = logits.argmax(axis=1) == data.labels
    error = _calibration_error(softmax(logits * sharpness).max(axis=1), is_right)
    return Trained(Weights(data.hashes, words, step, vector), float(is_right.mean()), error)


def _fit(data: Dataset, rows: NDArray[np.intp], seed: int = 0) -> tuple[Floats, Floats]:
    """Softmax regression by AdaGrad. scikit-learn's has no dropout, and is many times slower."""
    chance = np.random.default_rng(seed)
    by_words = np.zeros((len(data.hashes), data.classes), dtype=np.float32)
    by_vector = np.zeros((data.vectors.shape[1], data.classes), dtype=np.float32)
    words_squares, vector_squares = np.full_like(by_words, 0.01), np.full_like(by_vector, 0.01)
    order = np.concatenate([chance.permutation(rows) for _ in range(EPOCHS)])
    for batch in np.array_split(order, len(order) // BATCH):
        words, vectors = data.words[batch], data.vectors[batch]
        kept = words.data * (chance.random(words.nnz) > DROPOUT) / (1 - DROPOUT)
        used, columns = np.unique(words.indices, return_inverse=True)
        words = csr_array((kept, columns, words.indptr))
        errors = softmax(words @ by_words[used] + vectors @ by_vector)
        errors[np.arange(len(batch)), data.labels[batch]] -= 1
        gradient = words.T @ errors
        words_squares[used] += gradient**2
        by_words[used] -= LEARNING_RATE * gradient / np.sqrt(words_squares[used])
        gradient = vectors.T @ errors
        vector_squares += gradient**2
        by_vector -= LEARNING_RATE * gradient / np.sqrt(vector_squares)
    return by_words, by_vector


def _sharpness(logits: Floats, labels: NDArray[np.intp]) -> float:
    """Temperature scaling: the factor on the logits that best fits the held-out labels."""

    def loss(factor: float) -> float:
        return float(
            -np.log(softmax(logits * factor)[np.arange(len(labels)), labels] + 1e-9).mean()
        )

    return float(minimize_scalar(loss, bounds=(0.2, 3), options={"xatol": 0.01}).x)


def _calibration_error(confidence: Floats, is_right: NDArray[np.bool_]) -> float:
    gaps = np.bincount((confidence * 10).astype(int), weights=confidence - is_right)
    return float(np.abs(gaps).sum() / len(confidence))
