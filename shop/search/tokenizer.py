"""Turns text into a model's input arrays."""

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from shop.inference.loading import Model

LONGEST_INPUT = 128  # tokens


class InputEncoder:
    def __init__(self, model: Model) -> None:
        self._tokenizer = Tokenizer.from_file(str(model.file("tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST_INPUT)

    def encode(self, text: str, other: str | None = None) -> dict[str, NDArray[np.int64]]:
        """A batch of one text, or of one pair."""
        return model_inputs(self._tokenizer.encode(text, other))


def model_inputs(encoding: Encoding) -> dict[str, NDArray[np.int64]]:
    return {
        "input_ids": np.array([encoding.ids], dtype=np.int64),
        "attention_mask": np.array([encoding.attention_mask], dtype=np.int64),
        "token_type_ids": np.array([encoding.type_ids], dtype=np.int64),
    }
