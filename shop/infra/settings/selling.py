"""Delivery charges, tax, and the checkout back end."""

import base64
from contextlib import suppress
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    HttpUrl,
    SecretStr,
    ValidationInfo,
    field_validator,
)

Store = Literal["shopify", "woocommerce"]
Amount = Annotated[Decimal, Field(ge=0, lt=10**12)]

SHORTEST_KEY = 24  # bytes, as Standard Webhooks asks
_SET_BY_A_STORE = ("delivery_charge", "free_delivery_from", "tax_percent", "require_address")
_REQUIRED_SETTINGS = {
    "shopify": ("store_url",),
    "woocommerce": ("store_url",),
    "webhook": ("webhook_url", "webhook_secret"),
}


def _validate_signing_key(secret: SecretStr) -> SecretStr:
    with suppress(ValueError):
        key = secret.get_secret_value().removeprefix("whsec_").rstrip("=")
        if len(base64.b64decode(key + "=" * (-len(key) % 4), validate=True)) >= SHORTEST_KEY:
            return secret
    raise ValueError("write whsec_ and then the output of `openssl rand -base64 32`")


class Selling(BaseModel):
    delivery_charge: Amount | None = None
    free_delivery_from: Amount | None = None
    tax_percent: Decimal | None = Field(None, ge=0, le=100)
    tax_included: bool = False
    require_address: bool = False
    store_url: HttpUrl | None = None
    webhook_url: HttpUrl | None = Field(None, repr=False)
    webhook_secret: Annotated[SecretStr, AfterValidator(_validate_signing_key)] | None = None
    webhook_seconds: float = Field(15, gt=0, le=60)
    checkout: Literal["built-in", "webhook", Store] = Field("built-in", validate_default=True)

    @field_validator("checkout")
    @classmethod
    def _fits_other_settings(cls, checkout: str, others: ValidationInfo) -> str:
        for name in _REQUIRED_SETTINGS.get(checkout, ()):
            if others.data.get(name, "refused already") is None:
                raise ValueError(f"set SHOPGRAPH_{name.upper()} too")
        if checkout == "built-in" and others.data.get("webhook_url"):
            raise ValueError("set it to `webhook`, or no order is sent to SHOPGRAPH_WEBHOOK_URL")
        if "store_url" in _REQUIRED_SETTINGS.get(checkout, ()):
            for name in filter(others.data.get, _SET_BY_A_STORE):
                raise ValueError(f"the store's checkout sees to SHOPGRAPH_{name.upper()}: unset it")
        return checkout
