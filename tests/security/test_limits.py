"""Requests past each limit, sent to a real server whose memory is capped."""

import asyncio
import gzip
import json
import re
import resource
import struct
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image

from api.limits.body_limit import READ_TIMEOUT_SECONDS
from shop.infra.settings import Settings
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import new_database
from shopgraph.evaluation.server import Server
from tests.pictures import saved
from tests.security.callers import PHOTO, verdict
from tests.support import collect

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]

MEGABYTE = 2**20
SPARE_MEMORY = 600 * MEGABYTE  # two of the largest photos at once, and the stacks of threads
SECONDS = 15
JSON = {"Content-Type": "application/json"}
FORM = {"Content-Type": "multipart/form-data; boundary=b"}
FILE = b'--b\r\nContent-Disposition: form-data; name="file"; filename="f"\r\n\r\n'
FIELD = b'--b\r\nContent-Disposition: form-data; name="limit"\r\n\r\n'
SEARCH = b"POST /api/search/text HTTP/1.1\r\nHost: shop\r\n"
CHUNKED = SEARCH + b"Transfer-Encoding: chunked\r\n\r\n"


@pytest.fixture(scope="module")
async def server(postgres, tmp_path_factory):
    url = (await new_database(postgres, Settings())).database_url.get_secret_value()
    home = str(tmp_path_factory.mktemp("home"))
    server = Server({"DATABASE_URL": url, "SHOPGRAPH_HOME": home, "SHOPGRAPH_TEXT_MODEL": "off"})
    async with server.running() as http:
        await collect((await ShopClient.guest(http)).say("a mug"))
        cap = bytes_in_use(server.process.pid) + SPARE_MEMORY
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (cap, cap))
        yield server


@pytest.fixture
async def http(server):
    async with server.client() as http:
        http.headers.update((await ShopClient.guest(http)).headers)
        yield http
        assert (await http.get("/health")).is_success


def bytes_in_use(pid):
    return int(re.search(r"VmData:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024


async def exchange(server, start, repeated=b"", pause=0):
    """Sends `repeated` for as long as the server is silent. Returns its status and code."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)

    async def keep_sending():
        with suppress(ConnectionError):
            while repeated:
                await asyncio.sleep(pause)
                writer.write(repeated)
                await writer.drain()

    writer.write(start)
    sending = asyncio.create_task(keep_sending())
    try:
        answer = await reader.readuntil(b"}")
        return int(answer.split()[1]), json.loads(answer.partition(b"\r\n\r\n")[2])["code"]
    except (asyncio.IncompleteReadError, ConnectionError):
        return "hung up"
    finally:
        sending.cancel()
        writer.close()


def chunk(content):
    return b"%x\r\n%s\r\n" % (len(content), content)


def png_of_zeros(side):
    def section(kind, content):
        return (
            struct.pack(">I", len(content))
            + kind
            + content
            + struct.pack(">I", zlib.crc32(kind + content))
        )

    header = struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    pixels = zlib.compress(bytes((side // 8 + 1) * side))
    return (
        b"\x89PNG\r\n\x1a\n"
        + section(b"IHDR", header)
        + section(b"IDAT", pixels)
        + section(b"IEND", b"")
    )


async def test_what_real_users_bring_is_let_in(http):
    brackets = '[{"\\' * 500  # inside a string, they are no nesting
    cookies = {"Cookie": "a=" + "b" * 30_000}
    for query in (brackets, "🙂" * 2000):
        body = json.dumps({"query": query})
        response = await http.post("/api/search/text", content=body, headers=JSON | cookies)
        assert response.is_success
    photo = PHOTO.ljust(10_000_000, b"\0")
    assert (await http.post("/api/upload/image", files={"file": photo})).is_success


@pytest.mark.parametrize(
    ("body", "headers", "expected"),
    [
        (json.dumps({"message": "a" * 2001}), {}, (422, "invalid_request")),
        ('{"message": "hi", "x": %s}' % ("[" * 32 + "]" * 32), {}, (422, "invalid_request")),
        ('{"a":' * 50_000, {}, (422, "invalid_request")),
        ("[]" * 40 + '"\\' * 120_000, {}, (422, "invalid_request")),
        (("[" * 60_000).encode("utf-16"), {}, (422, "invalid_request")),
        ('{"message": %s}' % ("9" * 250_000), {}, (400, "bad_request")),
        (" " * 5_000_000, {}, (413, "too_large")),
        (
            gzip.compress(bytes(MEGABYTE)) * 200,
            {"Content-Encoding": "gzip"},
            (415, "unsupported_media_type"),
        ),
        ("{}", {f"X-{n}": "a" * 1000 for n in range(65)}, (431, "headers_too_large")),
        ("{}", {"Cookie": "a" * 5_000_000}, (431, "headers_too_large")),
    ],
    ids=[
        "message",
        "33 deep",
        "deep",
        "quotes",
        "utf-16",
        "number",
        "body",
        "gzip",
        "headers",
        "cookie",
    ],
)
async def test_a_request_past_a_limit_is_refused(http, body, headers, expected):
    async with asyncio.timeout(SECONDS):
        assert (
            verdict(await http.post("/api/chat", content=body, headers=JSON | headers)) == expected
        )


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (FILE + bytes(12 * MEGABYTE), 413),
        ((FILE + b"x\r\n") * 50_000, 400),
        ((FIELD + b"1\r\n") * 50_000, 400),
        (FIELD + b"1" * 5 * MEGABYTE, 400),
        (b"--b\r\nX: " + b"a" * 5 * MEGABYTE, 400),
        (b"--b\r\n" + b"X: a\r\n" * MEGABYTE, 400),
        (b"\r\n" * 5 * MEGABYTE, 422),
        (FILE + b"\r\n--bx" * 1_700_000, 422),
        (FILE + b"\r" * 10 * MEGABYTE, 422),
        (FILE + b"x\r\n--b--" + b"\r\n" * 5 * MEGABYTE, 422),
    ],
    ids=[
        "size",
        "files",
        "fields",
        "field",
        "header",
        "headers",
        "preamble",
        "near misses",
        "returns",
        "epilogue",
    ],
)
async def test_a_form_past_a_limit_is_refused(http, body, status):
    async with asyncio.timeout(SECONDS):
        response = await http.post("/api/upload/image", content=body, headers=FORM)
    assert response.status_code == status, response.text


async def test_pictures_that_unpack_to_much_stay_within_the_cap(http):
    largest = saved(Image.new("RGB", (7200, 7200)), compress_level=1)
    photos = [png_of_zeros(30_000)] * 2 + [largest] * 6
    uploads = (http.post("/api/upload/image", files={"file": photo}) for photo in photos)
    verdicts = list(map(verdict, await asyncio.gather(*uploads)))
    assert verdicts == [(422, "photo_too_many_pixels")] * 2 + [(200, None)] * 6


async def test_what_never_ends_is_cut_off(server, http):
    upload = CHUNKED.replace(b"text", b"image").replace(
        b"Host", b"Content-Type: multipart/form-data; boundary=b\r\nHost"
    )
    block = b"a" * 30_000
    async with asyncio.timeout(SECONDS):
        assert await exchange(server, CHUNKED, chunk(block)) == (413, "too_large")
        assert await exchange(server, upload + chunk(FILE), chunk(block)) == (413, "too_large")
        declared = SEARCH + b"Content-Length: 1000000000000\r\n\r\n"
        assert await exchange(server, declared) == (413, "too_large")
        for start in (b"GET /", SEARCH + b"X: ", CHUNKED + b"0\r\nTrailer: "):
            assert await exchange(server, start, block, 0.05) == (431, "headers_too_large")


async def test_slow_senders_are_cut_off_and_hold_up_nobody(server, http):
    async def slowly(content):
        for start in range(0, len(content), 5000):
            yield content[start : start + 5000]
            await asyncio.sleep(1)

    sized = SEARCH + b"Content-Length: 1000\r\n\r\n"
    photo = FILE + PHOTO.ljust(5000 * (READ_TIMEOUT_SECONDS + 3), b"\0") + b"\r\n--b--"
    async with asyncio.timeout(READ_TIMEOUT_SECONDS + SECONDS):
        steady = asyncio.create_task(
            http.post("/api/upload/image", content=slowly(photo), headers=FORM)
        )
        senders = [(b"", b""), (SEARCH + b"X: ", b"a"), (sized, b""), (sized, b" ")] * 50
        slow = asyncio.gather(*(exchange(server, start, drip, 3) for start, drip in senders))
        assert (await http.post("/api/chat", json={"message": "a mug"})).is_success
        assert not slow.done()
        assert await slow == (["hung up"] * 2 + [(408, "request_timeout")] * 2) * 50
        assert (await steady).is_success
