"""Every setting, read from the environment."""

import os
from decimal import Decimal
from pathlib import Path

import platformdirs
from pydantic import (
    Field,
    HttpUrl,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from shop.infra.errors import SetupError
from shop.infra.settings.access import Access
from shop.infra.settings.mcp_servers import McpServers
from shop.infra.settings.operation import Operation
from shop.infra.settings.selling import Selling
from shop.infra.settings.storefront import Storefront

# As root, Postgres runs as another user, who cannot enter /root.
SYSTEM_FOLDER = Path("/var/lib/shopgraph")


def running_as_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _default_home() -> Path:
    return SYSTEM_FOLDER / "home" if running_as_root() else platformdirs.user_data_path("shopgraph")


def _default_cache() -> Path:
    if running_as_root():
        return SYSTEM_FOLDER / "cache"
    return platformdirs.user_cache_path("shopgraph")


class Settings(Access, Operation, Selling, Storefront, BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SHOPGRAPH_", env_ignore_empty=True, populate_by_name=True
    )

    database_url: SecretStr | None = Field(None, validation_alias="DATABASE_URL")
    home: Path = Field(default_factory=_default_home)
    cache: Path = Field(default_factory=_default_cache)
    demo: bool | None = None
    pool_size: int = Field(10, ge=2)
    text_model: str = "auto"
    embeddings_url: HttpUrl | None = None
    embeddings_key: SecretStr | None = None
    reranker: str = "off"
    photo_model: str = "facebook/dinov2-small"
    model: str | None = None
    vision_model: str | None = None
    openai_base_url: str | None = Field(None, validation_alias="OPENAI_BASE_URL", repr=False)
    openai_api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")
    model_profiles: Path | None = None
    mcp_servers: McpServers = {}
    monthly_budget: Decimal | None = Field(None, ge=0)
    daily_calls: PositiveInt = 10_000  # anyone can be a new guest, so one limit is the shop's
    shopper_daily_calls: PositiveInt = 200
    allow_private_links: bool = False
    largest_import_mb: PositiveInt = 500
    skills_folder: Path | None = None
    quote_seconds: PositiveFloat = 900

    @field_validator("embeddings_url")
    @classmethod
    def _requires_text_model(cls, url: HttpUrl | None, others: ValidationInfo) -> HttpUrl | None:
        if url and others.data.get("text_model") == "auto":
            raise ValueError("set SHOPGRAPH_TEXT_MODEL to the name of one of that server's models")
        return url

    @property
    def wants_demo(self) -> bool:
        return self.database_url is None if self.demo is None else self.demo


def load_settings() -> Settings:
    """Raises `SetupError`, which names each variable that is wrong."""
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"SHOPGRAPH_{str(e['loc'][0]).upper()}: {e['msg']}" for e in error.errors())
        raise SetupError("; ".join(faults)) from None
