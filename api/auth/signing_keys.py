"""The public keys of the merchant's sign-in provider, read from its JWKS address."""

import asyncio
import logging
import math
from time import monotonic

import httpx
import jwt

from shop.infra.errors import UnavailableError

REFRESH_AFTER_SECONDS = 300
MAX_AGE_SECONDS = 3600  # cached keys are used this long while the provider is down
RETRY_SECONDS = 5  # between fetches, however many unknown key ids arrive
TIMEOUT_SECONDS = 5

log = logging.getLogger(__name__)


class SigningKeys:
    """A cache of the keys. PyJWT's own client blocks, and refetches for each token in an outage."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._fetched_at = self._tried_at = -math.inf
        self._fetching: asyncio.Task[None] | None = None

    async def find(self, key_id: str | None) -> jwt.PyJWK:
        """Raises `InvalidTokenError` for an unknown id, and `UnavailableError` in a long outage."""
        if key_id not in self._keys or self._age > MAX_AGE_SECONDS:
            await asyncio.shield(self._refresh())
        elif self._age > REFRESH_AFTER_SECONDS:
            self._refresh()
        if self._age > MAX_AGE_SECONDS:
            message = "The keys of the shop's sign-in provider cannot be had. Try again shortly."
            raise UnavailableError("sign_in_unavailable", message, retry_after=RETRY_SECONDS)
        if key_id not in self._keys:
            raise jwt.InvalidTokenError("Unknown key id")
        return self._keys[key_id]

    @property
    def _age(self) -> float:
        return monotonic() - self._fetched_at

    def _refresh(self) -> asyncio.Task[None]:
        """Starts a fetch, unless one is running or has just ended."""
        is_due = monotonic() - self._tried_at >= RETRY_SECONDS
        if self._fetching is None or (self._fetching.done() and is_due):
            self._fetching = asyncio.create_task(self._fetch())
        return self._fetching

    async def _fetch(self) -> None:
        try:
            self._keys = await asyncio.wait_for(asyncio.to_thread(self._download), TIMEOUT_SECONDS)
            self._fetched_at = monotonic()
        except Exception as error:  # the network failed, or the answer is not a key set
            log.warning("Cannot read the keys at SHOPGRAPH_JWKS_URL: %r", error)
        self._tried_at = monotonic()

    def _download(self) -> dict[str | None, jwt.PyJWK]:
        document = httpx.get(self._url, timeout=TIMEOUT_SECONDS).raise_for_status().json()
        keys = [
            key
            for key in jwt.PyJWKSet.from_dict(document).keys
            # Anyone who can read a symmetric key here could sign with it.
            if key.public_key_use in ("sig", None) and key.key_type != "oct"
        ]
        by_id = {key.key_id: key for key in keys}
        return by_id | {None: keys[0]} if len(keys) == 1 else by_id  # a lone key needs no id
