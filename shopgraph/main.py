"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import asyncio
import logging
import signal
import sys
from typing import Annotated, NoReturn

import typer
from rich.console import Console

from shop.infra.errors import SetupError, ShopError
from shopgraph import backups, documents, feeds, importing, reports, simulate

app = typer.Typer(
    help="A self-hosted shopping agent.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def serve(
    host: str = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Start the database if needed, migrate it, and serve the API."""
    from shopgraph.serve import serve

    serve(host, port, workers)


@app.command()
def chat(
    url: Annotated[str, typer.Option(help="A running server's URL.")] = "http://127.0.0.1:8000",
    language: Annotated[str | None, typer.Option(help="Reply in en or zh.")] = None,
) -> None:
    """Talk to a running shop."""
    from shopgraph.chat import chat

    chat(url, language)


@app.command()
def doctor() -> None:
    """Check the database, the models and the provider, and say what to fix."""
    from shopgraph.doctor import run_checks

    if not asyncio.run(run_checks()):
        raise typer.Exit(1)


@app.command()
def train() -> None:
    """For contributors: remake the classifier's weights after changing its examples."""
    from shopgraph.training.command import train_all

    asyncio.run(train_all())


app.command("import")(importing.import_catalog)
app.add_typer(feeds.commands, name="feeds")
app.add_typer(documents.commands, name="documents")
app.command()(simulate.simulate)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(reports.bench)
app.add_typer(reports.evaluate, name="eval")


def run() -> None:
    handler = logging.StreamHandler()
    # The driver logs each attempt to reconnect, and the error that ends a command says it once.
    handler.addFilter(lambda record: not record.name.startswith("psycopg"))
    logging.basicConfig(format="%(levelname)s: %(message)s", handlers=[handler])
    for name in ("api", "shop", "shopgraph.serve"):
        logging.getLogger(name).setLevel(logging.INFO)
    # Exiting runs the clean-up that releases the embedded database. The default handler does not.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        app()
    except (SetupError, ShopError) as error:
        _fail(str(error))
    except Exception as error:
        from shop.infra.database.faults import database_fault_behind, describe_fault

        if fault := database_fault_behind(error):
            _fail(f"{describe_fault(fault)} Run the command again once that is put right.")
        raise


def _fail(message: str) -> NoReturn:
    Console(stderr=True, soft_wrap=True).print(f"Error: {message}", markup=False, highlight=False)
    sys.exit(1)
