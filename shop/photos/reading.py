"""Reads pictures in another process, since a header does not tell what decoding will cost."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from multiprocessing.connection import Connection, Pipe

from PIL import Image

from shop.infra.errors import InvalidError

LARGEST_PHOTO = 10 * 2**20  # bytes
PHOTO_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")


class PictureReader:
    """Keeps one decoder process, which starts when first needed and ends with this one."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._decoder: tuple[subprocess.Popen[bytes], Connection] | None = None

    def read(self, content: bytes, formats: Sequence[str] = PHOTO_FORMATS) -> Image.Image:
        """Blocks, and returns a small RGB picture. Raises `InvalidError` for a bad file."""
        if len(content) > LARGEST_PHOTO:
            raise InvalidError("photo_too_large", "The photo is larger than 10 MB.", megabytes=10)
        with self._lock:
            if self._decoder is None or self._decoder[0].poll() is not None:
                self._decoder = _start_decoder()
            process, pipe = self._decoder
            try:
                pipe.send_bytes(json.dumps(formats).encode())
                pipe.send_bytes(content)
                outcome, pixels = json.loads(pipe.recv_bytes()), pipe.recv_bytes()
            except (EOFError, OSError):
                process.wait()
                message = "The picture takes too much memory or time to decode."
                raise InvalidError("photo_too_many_pixels", message) from None
        if "code" in outcome:
            raise InvalidError(**outcome)
        return Image.frombytes("RGB", outcome["size"], pixels)


def _start_decoder() -> tuple[subprocess.Popen[bytes], Connection]:
    ours, theirs = Pipe()
    with theirs:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "shop.photos.decoder", str(theirs.fileno())],
            stdin=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"},
            pass_fds=[theirs.fileno()],
            start_new_session=True,  # or Ctrl-C would reach it
        )
    return process, ours


read_photo = PictureReader().read
