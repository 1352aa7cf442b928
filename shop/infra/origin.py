"""What started the current work. The audit trail, search traces and log lines record it."""

from contextvars import ContextVar
from typing import Literal, NamedTuple

Channel = Literal["chat", "api", "agent", "system"]


class Origin(NamedTuple):
    channel: Channel
    turn_id: str | None = None


SYSTEM = Origin("system")  # a background job, an import or a command
API = Origin("api")
AGENT = Origin("agent")  # another agent, through the MCP server

origin: ContextVar[Origin] = ContextVar("origin", default=SYSTEM)
