"""A server's log lines, as text or JSON. Each names its turn, and none holds a secret."""

import logging
from typing import Any

from pythonjsonlogger.json import JsonFormatter

from shop.infra.origin import origin
from shop.infra.redaction import Redactor
from shop.infra.settings import Settings

TURN_LOG = "shopgraph.turns"  # one line a turn, which only JSON logs have


class TextLines(logging.Formatter):
    def __init__(self, redact: Redactor) -> None:
        super().__init__("%(levelname)s: %(turn)s%(message)s")
        self._redact = redact

    def format(self, record: logging.LogRecord) -> str:
        turn_id = origin.get().turn_id
        record.turn = f"[{turn_id}] " if turn_id else ""
        return self._redact(super().format(record))


class JsonLines(JsonFormatter):
    def __init__(self, redact: Redactor) -> None:
        super().__init__(
            ["levelname", "name", "message"],
            rename_fields={"levelname": "level", "name": "logger", "exc_info": "exception"},
            timestamp="time",
        )
        self._redact = redact

    def process_log_record(self, log_data: dict[str, Any]) -> dict[str, Any]:
        log_data.pop("color_message", None)  # uvicorn's copy for terminals
        time = log_data.pop("time")
        fields = {
            name: value if isinstance(value, int | float | None) else self._redact(str(value))
            for name, value in log_data.items()
        }
        return {"time": time, "turn_id": origin.get().turn_id, **fields}


def log_config(settings: Settings, redact: Redactor | None = None) -> dict[str, Any]:
    """For `logging.config.dictConfig`."""
    is_json = settings.log_format == "json"
    lines = {"()": JsonLines if is_json else TextLines, "redact": redact or Redactor(settings)}
    informative = ["agent_graph", "api", "shop", "uvicorn", *([TURN_LOG] if is_json else [])]
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"lines": lines},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "lines"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {name: {"level": "INFO"} for name in informative},
    }
