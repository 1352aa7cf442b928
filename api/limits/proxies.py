"""Notices proxies that hide their clients' addresses, and tells the operator."""

import logging
from collections import Counter
from time import monotonic

from api.limits.client_address import ClientAddress

GUESTS_SUGGESTING_PROXY = 20  # more than the people at one private address would make
MOST_COUNTED = 1000
MOST_REPORTED = 10
REPORTED_SECONDS = 3600

log = logging.getLogger(__name__)


def proxy_warning(host: str) -> str:
    return (
        f"Shoppers seem to come through a proxy at {host}, and so share its rate limits. If it is "
        "yours, have it send X-Forwarded-For, and list its address in FORWARDED_ALLOW_IPS."
    )


class UnknownProxies:
    def __init__(self) -> None:
        self._guests: Counter[str] = Counter()
        self._last_seen: dict[str, float] = {}

    def hosts(self) -> list[str]:
        since = monotonic() - REPORTED_SECONDS
        self._last_seen = {host: at for host, at in self._last_seen.items() if at > since}
        return list(self._last_seen)

    def note_request(self, client: ClientAddress) -> None:
        if client.forwarded_for and client.is_private:
            self._report(client.host)

    def note_guest(self, client: ClientAddress) -> None:
        """A proxy that is public, or sends no header, is noticed by its number of guests."""
        if client.forwarded_for or client.is_private:
            if len(self._guests) > MOST_COUNTED:
                self._guests.clear()
            self._guests[client.host] += 1
            if self._guests[client.host] > GUESTS_SUGGESTING_PROXY:
                self._report(client.host)

    def origin_of(self, client: ClientAddress) -> str | None:
        """The address by which unpaid orders are capped. Returns None if a proxy hides it.

        The cap lasts for hours, so applying it to a proxy would close the shop. Only a host on a
        private network is believed to be a proxy.
        """
        if client.is_private and client.forwarded_for:
            return client.forwarded_limit_key
        is_silent_proxy = client.is_private and self._guests[client.host] > GUESTS_SUGGESTING_PROXY
        return None if is_silent_proxy else client.limit_key

    def _report(self, host: str) -> None:
        if host not in (known := self.hosts()):
            if len(known) >= MOST_REPORTED:
                return
            log.error("%s", proxy_warning(host))
        self._last_seen[host] = monotonic()
