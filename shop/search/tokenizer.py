"""Turns text into a model's input arrays."""

import numpy as np
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor
from tokenizers import Encoding, Tokenizer

from shop.inference.files import SENTENCEPIECE, TOKENIZER, find_file
from shop.inference.loading import Model

LONGEST_INPUT = 128  # tokens

Inputs = dict[str, NDArray[np.int64]]


class InputEncoder:
    def __init__(self, model: Model) -> None:
        self._tokenizer = Tokenizer.from_file(str(model.file(TOKENIZER)))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST_INPUT)

    def encode(self, text: str, other: str | None = None) -> Inputs:
        """A batch of one text, or of one pair."""
        return model_inputs(self._tokenizer.encode(text, other))


class XlmRobertaEncoder:
    """The vocabulary of most multilingual models: 55 MB here, and 270 MB in `tokenizers`."""

    PIECES = 250_000
    START, END, UNKNOWN = 0, 2, 3

    def __init__(self, pieces: SentencePieceProcessor) -> None:
        self._pieces = pieces

    def encode(self, text: str) -> Inputs:
        pieces = self._pieces.encode(text)[: LONGEST_INPUT - 2]
        # The model's ids are one higher than SentencePiece's, whose 0 is the unknown piece.
        ids = [self.START, *(piece + 1 if piece else self.UNKNOWN for piece in pieces), self.END]
        return _batch_of_one(ids, [1] * len(ids), [0] * len(ids))


def sentence_encoder(model: Model) -> InputEncoder | XlmRobertaEncoder:
    """The encoder of single texts that takes the least memory."""
    if path := find_file(model.source, SENTENCEPIECE, download=False):
        pieces = SentencePieceProcessor(str(path))
        if pieces.vocab_size() == XlmRobertaEncoder.PIECES:
            return XlmRobertaEncoder(pieces)
    return InputEncoder(model)


def model_inputs(encoding: Encoding) -> Inputs:
    return _batch_of_one(encoding.ids, encoding.attention_mask, encoding.type_ids)


def _batch_of_one(ids: list[int], mask: list[int], type_ids: list[int]) -> Inputs:
    inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": type_ids}
    return {name: np.array([values], dtype=np.int64) for name, values in inputs.items()}
