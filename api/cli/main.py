"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import asyncio
import logging
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from shop.errors import SetupError, ShopError

app = typer.Typer(
    help="A self-hosted shopping agent.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
evaluate = typer.Typer(help="Quality reports, made in a scratch database.", no_args_is_help=True)
app.add_typer(evaluate, name="eval")

Files = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, metavar="FILE...")]


@app.command()
def serve(
    host: str = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Start the database if needed, migrate it, and serve the API."""
    from api.cli.serve import serve

    serve(host, port, workers)


@app.command("import")
def import_catalog(
    files: Files,
    currency: Annotated[str | None, typer.Option(help="For prices that name none.")] = None,
) -> None:
    """Load a catalogue, and return once it is searchable."""
    from api.cli.importing import import_catalog

    asyncio.run(import_catalog(files, currency))


@app.command()
def chat(
    url: Annotated[str, typer.Option(help="Of a running server.")] = "http://127.0.0.1:8000",
    language: Annotated[str | None, typer.Option(help="Of the replies: en or zh.")] = None,
) -> None:
    """Talk to a running shop."""
    from api.cli.chat import chat

    chat(url, language)


@evaluate.command()
def dialogues(
    files: Files,
    verbose: Annotated[bool, typer.Option(help="Print the failed dialogues in full.")] = False,
) -> None:
    """Play conversations and check the state after each turn."""
    from api.evaluation.dialogues import report_on

    if not asyncio.run(report_on(files, verbose=verbose)):
        raise typer.Exit(1)


@app.command()
def bench(
    catalog: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Default: the demo shop.")
    ] = None,
    turns: Annotated[int, typer.Option(min=20)] = 300,
) -> None:
    """Time search turns over HTTP beside an empty graph on the same Postgres."""
    from api.evaluation.bench import report_on

    asyncio.run(report_on(catalog, turns))


def run() -> None:
    logging.basicConfig(format="%(levelname)s: %(message)s")
    for package in ("api", "shop"):
        logging.getLogger(package).setLevel(logging.INFO)
    # An exit, unlike the default for this signal, lets go of the embedded database in good order.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        app()
    except (SetupError, ShopError) as error:
        Console(stderr=True, soft_wrap=True).print(f"Error: {error}", markup=False, highlight=False)
        sys.exit(1)
