"""Gets a model's graph onto the disk: once, and in a process of its own."""

import hashlib
import logging
import os
import subprocess
import sys
from pathlib import Path

from shop.inference.files import find_graph
from shop.inference.tasks import Task
from shop.infra.database.locks import FileLock
from shop.infra.errors import SetupError

# Raise it when exports that are already cached must be made again.
EXPORT_VERSION = 1
LONGEST_FETCH = 3600  # seconds

log = logging.getLogger(__name__)


def export_folder(model: str, task: Task, cache: Path) -> Path:
    """Where a graph made from weights is cached. The folder exists only once it is complete."""
    digest = hashlib.sha256(repr((_identity(model), EXPORT_VERSION)).encode()).hexdigest()
    return cache / "models" / f"{Path(model).name}-{task}-{digest[:12]}"


def find_source(model: str, task: Task, cache: Path) -> str | None:
    """The repository or folder that has the graph. Returns None if it is yet to be fetched."""
    if find_graph(model, task):
        return model
    return str(folder) if (folder := export_folder(model, task, cache)).is_dir() else None


def fetch_model(model: str, task: Task, cache: Path) -> str:
    """Returns what `find_source` then finds. Raises `SetupError` if the fetcher fails."""
    folder = export_folder(model, task, cache)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{folder.name}.lock")) as lock, lock.held():
        if source := find_source(model, task, cache):
            return source
        log.info("Fetching the model %s (once)", model)
        fetcher = _run_fetcher(model, task, folder)
    if source := find_source(model, task, cache):
        log.info("Fetched the model %s", model)
        return source
    *_, cause = [f"exit status {fetcher.returncode}", *fetcher.stdout.splitlines()]
    log.debug("The fetcher said:\n%s", fetcher.stderr)
    raise SetupError(f"Cannot fetch the model {model}: {cause}")


def _run_fetcher(model: str, task: Task, folder: Path) -> subprocess.CompletedProcess[str]:
    # The fetcher exits when this pipe closes, so it never outlives this process.
    read_end, write_end = os.pipe()
    with os.fdopen(read_end) as stdin, os.fdopen(write_end, "w"):
        return subprocess.run(
            # -P: no module is taken from the working directory.
            [sys.executable, "-P", "-m", "shop.inference.fetcher", model, task, folder],
            stdin=stdin,
            capture_output=True,
            text=True,
            timeout=LONGEST_FETCH,
        )


def _identity(model: str) -> object:
    """For a folder this covers its files, so that a changed model is exported again."""
    if not (folder := Path(model)).is_dir():
        return model
    files = {path.name: path.stat() for path in sorted(folder.iterdir()) if path.is_file()}
    return str(folder.resolve()), [(name, s.st_size, s.st_mtime_ns) for name, s in files.items()]
