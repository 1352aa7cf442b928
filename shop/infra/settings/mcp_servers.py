"""MCP servers whose tools a language model may use."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr


class McpServer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    url: HttpUrl = Field(repr=False)
    headers: dict[str, SecretStr] = {}
    tools: list[str] | None = None  # by default, those that the server marks as read-only
    timeout: float = Field(5, gt=0, le=60)


# A server's name prefixes its tools' names, and is shown to the shopper when the server fails.
McpServers = dict[Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,23}$")], McpServer]
