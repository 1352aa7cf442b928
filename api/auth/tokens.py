"""Signed tokens that say who a shopper is and what they may do."""

import hmac
import math
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal, Self, get_args

import jwt

from api.auth.sign_in import SignInVerifier
from shop.accounts.shoppers import is_guest, signed_in_id
from shop.infra.errors import ForbiddenError, UnauthorizedError
from shop.infra.idempotency import Actor
from shop.shop import Shop

# `shop` is for chat, cart and quotes. `approve` is for what a person decides: placing and
# cancelling orders, connecting agents, and exporting or erasing their data.
Scope = Literal["shop", "approve"]
SCOPES: frozenset[Scope] = frozenset(get_args(Scope))
# The one scope of a connected agent's token. It opens /mcp, and no other route.
AGENT_SCOPE = "agent"
ISSUER = "shopgraph"
SIGNED_BY_ANOTHER_KEY = (jwt.InvalidSignatureError, jwt.InvalidAlgorithmError)


@dataclass(frozen=True)
class Shopper:
    id: str
    scopes: frozenset[str]
    expiry: int  # when their token expires, in Unix time
    agent_id: str | None = None  # set when a connected agent acts for them

    @property
    def is_guest(self) -> bool:
        return is_guest(self.id)

    @property
    def actor(self) -> Actor:
        return Actor(self.id, may_approve="approve" in self.scopes)

    def require(self, scope: Scope) -> None:
        """Raises `ForbiddenError` if the token lacks the scope."""
        if scope not in self.scopes:
            raise ForbiddenError(
                "missing_scope", f"This token lacks the scope {scope!r}.", scope=scope
            )


class Tokens:
    def __init__(self, secret: str, lifetime: timedelta, sign_in: SignInVerifier) -> None:
        self._sign_in = sign_in
        self._secret = secret
        self._lifetime = lifetime

    @classmethod
    async def open(cls, shop: Shop) -> Self:
        """Unless a secret is set, one is kept in the database, where all replicas find it."""
        lifetime, sign_in = timedelta(days=shop.settings.token_days), SignInVerifier(shop.settings)
        if shop.settings.token_secret:
            return cls(shop.settings.token_secret.get_secret_value(), lifetime, sign_in)
        [row] = await shop.database.rows(
            """INSERT INTO secrets VALUES ('tokens', %s)
            ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value""",
            [secrets.token_urlsafe(48)],
        )
        return cls(row["value"], lifetime, sign_in)

    def issue(self, shopper_id: str, scopes: Iterable[Scope], not_after: float = math.inf) -> str:
        return self._sign(sub=shopper_id, scope=" ".join(scopes), exp=self._expiry(not_after))

    def issue_to_agent(self, shopper_id: str, agent_id: str, expiry: int) -> str:
        return self._sign(sub=shopper_id, scope=AGENT_SCOPE, exp=expiry, agent=agent_id)

    def agent_token_expiry(self, shopper: Shopper) -> int:
        """A guest's agent expires with the guest's token, as nobody could disconnect it later."""
        return self._expiry(shopper.expiry if shopper.is_guest else math.inf)

    def renew(self, shopper: Shopper, scopes: Iterable[Scope]) -> str:
        """Only a guest's token is extended. The merchant decides how long a sign-in lasts."""
        return self.issue(shopper.id, scopes, math.inf if shopper.is_guest else shopper.expiry)

    def hash_address(self, address: str) -> str:
        """A keyed hash, so that IP addresses can be compared without being stored."""
        digest = hmac.digest(self._secret.encode(), f"address {address}".encode(), "sha256")
        return digest[:16].hex()

    async def verify(self, token: str) -> Shopper:
        """Takes our tokens and the merchant's. Raises `UnauthorizedError` if bad or expired."""
        try:
            try:
                return self._verify_own(token)
            except SIGNED_BY_ANOTHER_KEY:
                return _shopper_from_claims(await self._sign_in.claims(token))
        except jwt.ExpiredSignatureError:
            raise UnauthorizedError("token_expired", "The token has expired.") from None
        except (jwt.PyJWTError, UnicodeError) as error:
            message = f"The token is not valid here: {error}."
            raise UnauthorizedError("token_invalid", message) from None

    def _expiry(self, not_after: float) -> int:
        return int(min(time.time() + self._lifetime.total_seconds(), not_after))

    def _sign(self, **claims: str | int) -> str:
        return jwt.encode({"iss": ISSUER, **claims}, self._secret, "HS256")

    def _verify_own(self, token: str) -> Shopper:
        claims = jwt.decode(
            token, self._secret, ["HS256"], {"require": ["sub", "exp", "scope"]}, issuer=ISSUER
        )
        scopes = frozenset(claims["scope"].split())
        return Shopper(claims["sub"], scopes, claims["exp"], claims.get("agent"))


def _shopper_from_claims(claims: dict[str, Any]) -> Shopper:
    """A merchant's token has all of our scopes, unless it names some of them."""
    scope = claims.get("scope")
    listed = scope if isinstance(scope, list) else str(scope).split()
    named = frozenset(name for name in SCOPES if name in listed)
    return Shopper(signed_in_id(claims["sub"]), named or SCOPES, int(claims["exp"]))
