"""`shopgraph eval` and `shopgraph bench`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

evaluate = typer.Typer(help="Quality reports, made in a scratch database.", no_args_is_help=True)

Files = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, metavar="FILE...")]


@evaluate.command()
def dialogues(
    files: Files,
    verbose: Annotated[bool, typer.Option(help="Print the failed dialogues in full.")] = False,
) -> None:
    """Play conversations and check the state after each turn."""
    from api.evaluation.dialogues import report_on

    if not asyncio.run(report_on(files, verbose=verbose)):
        raise typer.Exit(1)


def bench(
    catalog: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Default: the demo shop.")
    ] = None,
    turns: Annotated[int, typer.Option(min=20)] = 300,
) -> None:
    """Time search turns over HTTP beside an empty graph on the same Postgres."""
    from api.evaluation.bench import report_on

    asyncio.run(report_on(catalog, turns))
