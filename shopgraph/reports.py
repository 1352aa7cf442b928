"""`shopgraph eval` and `shopgraph bench`."""

import asyncio
import logging
from pathlib import Path
from typing import Annotated, Any

import typer

from api.observer.reports import record_report

evaluate = typer.Typer(help="Quality reports, made in a scratch database.", no_args_is_help=True)

Files = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, metavar="FILE...")]


@evaluate.callback()
def _silence_proxy_warning() -> None:
    # All the guests come from one address, which looks like a proxy.
    logging.getLogger("api.limits.proxies").disabled = True


def _folder(contents: str) -> Any:
    return typer.Argument(exists=True, file_okay=False, help=contents)


@evaluate.command()
def dialogues(
    files: Files,
    verbose: Annotated[bool, typer.Option(help="Print the failed dialogues in full.")] = False,
    judge: Annotated[bool, typer.Option(help="Have the model judge each reply's truth.")] = False,
) -> None:
    """Play conversations and check the state after each turn."""
    from shopgraph.evaluation.dialogues import report_on

    with record_report("eval dialogues", *files) as report:
        report.passed = asyncio.run(report_on(files, verbose=verbose, judged=judge))
    if not report.passed:
        raise typer.Exit(1)


@evaluate.command()
def documents(
    files: Files,
    verbose: Annotated[bool, typer.Option(help="Print each miss with its reply.")] = False,
) -> None:
    """Ask questions in chat, and score the passages that are cited."""
    from shopgraph.evaluation.documents import report_on

    with record_report("eval documents", *files) as report:
        report.passed = asyncio.run(report_on(files, verbose=verbose))
    if not report.passed:
        raise typer.Exit(1)


@evaluate.command()
def exclusions(
    folder: Annotated[Path, _folder("With products.jsonl and contents.yaml.")],
    files: Files,
    verbose: Annotated[bool, typer.Option(help="Print each reply.")] = False,
) -> None:
    """State allergies and diets in chat, and check every card against what the product has."""
    from shopgraph.evaluation.exclusions import report_on

    with record_report("eval exclusions", *files) as report:
        report.passed = asyncio.run(report_on(folder, files, verbose=verbose))
    if not report.passed:
        raise typer.Exit(1)


@evaluate.command()
def search(
    folder: Annotated[Path, _folder("With a products file and judgements.csv.")],
    rerank: Annotated[bool, typer.Option(help="As with SHOPGRAPH_RERANKER=on.")] = False,
    verbose: Annotated[bool, typer.Option(help="Print the score of each query.")] = False,
) -> None:
    """Score text search on graded queries."""
    from shopgraph.evaluation.search import report_on

    with record_report("eval search", folder):
        asyncio.run(report_on(folder, rerank=rerank, verbose=verbose))


@evaluate.command()
def photos(folder: Annotated[Path, _folder("With products.jsonl and photo-queries.csv.")]) -> None:
    """Score photo search on photos that are not in the catalogue."""
    from shopgraph.evaluation.photos import report_on

    with record_report("eval photos", folder):
        asyncio.run(report_on(folder))


@evaluate.command()
def scale(
    catalog: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    products: Annotated[int, typer.Option(min=1, help="How far to grow it.")] = 200_000,
) -> None:
    """Compare filtered search on a catalogue with that on a larger, synthetic copy."""
    from shopgraph.evaluation.scale import report_on

    with record_report("eval scale", catalog):
        asyncio.run(report_on(catalog, products))


def bench(
    catalog: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="In JSON Lines. Default: the demo shop."),
    ] = None,
    turns: Annotated[int, typer.Option(min=20)] = 300,
) -> None:
    """Time search turns over HTTP beside an empty graph on the same Postgres."""
    from shopgraph.evaluation.bench import report_on

    logging.disable(logging.INFO)
    with record_report("bench", catalog):
        asyncio.run(report_on(catalog, turns))
