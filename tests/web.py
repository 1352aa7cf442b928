"""A loopback web server whose every byte a test decides."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress


def answer(body=b"", status=200, **headers):
    headers = {"Content_Length": len(body), "Connection": "close", **headers}
    lines = [f"{name.replace('_', '-')}: {v}\r\n" for name, v in headers.items() if v is not None]
    return f"HTTP/1.1 {status} X\r\n{''.join(lines)}\r\n".encode() + body


class Site:
    def __init__(self):
        self.pages = {}  # by path: the answer's bytes, or a coroutine function that writes them
        self.posts = {}  # by path: a coroutine function from the body to such an answer
        self.requests = []

    async def serve(self, reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            self.requests.append(head := (await reader.readuntil(b"\r\n\r\n")).decode())
            path = head.split()[1].partition("?")[0]
            page = self.pages.get(path, answer(status=404))
            if path in self.posts:
                length = re.search(r"content-length: (\d+)", head, re.IGNORECASE)[1]
                page = await self.posts[path](await reader.readexactly(int(length)))
            if callable(page):
                await page(writer)
            else:
                writer.write(page)
        writer.close()


@asynccontextmanager
async def website(ssl=None):
    site = Site()
    async with await asyncio.start_server(site.serve, "127.0.0.1", 0, ssl=ssl) as server:
        site.port = server.sockets[0].getsockname()[1]
        site.url = f"http://127.0.0.1:{site.port}"
        yield site
