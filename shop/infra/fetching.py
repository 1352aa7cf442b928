"""Downloads links that came from outside, within limits on address, size and time."""

import asyncio
import zlib
from base64 import b64encode
from collections.abc import AsyncIterator
from typing import BinaryIO, Self

import httpcore
import httpx

from shop.infra.ssrf import guarded_pool

MOST_REDIRECTS = 5
HEADERS = {"User-Agent": "Shopgraph", "Accept": "*/*", "Accept-Encoding": "gzip"}

_NO_BODY = httpx.ByteStream(b"")  # given no stream, httpx would run its own decoders
_CONNECTION_FAULTS = (httpcore.NetworkError, httpcore.ProtocolError, httpcore.TimeoutException)


class FetchError(Exception):
    """Its message names only the link's host, since the rest of a link may hold a secret."""


def parse_link(link: str, base: httpx.URL | None = None) -> httpx.URL:
    """Raises `FetchError` unless it is an http or https address."""
    try:
        url = base.join(link) if base else httpx.URL(link.strip())
        has_host = url.host and "%" not in url.host  # httpx escapes what no host may hold
        if url.scheme in ("http", "https") and has_host and 0 <= (url.port or 0) < 2**16:
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    raise FetchError(f"{'The redirect' if base else 'The link'} is not an http or https address.")


class Fetcher:
    """Any number of fetches may run at once, and they share connections."""

    def __init__(self, allow_private: bool) -> None:
        # Not httpx's client, which logs whole links and reads a redirect's body without limit.
        self._pool = guarded_pool(allow_private)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._pool.aclose()

    async def fetch(
        self, url: str, into: BinaryIO, *, largest: int, seconds: float
    ) -> httpx.Response:
        """Write up to `largest` decoded bytes, and return a response with only the headers.

        Raises `FetchError` on any failure. Discard what was written then.
        """
        link = parse_link(url)
        try:
            async with asyncio.timeout(seconds):
                return await self._download(link, into, largest)
        except TimeoutError:
            cause = f"it took more than {seconds:g} seconds"
        except (httpcore.RemoteProtocolError, httpcore.ReadError, httpcore.WriteError, zlib.error):
            cause = "the answer was cut short or damaged"
        except (*_CONNECTION_FAULTS, FetchError) as error:
            cause = str(error).rstrip(".") or "the connection failed"
        raise FetchError(f"Cannot fetch from {link.host}: {cause[0].lower()}{cause[1:]}.")

    async def _download(self, link: httpx.URL, into: BinaryIO, largest: int) -> httpx.Response:
        url = link
        for _ in range(MOST_REDIRECTS + 1):
            request = httpx.Request("GET", url, headers=HEADERS | _credentials(link, url))
            target = httpcore.URL(
                scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path
            )
            async with self._pool.stream("GET", target, headers=request.headers.raw) as answer:
                response = httpx.Response(
                    answer.status, headers=answer.headers, stream=_NO_BODY, request=request
                )
                if not response.has_redirect_location:
                    await _save(response, answer.aiter_stream(), into, largest)
                    return response
            url = parse_link(response.headers["Location"], url)
        raise FetchError(f"it redirects more than {MOST_REDIRECTS} times")


def _credentials(link: httpx.URL, url: httpx.URL) -> dict[str, str]:
    """The link's password goes to the link's own server, and to none that it redirects to."""
    if link.userinfo and url.netloc == link.netloc and url.scheme in (link.scheme, "https"):
        pair = f"{link.username}:{link.password}".encode()
        return {"Authorization": f"Basic {b64encode(pair).decode()}"}
    return {}


async def _save(
    response: httpx.Response, body: AsyncIterator[bytes], into: BinaryIO, largest: int
) -> None:
    if (status := response.status_code) != httpx.codes.OK:
        raise FetchError(f"it answered {status} {httpx.codes.get_reason_phrase(status)}".strip())
    too_large = FetchError(f"the file has more than {largest:,} bytes")
    if int(response.headers.get("Content-Length", 0)) > largest:
        raise too_large
    size = 0
    is_gzipped = response.headers.get("Content-Encoding", "").lower() == "gzip"
    async for chunk in _gunzipped(body) if is_gzipped else body:
        if (size := size + len(chunk)) > largest:
            raise too_large
        into.write(chunk)


async def _gunzipped(body: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """httpx's own decoding has no bound on memory, and accepts a truncated gzip stream."""
    gzip = zlib.decompressobj(16 + zlib.MAX_WBITS)
    async for chunk in body:
        while piece := gzip.decompress(gzip.unconsumed_tail + chunk, 2**16):
            yield piece
            chunk = b""
        if gzip.unused_data:
            raise zlib.error
    if not gzip.eof:
        raise zlib.error
