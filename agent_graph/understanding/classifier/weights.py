"""The stored weights of a softmax over hashed features and a vector."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Literal
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).with_name("trained")

Floats = NDArray[np.float32]
Task = Literal["intents", "labels"]


def hashed(features: Iterable[str]) -> NDArray[np.uint32]:
    return np.array([crc32(feature.encode()) for feature in features], dtype=np.uint32)


def softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return probabilities


def known_features(
    features: Mapping[str, float], hashes: NDArray[np.uint32]
) -> tuple[NDArray[np.intp], Floats]:
    """The rows and the values of those that are among `hashes`."""
    wanted, values = hashed(features), np.array(list(features.values()), dtype=np.float32)
    rows = np.searchsorted(hashes, wanted).clip(max=len(hashes) - 1)
    is_known = hashes[rows] == wanted
    return rows[is_known], values[is_known]


@dataclass(frozen=True)
class Weights:
    hashes: NDArray[np.uint32]  # of the features, in rising order
    words: NDArray[np.int8]  # a row for each feature, and a column for each class
    step: Floats  # what one unit of `words` is worth
    vector: Floats  # a row for each dimension of the vector, or none

    def logits(self, features: Mapping[str, float]) -> Floats:
        """Without the vector's part."""
        rows, values = known_features(features, self.hashes)
        logits: Floats = values @ self.words[rows] * self.step
        return logits


def weights_file(task: Task, language: str, *, with_vector: bool) -> Path:
    return FOLDER / f"{task}-{language}-{'vector' if with_vector else 'words'}.npz"


@cache
def weights(task: Task, language: str, *, with_vector: bool) -> Weights:
    with np.load(weights_file(task, language, with_vector=with_vector)) as arrays:
        return Weights(*(arrays[field.name] for field in fields(Weights)))
