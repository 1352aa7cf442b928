"""`shopgraph documents`."""

import asyncio
import shlex
import sys
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from shop.infra.errors import ShopError

if TYPE_CHECKING:
    from shop.documents.library import Document, Library

commands = typer.Typer(help="Policies, guides and manuals to answer from.", no_args_is_help=True)

Result = TypeVar("Result")
DocumentId = Annotated[str, typer.Argument(metavar="ID", help="As `documents list` shows it.")]
Files = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, metavar="FILE...")]


@commands.command()
def add(
    files: Files,
    keep_both: Annotated[
        bool, typer.Option("--keep-both", help="Add a file even if it may revise a document.")
    ] = False,
) -> None:
    """Add TXT, Markdown, PDF or DOCX files. A document's own file becomes its next version."""

    async def add_each(library: "Library") -> list[bool]:
        return [await _add(library, file, keep_both) for file in files]

    if refused := _with_library(add_each).count(False):
        print(f"Not added: {refused} of {len(files)}.", file=sys.stderr)
        raise typer.Exit(1)


@commands.command("list")
def list_documents() -> None:
    """Show the newest version of each document."""
    documents = _with_library(lambda library: library.all())
    print("\n".join(map(_describe, documents)) or "There are no documents.")


@commands.command()
def replace(
    document_id: DocumentId, file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]
) -> None:
    """Make a file the next version of a document."""
    path, data = _path_of(file), _bytes_of(file)
    print(_describe(_with_library(lambda library: library.add(path, data, replacing=document_id))))


@commands.command()
def delete(document_id: DocumentId) -> None:
    """Delete a document with all its versions. Its citations no longer verify."""
    _with_library(lambda library: library.delete(document_id))
    print(f"Deleted {document_id}.")


async def _add(library: "Library", file: Path, keep_both: bool) -> bool:
    try:
        document = await library.add(_path_of(file), _bytes_of(file), keep_both=keep_both)
    except ShopError as refusal:
        print(f"Error: {refusal}", *_suggest_commands(refusal, file), sep="\n", file=sys.stderr)
        return False
    print(_describe(document))
    return True


def _suggest_commands(refusal: ShopError, file: Path) -> Iterator[str]:
    if similar := refusal.facts.get("similar"):
        argument = shlex.quote(str(file))
        for other in similar:
            yield f"  To replace it:  shopgraph documents replace {other['document_id']} {argument}"
        yield f"  To keep both:   shopgraph documents add --keep-both {argument}"


def _with_library(work: Callable[["Library"], Awaitable[Result]]) -> Result:
    from shop.infra.settings import load_settings
    from shop.shop import open_shop

    async def run() -> Result:
        async with open_shop(load_settings()) as shop:
            return await work(shop.documents)

    return asyncio.run(run())


def _path_of(file: Path) -> str:
    """An absolute path, which identifies the document. A symlink keeps its own name."""
    return str(file.parent.resolve() / file.name)


def _bytes_of(file: Path) -> bytes:
    """Reads at most one byte past the size limit, which is enough to have the file refused."""
    from shop.documents.content import LARGEST_FILE_MB

    with file.open("rb") as opened:
        return opened.read((LARGEST_FILE_MB << 20) + 1)


def _describe(document: "Document") -> str:
    line = f"{document.document_id}  {document.name}: version {document.version}"
    unread = ", ".join(map(str, document.pages_without_text))
    warning = f", no text on page {unread}" if unread else ""
    return f"{line}, {document.passages} passages{warning}  “{document.title}”"
