"""Authentication, rate limits and the caps on guests' orders."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import (
    BaseModel,
    Field,
    HttpUrl,
    NonNegativeInt,
    PlainSerializer,
    PlainValidator,
    PositiveInt,
    SecretStr,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import NoDecode

SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}


class Rate(NamedTuple):
    uses: int
    period: str

    def __str__(self) -> str:
        return f"{self.uses}/{self.period}"

    @property
    def seconds(self) -> int:
        return SECONDS_IN[self.period]


def _read_rate(value: object) -> Rate | Literal["off"]:
    text = str(value).strip().lower()
    if text == "off":
        return "off"
    if found := re.fullmatch(rf"([1-9]\d{{0,7}}) *(?:/ *({'|'.join(SECONDS_IN)}))?", text):
        return Rate(int(found[1]), found[2] or "minute")
    raise ValueError("write `off`, or a number for each second, minute, hour or day: 300/minute")


RateSetting = Annotated[
    Rate | Literal["off"], NoDecode, PlainValidator(_read_rate), PlainSerializer(str)
]


class Access(BaseModel):
    admin_key: SecretStr | None = None
    token_secret: SecretStr | None = Field(None, min_length=32)
    token_days: PositiveInt = 30
    jwt_issuer: str | None = None
    jwt_audience: str | None = None
    jwt_secret: SecretStr | None = Field(None, min_length=32)
    jwks_url: HttpUrl | None = None
    rate_limit: RateSetting = Rate(300, "minute")
    guest_rate_limit: RateSetting = Rate(120, "minute")
    guest_orders: NonNegativeInt = 10
    guest_units: PositiveInt = 200
    unpaid_order_hours: Annotated[float, Field(gt=0, le=24 * 365)] | Literal["never"] = 72

    @field_validator("jwt_secret")
    @classmethod
    def _is_not_reused(cls, secret: SecretStr | None, others: ValidationInfo) -> SecretStr | None:
        if secret and secret == others.data.get("token_secret"):
            raise ValueError("it must differ from SHOPGRAPH_TOKEN_SECRET")
        return secret

    @field_validator("jwks_url")
    @classmethod
    def _needs_jwt_claims(cls, url: HttpUrl | None, others: ValidationInfo) -> HttpUrl | None:
        """An identity provider signs other applications' tokens with the same keys."""
        if url and not (others.data.get("jwt_issuer") and others.data.get("jwt_audience")):
            raise ValueError("set SHOPGRAPH_JWT_ISSUER and SHOPGRAPH_JWT_AUDIENCE too")
        return url
