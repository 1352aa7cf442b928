import asyncio
import os

import pytest

from shopgraph.evaluation.server import COMMAND


@pytest.fixture
def home(tmp_path):
    """Below a folder that only its owner may enter, as `mktemp -d` makes them."""
    return {"SHOPGRAPH_HOME": str(tmp_path / "a home")}


@pytest.fixture
def shopgraph():
    async def run(*arguments, environment, typed=""):
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *COMMAND,
            *map(str, arguments),
            env={**os.environ, **environment},
            stdin=pipe,
            stdout=pipe,
            stderr=asyncio.subprocess.STDOUT,
        )
        output, _ = await process.communicate(typed.encode())
        return process.returncode, output.decode()

    return run
