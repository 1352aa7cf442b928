"""Turns text into vectors of unit length, on this machine or at an endpoint."""

from functools import lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from shop.inference.loading import load_model
from shop.inference.tasks import Task
from shop.infra.errors import SetupError
from shop.search.tokenizer import sentence_encoder

ENDPOINT_BATCH = 10  # the most that every known provider takes
QUERY_SECONDS = 3
BATCH_SECONDS = 60
RECENT_TEXTS = 256

Vector = NDArray[np.float32]


class Embeddings(Protocol):
    """The interface of LangChain's `Embeddings`, so that any of those can be used."""

    def embed_documents(self, texts: list[str]) -> list[list[float]]: ...

    def embed_query(self, text: str) -> list[float]: ...


class OnnxEmbeddings:
    """A sentence-transformers model, from the Hugging Face hub or a folder, with mean pooling."""

    def __init__(self, model: str, cache: Path) -> None:
        self._model = load_model(model, Task.TEXT, cache)
        self._tokens = sentence_encoder(self._model)
        # Understanding and search both embed a message.
        self.vector = lru_cache(RECENT_TEXTS)(self.embed)

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        # One at a time, since int8 scaling would make a vector depend on the rest of its batch.
        return [self.embed(text).tolist() for text in texts]

    def embed_query(self, text: str) -> list[float]:
        return list(map(float, self.vector(text)))

    def embed(self, text: str) -> Vector:
        return _unit(self._model.run(**self._tokens.encode(text))[0].mean(axis=0))


class EndpointEmbeddings:
    """Any server that has OpenAI's `/embeddings`. Raises `SetupError` when it fails."""

    def __init__(self, model: str, url: str, key: str | None) -> None:
        import openai  # imported late, since it takes half a second

        self._model = model
        # Given no key, the client would send OPENAI_API_KEY, which may be another server's.
        self._client = openai.OpenAI(base_url=url, api_key=key or "none", timeout=BATCH_SECONDS)
        self._query_client = self._client.with_options(timeout=QUERY_SECONDS, max_retries=0)

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        batches = (texts[at : at + ENDPOINT_BATCH] for at in range(0, len(texts), ENDPOINT_BATCH))
        return [vector for batch in batches for vector in self._embed(batch, is_query=False)]

    def embed_query(self, text: str) -> list[float]:
        return self._embed([text], is_query=True)[0]

    def _embed(self, texts: list[str], *, is_query: bool) -> list[list[float]]:
        import openai

        client = self._query_client if is_query else self._client
        try:
            reply = client.embeddings.create(
                model=self._model, input=texts, encoding_format="float"
            )
            vectors = {item.index: _unit(item.embedding).tolist() for item in reply.data}
            return [vectors[index] for index in range(len(texts))]
        except openai.APIStatusError as error:  # its text may repeat the key
            cause = f"status {error.status_code}"
        except openai.APIError as error:
            cause = error.message.rstrip(".")
        except (AttributeError, KeyError, TypeError, ValueError):
            cause = "its reply holds no vector for each text"
        raise SetupError(f"The embeddings endpoint failed: {cause}")


def _unit(values: ArrayLike) -> Vector:
    vector = np.asarray(values, dtype=np.float32)
    if not 0 < (length := np.linalg.norm(vector)) < np.inf:
        raise ValueError("a vector has no direction")
    unit: Vector = vector / length
    unit.flags.writeable = False  # callers share a cached one
    return unit
