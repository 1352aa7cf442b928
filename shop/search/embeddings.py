"""Turns text into vectors of unit length, on this machine or at an endpoint."""

from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from shop.inference.loading import load_model
from shop.inference.tasks import Task
from shop.infra.errors import SetupError
from shop.search.tokens import Tokens

ENDPOINT_BATCH = 10  # the most that every known provider takes
QUERY_SECONDS = 3
BATCH_SECONDS = 60


class Embeddings(Protocol):
    """The methods of LangChain's `Embeddings`, so that any of those fits here."""

    def embed_documents(self, texts: list[str]) -> list[list[float]]: ...

    def embed_query(self, text: str) -> list[float]: ...


class OnnxEmbeddings:
    """A sentence-transformers model, from the Hugging Face hub or a folder, with mean pooling."""

    def __init__(self, model: str, cache: Path) -> None:
        self._model = load_model(model, Task.TEXT, cache)
        self._tokens = Tokens(self._model)

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        # One at a time: no padding, and int8 scaling cannot make a vector depend on its batch.
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        return _unit(self._model.run(**self._tokens.of(text))[0].mean(axis=0))


class EndpointEmbeddings:
    """Any server that has OpenAI's `/embeddings`. Its failures are `SetupError`s."""

    def __init__(self, model: str, url: str, key: str | None) -> None:
        import openai  # late, since it takes half a second

        self._model = model
        # Given no key, the client would send OPENAI_API_KEY, which may be another server's.
        self._patient = openai.OpenAI(base_url=url, api_key=key or "none", timeout=BATCH_SECONDS)
        self._hasty = self._patient.with_options(timeout=QUERY_SECONDS, max_retries=0)

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        batches = (texts[at : at + ENDPOINT_BATCH] for at in range(0, len(texts), ENDPOINT_BATCH))
        return [vector for batch in batches for vector in self._embed(batch, is_urgent=False)]

    def embed_query(self, text: str) -> list[float]:
        return self._embed([text], is_urgent=True)[0]

    def _embed(self, texts: list[str], *, is_urgent: bool) -> list[list[float]]:
        import openai

        client = self._hasty if is_urgent else self._patient
        try:
            reply = client.embeddings.create(
                model=self._model, input=texts, encoding_format="float"
            )
            vectors = {item.index: _unit(item.embedding) for item in reply.data}
            return [vectors[index] for index in range(len(texts))]
        except openai.APIStatusError as error:  # its text may repeat the key
            cause = f"status {error.status_code}"
        except openai.APIError as error:
            cause = error.message.rstrip(".")
        except (AttributeError, KeyError, TypeError, ValueError):
            cause = "its reply holds no vector for each text"
        raise SetupError(f"The embeddings endpoint failed: {cause}")


def _unit(values: ArrayLike) -> list[float]:
    vector = np.asarray(values, dtype=np.float32)
    if not 0 < (length := np.linalg.norm(vector)) < np.inf:
        raise ValueError("a vector has no direction")
    unit: list[float] = (vector / length).tolist()
    return unit
