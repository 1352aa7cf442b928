"""The process that decodes pictures, one after another, within limits on memory and time."""

import json
import resource
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

from shop.infra.errors import InvalidError
from shop.photos.decoding import decode
from shop.photos.svg import draw_svg

MEMORY_MB = 512  # what a phone's largest HEIC needs
SECONDS = 20


def _answer(content: bytes, formats: list[str]) -> tuple[dict[str, object], bytes]:
    try:
        image = decode(draw_svg(content), ["PNG"]) if "SVG" in formats else decode(content, formats)
    except InvalidError as error:
        return {"code": error.code, "message": str(error), **error.facts}, b""
    return {"size": image.size}, image.tobytes()


def _serve(parent: Connection) -> None:
    while True:
        formats, content = json.loads(parent.recv_bytes()), parent.recv_bytes()
        signal.alarm(SECONDS)  # unhandled, it ends the process even inside a library's C code
        outcome, pixels = _answer(content, formats)
        signal.alarm(0)
        parent.send_bytes(json.dumps(outcome).encode())
        parent.send_bytes(pixels)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # macOS may refuse
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MB << 20, MEMORY_MB << 20))
    with suppress(EOFError, ConnectionError):  # the parent has ended
        _serve(Connection(int(sys.argv[1])))
