"""A progress bar for each stage of long work."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress
from rich.console import Console
from rich.markup import escape

from shop.infra.progress import Progress


@contextmanager
def progress_bars() -> Iterator[Progress]:
    tasks: dict[str, progress.TaskID] = {}
    with progress.Progress(console=Console(stderr=True)) as bars:

        def advance(stage: str, done: int, total: int) -> None:
            if stage not in tasks:
                tasks[stage] = bars.add_task(escape(stage))
            bars.update(tasks[stage], completed=done, total=total)

        yield advance
