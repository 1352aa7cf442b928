"""Uploaded files wait in Postgres, in chunks, so that any process can import them."""

import asyncio
import itertools
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from shop.infra.database.pool import Connection, Database
from shop.text.safe import storable

CHUNK = 1_000_000
LONGEST_NAME = 200  # bytes


def file_name(stated: str) -> str:
    """The sender's name for a file, made safe to show and to use as a path."""
    name = PureWindowsPath(storable(stated)).name
    name = name.encode()[-LONGEST_NAME:].decode(errors="ignore")
    return name if name.strip(". ") else "file"


async def store(connection: Connection, import_id: str, files: Sequence[BinaryIO]) -> None:
    for number, file in enumerate(files):
        positions = itertools.count()
        while content := await asyncio.to_thread(file.read, CHUNK):
            await connection.execute(
                "INSERT INTO import_chunks VALUES (%s, %s, %s, %b)",
                [import_id, number, next(positions), content],
            )


async def transfer(connection: Connection, import_id: str, to: str) -> bool:
    """Give an import's files to another. Returns False if they are gone."""
    query = "UPDATE import_chunks SET import_id = %s WHERE import_id = %s"
    return bool((await connection.execute(query, [to, import_id])).rowcount)


async def restore(
    database: Database, import_id: str, names: Sequence[str], folder: Path
) -> list[Path]:
    # A folder for each, since two files may have one name.
    paths = [folder / str(number) / name for number, name in enumerate(names)]
    async with database.pool.connection() as connection:
        for number, path in enumerate(paths):
            path.parent.mkdir()
            chunks = connection.cursor(binary=True).stream(
                """SELECT content FROM import_chunks
                WHERE import_id = %s AND file = %s ORDER BY position""",
                [import_id, number],
            )
            with path.open("wb") as file:
                async for chunk in chunks:
                    file.write(chunk["content"])
    return paths
