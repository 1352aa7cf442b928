"""Which model does each task, how it is asked, and what it costs."""

import os
import tomllib
from decimal import Decimal
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, TypeAdapter, ValidationError

from shop.infra.errors import SetupError, explain
from shop.infra.settings import Settings

Task = Literal["read", "advise", "critique", "summarise", "see"]
Method = Literal["json_mode", "json_schema", "function_calling"]

OPENAI_URL = "https://api.openai.com/v1"
PRICED_TOKENS = 1_000_000


class Profile(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    model: str | None = None
    base_url: HttpUrl | None = None
    key_variable: str | None = Field(None, pattern=r"^[A-Z][A-Z0-9_]*$")
    timeout: float = Field(8, gt=0, le=300)  # seconds, for all attempts together
    retries: int = Field(1, ge=0, le=3)
    method: Method = "json_mode"  # the one that most servers have
    extra_body: dict[str, Any] = {}
    input_price: Decimal | None = Field(None, ge=0)
    output_price: Decimal | None = Field(None, ge=0)
    fallback: "Profile | None" = None

    def cost(self, input_tokens: int, output_tokens: int) -> Decimal:
        priced = input_tokens * (self.input_price or 0) + output_tokens * (self.output_price or 0)
        return Decimal(priced) / PRICED_TOKENS


class Route(BaseModel):
    """A profile, with what it leaves to the environment filled in."""

    profile: Profile
    model: str
    url: HttpUrl
    key: SecretStr | None
    is_fallback: bool

    @property
    def server(self) -> str:
        """Without the rest of the address, which may hold a secret."""
        return f"{self.url.host}:{self.url.port}"


def load_routes(settings: Settings) -> dict[Task, list[Route]]:
    """For each task, the routes to try in order. Raises `SetupError` if a profile is faulty."""
    if not settings.model:
        return {}
    profiles = _read_profiles(settings)
    usual = profiles.get("read", Profile())
    if settings.vision_model and "see" not in profiles:
        profiles["see"] = usual.model_copy(
            update={"model": settings.vision_model, "fallback": None}
        )
    # Photos go only to a model that is configured for them.
    tasks = (task for task in get_args(Task) if task != "see" or task in profiles)
    return {task: _chain(profiles.get(task, usual), settings) for task in tasks}


def _chain(first: Profile, settings: Settings) -> list[Route]:
    chain: list[Route] = []
    profile: Profile | None = first
    while profile:
        chain.append(_route(profile, settings, is_fallback=bool(chain)))
        profile = profile.fallback
    return chain


def _read_profiles(settings: Settings) -> dict[Task, Profile]:
    if not (file := settings.model_profiles):
        return {}
    try:
        document = tomllib.loads(file.read_text("utf-8-sig"))
        return TypeAdapter(dict[Task, Profile]).validate_python(document)
    except ValidationError as error:
        cause = explain(error)
    except (OSError, ValueError) as error:
        cause = str(error)
    raise SetupError(f"SHOPGRAPH_MODEL_PROFILES, {file.name}: {cause}")


def _route(profile: Profile, settings: Settings, *, is_fallback: bool) -> Route:
    model = profile.model or settings.model or ""
    if settings.monthly_budget is not None and None in (profile.input_price, profile.output_price):
        raise SetupError(
            f"SHOPGRAPH_MONTHLY_BUDGET needs the input_price and output_price of {model}, in the "
            "file that SHOPGRAPH_MODEL_PROFILES names."
        )
    try:
        url = profile.base_url or HttpUrl(settings.openai_base_url or OPENAI_URL)
    except ValidationError:
        raise SetupError(f"OPENAI_BASE_URL is not an address such as {OPENAI_URL}") from None
    key = _key(profile, settings)
    return Route(profile=profile, model=model, url=url, key=key, is_fallback=is_fallback)


def _key(profile: Profile, settings: Settings) -> SecretStr | None:
    if not profile.key_variable:
        # OPENAI_API_KEY belongs to OPENAI_BASE_URL, and no other server may see it.
        return None if profile.base_url else settings.openai_api_key
    if not (key := os.environ.get(profile.key_variable)):
        raise SetupError(f"A model profile takes its key from {profile.key_variable}: set it.")
    return SecretStr(key)
