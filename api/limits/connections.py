"""Limits on a connection before the application sees a request. uvicorn's parser has none."""

import asyncio
from contextlib import suppress

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from api.limits.body_limit import MAX_HEAD_BYTES, READ_TIMEOUT_SECONDS, head_too_large

LINGER_SECONDS = 2


def raise_open_file_limit() -> None:
    """The usual soft limit of 1,024 is too low for the streams that one process can serve."""
    # Windows has no such limit, and macOS refuses the hard limit that it reports.
    with suppress(ImportError, ValueError):
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


class GuardedProtocol(HttpToolsProtocol):
    """Hangs up on headers that never end, whether they come quickly or slowly."""

    _buffered = 0  # bytes that the parser holds back: of a head, or of a chunked body's trailer
    _timer: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._timer = self.loop.call_later(READ_TIMEOUT_SECONDS, self._close_if_idle)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._buffered > MAX_HEAD_BYTES:
            return
        self._buffered += len(data)
        super().data_received(data)
        if self._buffered > MAX_HEAD_BYTES and not self.transport.is_closing():
            self._refuse()

    def on_headers_complete(self) -> None:
        self._buffered = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._buffered = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        """Restarts our idle timer. uvicorn's stops at any byte, even one of a refused body."""
        self._timer.cancel()
        seconds = self.timeout_keep_alive + READ_TIMEOUT_SECONDS
        self._timer = self.loop.call_later(seconds, self._close_if_idle)
        super().on_response_complete()

    def _refuse(self) -> None:
        """Closing with bytes still unread would reset the connection, and lose the answer."""
        response = head_too_large()
        response.headers["Connection"] = "close"
        headers = b"".join(b"%s: %s\r\n" % header for header in response.raw_headers)
        self.transport.write(STATUS_LINE[431] + headers + b"\r\n" + response.body)
        self.loop.call_later(LINGER_SECONDS, self.transport.close)

    def _close_if_idle(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()
