"""The merchant's own JWTs, signed with a shared secret or with a key from a JWKS address."""

from typing import Any

import jwt

from api.auth.signing_keys import SigningKeys
from shop.infra.settings.access import Access

SECRET_ALGORITHMS = ("HS256", "HS384", "HS512")
CLOCK_SKEW_SECONDS = 60
LONGEST_SUBJECT = 255  # as in OpenID Connect


class SignInVerifier:
    def __init__(self, settings: Access) -> None:
        self._settings = settings
        self._keys = SigningKeys(str(settings.jwks_url)) if settings.jwks_url else None

    async def claims(self, token: str) -> dict[str, Any]:
        """Raises `PyJWTError` for a bad token, and `UnavailableError` if the JWKS is down."""
        key, algorithms = await self._key_for(jwt.get_unverified_header(token))
        claims = jwt.decode(
            token,
            key,
            algorithms,
            {"require": ["sub", "exp"]},
            issuer=self._settings.jwt_issuer,
            audience=self._settings.jwt_audience,
            leeway=CLOCK_SKEW_SECONDS,
        )
        if not (0 < len(claims["sub"]) <= LONGEST_SUBJECT and claims["sub"].isprintable()):
            raise jwt.InvalidTokenError(f"sub must be 1 to {LONGEST_SUBJECT} printable characters")
        return claims

    async def _key_for(self, header: dict[str, Any]) -> tuple[str | jwt.PyJWK, tuple[str, ...]]:
        """The key decides the algorithm, so a public key is never taken for a secret."""
        is_symmetric = header.get("alg") in SECRET_ALGORITHMS
        if is_symmetric and (secret := self._settings.jwt_secret):
            return secret.get_secret_value(), SECRET_ALGORITHMS
        if self._keys and not is_symmetric:
            key = await self._keys.find(header.get("kid"))
            return key, (key.algorithm_name,)
        raise jwt.InvalidTokenError("No key of this shop fits it")
