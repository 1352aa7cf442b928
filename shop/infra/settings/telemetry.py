"""Logs, metrics and spans."""

from typing import Literal

from pydantic import BaseModel


class Telemetry(BaseModel):
    log_format: Literal["text", "json"] = "text"
