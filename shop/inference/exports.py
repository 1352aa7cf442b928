"""The cache of exported models. Each is made once, by a process of its own."""

import hashlib
import logging
import subprocess
import sys
from pathlib import Path

from shop.inference.tasks import Task
from shop.infra.database.locks import FileLock
from shop.infra.errors import SetupError

# Raise it when the exporter's output changes.
EXPORT_VERSION = 1
LONGEST_EXPORT = 3600  # seconds, the download included

log = logging.getLogger(__name__)


def export_folder(model: str, task: Task, cache: Path) -> Path:
    """Where the export is cached. The folder exists only once the export is complete."""
    digest = hashlib.sha256(repr((_identity(model), EXPORT_VERSION)).encode()).hexdigest()
    return cache / "models" / f"{Path(model).name}-{task}-{digest[:12]}"


def export(model: str, task: Task, folder: Path) -> None:
    """Raises `SetupError` if the exporter fails."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{folder.name}.lock")) as lock, lock.held():
        if folder.is_dir():
            return
        log.info("Exporting %s to ONNX in %s (once)", model, folder)
        exporter = subprocess.run(
            # -P: no module is taken from the working directory.
            [sys.executable, "-P", "-m", "shop.inference.exporter", model, task, folder],
            # If this process is killed, the exporter holds the lock until it has finished.
            pass_fds=[lock.descriptor],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=LONGEST_EXPORT,
        )
    if exporter.returncode:
        *_, cause = [f"exit status {exporter.returncode}", *exporter.stdout.splitlines()]
        log.debug("The exporter said:\n%s", exporter.stderr)
        raise SetupError(f"Cannot export the model {model}: {cause}")


def _identity(model: str) -> object:
    """For a folder this covers its files, so that a changed model is exported again."""
    if not (folder := Path(model)).is_dir():
        return model
    files = {path.name: path.stat() for path in sorted(folder.iterdir()) if path.is_file()}
    return str(folder.resolve()), [(name, s.st_size, s.st_mtime_ns) for name, s in files.items()]
