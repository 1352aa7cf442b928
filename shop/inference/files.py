"""A model's files, from a folder or the Hugging Face hub."""

from pathlib import Path

from shop.inference.tasks import Task

TOKENIZER = "tokenizer.json"
SENTENCEPIECE = "sentencepiece.bpe.model"


def find_graph(model: str, task: Task) -> Path | None:
    """Returns None unless the graph is on the disk."""
    return next(filter(None, (find_file(model, n, download=False) for n in task.graphs)), None)


def find_file(model: str, name: str, *, download: bool = True) -> Path | None:
    """Returns None if the model lacks the file. Raises the hub's error if that is unknown."""
    if Path(model).is_dir():
        return path if (path := Path(model) / name).is_file() else None
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from huggingface_hub.errors import RemoteEntryNotFoundError

    # The cache comes first, so that a start never waits for the network. It remembers absence too.
    cached = try_to_load_from_cache(model, name)
    if cached is not None or not download:
        return Path(cached) if isinstance(cached, str) else None
    try:
        return Path(hf_hub_download(model, name))
    except RemoteEntryNotFoundError:
        return None
