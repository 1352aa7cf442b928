"""Reads a file in a process of its own, so that no file can stall the server or fill its memory."""

import asyncio
import json
import os
import sys

from shop.documents.content import LARGEST_FILE_MB, Content, too_large
from shop.infra.errors import InvalidError

READING_SECONDS = 20


async def read_in_subprocess(name: str, data: bytes) -> Content:
    """Raises `InvalidError`, with the file's name, if it cannot be read within the limits."""
    try:
        return await _read(name, data)
    except InvalidError as refusal:
        raise InvalidError(refusal.code, f"{name}: {refusal}") from None


async def _read(name: str, data: bytes) -> Content:
    if len(data) > LARGEST_FILE_MB << 20:
        raise too_large(f"{LARGEST_FILE_MB} MB")
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "shop.documents.readers", name, str(READING_SECONDS)),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"},
    )
    try:
        output, _ = await asyncio.wait_for(process.communicate(data), READING_SECONDS)
    except TimeoutError:
        raise too_large(f"what can be read in {READING_SECONDS} seconds") from None
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        raise InvalidError("bad_document", "Its reader crashed. Save it again.")
    outcome = json.loads(output)
    if "code" in outcome:
        raise InvalidError(outcome["code"], outcome["detail"])
    return Content(**outcome)
