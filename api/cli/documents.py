"""`shopgraph documents` and `shopgraph eval documents`."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

if TYPE_CHECKING:
    from shop.documents.library import Document, Library

commands = typer.Typer(help="Policies, guides and manuals to answer from.", no_args_is_help=True)

Result = TypeVar("Result")
DocumentId = Annotated[str, typer.Argument(metavar="ID", help="As `documents list` shows it.")]
Files = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, metavar="FILE...")]


@commands.command()
def add(files: Files) -> None:
    """Add TXT, Markdown, PDF or DOCX files. One with a document's name is its next version."""

    async def add_each(library: "Library") -> None:
        for file in files:
            print(_described(await library.add(file.name, _bytes_of(file))))

    _with_library(add_each)


@commands.command("list")
def list_documents() -> None:
    """Show the newest version of each document."""
    documents = _with_library(lambda library: library.all())
    print("\n".join(map(_described, documents)) or "There are no documents.")


@commands.command()
def replace(
    document_id: DocumentId, file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]
) -> None:
    """Make a file the next version of a document."""
    data = _bytes_of(file)
    print(_described(_with_library(lambda shop: shop.add(file.name, data, replacing=document_id))))


@commands.command()
def delete(document_id: DocumentId) -> None:
    """Delete a document with all its versions. Its citations no longer verify."""
    _with_library(lambda library: library.delete(document_id))
    print(f"Deleted {document_id}.")


def _with_library(work: Callable[["Library"], Awaitable[Result]]) -> Result:
    from shop.settings import load_settings
    from shop.shop import open_shop

    async def run() -> Result:
        async with open_shop(load_settings()) as shop:
            return await work(shop.documents)

    return asyncio.run(run())


def _bytes_of(file: Path) -> bytes:
    """No more than it takes to know that the file is too large."""
    from shop.documents.content import LARGEST_FILE_MB

    with file.open("rb") as opened:
        return opened.read((LARGEST_FILE_MB << 20) + 1)


def _described(document: "Document") -> str:
    line = f"{document.document_id}  {document.name}: version {document.version}"
    unread = ", ".join(map(str, document.pages_without_text))
    return f"{line}, {document.passages} passages" + (f", no text on page {unread}" * bool(unread))
