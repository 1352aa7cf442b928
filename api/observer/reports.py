"""Saves the output of `shopgraph eval` and `shopgraph bench`, for the admin pages to show."""

import io
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TextIO

from pydantic import BaseModel, Field, ValidationError

from shop.infra.settings import Settings, load_settings
from shop.text.safe import storable

MAX_REPORTS = 100

log = logging.getLogger(__name__)


class Report(BaseModel):
    command: str
    inputs: list[str]
    created_at: datetime
    passed: bool | None = Field(None, description="Null for a report that only measures")
    text: str = ""


class _Tee(io.StringIO):
    def __init__(self, screen: TextIO) -> None:
        super().__init__()
        self._screen = screen

    def write(self, text: str) -> int:
        self._screen.write(text)
        return super().write(text)

    def flush(self) -> None:
        self._screen.flush()


@contextmanager
def record_report(command: str, *inputs: Path | None) -> Iterator[Report]:
    """Saves what the block prints as a report, unless the block raises."""
    names = [storable(path.absolute().name) for path in inputs if path]
    report = Report(command=command, inputs=names, created_at=datetime.now(UTC))
    with redirect_stdout(_Tee(sys.stdout)) as printed:
        yield report
    report.text = storable(printed.getvalue())
    folder = _folder(load_settings())
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"{report.created_at:%Y%m%dT%H%M%S.%f}.json"
        file.write_text(report.model_dump_json(indent=2), "utf-8")
        for old in _newest_first(folder)[MAX_REPORTS:]:
            old.unlink(missing_ok=True)
    except OSError as error:
        log.warning("The report is not kept in %s: %s", folder, error.strerror)


def saved_reports(settings: Settings) -> Iterator[Report]:
    for file in _newest_first(_folder(settings)):
        with suppress(OSError, ValidationError):  # it is being written, or is not a report
            yield Report.model_validate_json(file.read_bytes())


def _folder(settings: Settings) -> Path:
    return settings.home.expanduser() / "reports"


def _newest_first(folder: Path) -> list[Path]:
    return sorted(folder.glob("????????T*.json"), reverse=True)
