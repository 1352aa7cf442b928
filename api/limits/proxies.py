"""Notices proxies that hide their clients' addresses, and tells the operator."""

import logging
from collections import Counter
from time import monotonic

from api.limits.client_address import ClientAddress

MANY_GUESTS = 20  # more than the people at one private address would make
MOST_COUNTED = 1000
MOST_REPORTED = 10
REPORTED_SECONDS = 3600

log = logging.getLogger(__name__)


def proxy_fault(host: str) -> str:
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
        if client.claimed and client.is_private:
            self._report(client.host)

    def note_guest(self, client: ClientAddress) -> None:
        """A public or a silent proxy shows only by how many guests come from it."""
        if client.claimed or client.is_private:
            if len(self._guests) > MOST_COUNTED:
                self._guests.clear()
            self._guests[client.host] += 1
            if self._guests[client.host] > MANY_GUESTS:
                self._report(client.host)

    def origin_of(self, client: ClientAddress) -> str | None:
        """The address whose guests share one cap on unpaid orders, or None if it is hidden.

        That cap lasts for hours, so applied to a proxy it would close the shop. Only a host on
        the shop's own network is given the benefit of the doubt.
        """
        if client.is_private and client.claimed:
            return client.claimed_subscriber
        is_silent_proxy = client.is_private and self._guests[client.host] > MANY_GUESTS
        return None if is_silent_proxy else client.subscriber

    def _report(self, host: str) -> None:
        if host not in (known := self.hosts()):
            if len(known) >= MOST_REPORTED:
                return
            log.error("%s", proxy_fault(host))
        self._last_seen[host] = monotonic()
