"""Turns text into vectors."""

from pathlib import Path
from typing import Protocol

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from shop.errors import SetupError

MODEL_FILE = "onnx/model_quantized.onnx"
LONGEST_INPUT = 128  # tokens


class Embeddings(Protocol):
    """The methods of LangChain's `Embeddings`, so that any of those fits here."""

    def embed_documents(self, texts: list[str]) -> list[list[float]]: ...

    def embed_query(self, text: str) -> list[float]: ...


class OnnxEmbeddings:
    """A sentence-transformers model, from the Hugging Face hub or a folder, with mean pooling."""

    def __init__(self, model: str) -> None:
        try:
            tokenizer = Tokenizer.from_file(_model_file(model, "tokenizer.json"))
            options = onnxruntime.SessionOptions()
            # Texts are spread over threads instead; spinning workers would starve Postgres.
            options.intra_op_num_threads = 1
            options.enable_cpu_mem_arena = False
            self._session = onnxruntime.InferenceSession(_model_file(model, MODEL_FILE), options)
        except Exception as error:  # the hub, tokenizers and ONNX Runtime share no base class
            cause = str(error).strip().partition("\n")[0]
            raise SetupError(f"Cannot load the text model {model}: {cause}") from error
        tokenizer.no_padding()
        tokenizer.enable_truncation(LONGEST_INPUT)
        self._tokenizer = tokenizer
        self._inputs = [model_input.name for model_input in self._session.get_inputs()]

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        # One at a time: no padding, and int8 scaling cannot make a vector depend on its batch.
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        [tokens, *_] = self._session.run(None, {name: inputs[name] for name in self._inputs})
        mean = tokens[0].mean(axis=0)
        vector: list[float] = (mean / np.linalg.norm(mean)).tolist()
        return vector


def _model_file(model: str, name: str) -> str:
    if Path(model).is_dir():
        return str(Path(model) / name)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # The cache comes first, so that a start never waits for the network.
    cached = try_to_load_from_cache(model, name)
    return cached if isinstance(cached, str) else hf_hub_download(model, name)
