"""`shopgraph import`."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer


def import_catalog(
    files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, metavar="FILE...")],
    currency: Annotated[str | None, typer.Option(help="For prices that name none.")] = None,
) -> None:
    """Load a catalogue, and return once it is searchable."""
    asyncio.run(_import(files, currency))


async def _import(files: Sequence[Path], currency: str | None) -> None:
    from api.cli.progress import progress_bars
    from shop.catalog.importer import import_files
    from shop.catalog.options import ImportOptions
    from shop.settings import load_settings
    from shop.shop import open_shop

    async with open_shop(load_settings()) as shop:
        with progress_bars() as progress:
            report = await import_files(
                shop.database.url, files, ImportOptions(currency=currency), progress
            )
            await shop.embed_products(progress)
    print(
        f"Imported {report.products:,} products with {report.variants:,} variants, priced in "
        f"{report.currency or 'USD'}."
    )
    if report.missing_images:
        print(
            f"Left out {report.missing_images:,} pictures that are missing, too large or no images."
        )
