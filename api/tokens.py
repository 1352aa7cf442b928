"""Signed tokens that say who a shopper is and what they may do."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal, Self

import jwt

from shop.errors import ForbiddenError, ShopError
from shop.ledger import Actor
from shop.shop import Shop

# `shop` is for chat, cart and quotes. `approve` is for placing and cancelling orders.
Scope = Literal["shop", "approve"]
ISSUER = "shopgraph"


class UnauthorizedError(ShopError):
    """The caller has not shown who they are."""


@dataclass(frozen=True)
class Shopper:
    id: str
    scopes: frozenset[str]

    @property
    def actor(self) -> Actor:
        return Actor(self.id, may_approve="approve" in self.scopes)

    def require(self, scope: Scope) -> None:
        if scope not in self.scopes:
            raise ForbiddenError(
                "missing_scope", f"This token lacks the scope {scope!r}.", scope=scope
            )


class Tokens:
    def __init__(self, secret: str, lifetime: timedelta) -> None:
        self._secret = secret
        self._lifetime = lifetime

    @classmethod
    async def open(cls, shop: Shop) -> Self:
        """Unless a secret is set, one is kept in the database, where all replicas find it."""
        lifetime = timedelta(days=shop.settings.token_days)
        if shop.settings.token_secret:
            return cls(shop.settings.token_secret.get_secret_value(), lifetime)
        [row] = await shop.database.rows(
            """INSERT INTO secrets VALUES ('tokens', %s)
            ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value""",
            [secrets.token_urlsafe(48)],
        )
        return cls(row["value"], lifetime)

    def issue(self, shopper_id: str, scopes: Iterable[Scope]) -> str:
        expiry = datetime.now(UTC) + self._lifetime
        claims = {"iss": ISSUER, "sub": shopper_id, "scope": " ".join(scopes), "exp": expiry}
        return jwt.encode(claims, self._secret, "HS256")

    def verify(self, token: str) -> Shopper:
        try:
            claims = jwt.decode(
                token, self._secret, ["HS256"], {"require": ["sub", "exp", "scope"]}, issuer=ISSUER
            )
        except jwt.ExpiredSignatureError:
            raise UnauthorizedError("token_expired", "The token has expired.") from None
        except jwt.InvalidTokenError:
            raise UnauthorizedError("token_invalid", "The token is not valid here.") from None
        return Shopper(claims["sub"], frozenset(claims["scope"].split()))
