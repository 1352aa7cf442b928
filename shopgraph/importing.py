"""`shopgraph import`."""

import asyncio
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from shop.importing.options import ImportOptions, ImportReport
from shop.infra.errors import ConflictError
from shopgraph.import_report import print_report

# The flags that `import` shares with `feeds`.
Force = Annotated[bool, typer.Option("--force", help="Go ahead with an import that was held.")]
Recount = Annotated[
    bool, typer.Option("--recount", help="Take repeated stock figures for a new count.")
]
Show = Annotated[
    list[str] | None,
    typer.Option(metavar="HEADER", help="Let shoppers see this column from now on. Repeatable."),
]
Retire = Annotated[bool, typer.Option("--retire", help="Stop selling products not listed.")]
Currency = Annotated[str | None, typer.Option(metavar="CODE", help="For prices that name none.")]
Mappings = Annotated[
    list[str] | None,
    typer.Option(
        "--map",
        metavar="FIELD=HEADER",
        help="The column that holds a field. Repeatable. ignore=A,B leaves columns out.",
    ),
]
FormatName = Annotated[
    str | None, typer.Option("--format", metavar="NAME", help="If it is not recognised.")
]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="Such as cp1250, if it is not recognised.")
]
DecimalMark = Annotated[
    Literal[".", ","] | None, typer.Option(help="If the prices leave it open, as 1,800 does.")
]
PriceFactor = Annotated[str | None, typer.Option(metavar="NUMBER", help="For H&M's scaled prices.")]


def import_catalog(
    files: Annotated[
        list[Path] | None, typer.Argument(exists=True, dir_okay=False, metavar="FILE...")
    ] = None,
    currency: Currency = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")
    ] = False,
    retire: Retire = False,
    force: Force = False,
    recount: Recount = False,
    show: Show = None,
    undo: Annotated[
        bool, typer.Option("--undo", help="Take back the last import that changed anything.")
    ] = False,
    mappings: Mappings = None,
    format_name: FormatName = None,
    encoding: Encoding = None,
    decimal_mark: DecimalMark = None,
    image_base: Annotated[
        str | None, typer.Option(metavar="URL|FOLDER", help="Where pictures' paths start from.")
    ] = None,
    price_factor: PriceFactor = None,
) -> None:
    """Load a catalogue, and return once it is searchable.

    Takes Shopify, WooCommerce and Magento exports, Google Merchant feeds,
    H&M's articles.csv, JSON Lines, plain CSV or xlsx, and tables of reviews.
    """
    options = ImportOptions.from_flags(
        mappings,
        currency=currency,
        dry_run=dry_run,
        retire_missing=retire,
        force=force,
        recount=recount,
        show=show or [],
        format=format_name,
        encoding=encoding,
        decimal_mark=decimal_mark,
        image_base=image_base,
        price_factor=price_factor,
    )
    if undo == bool(files) or (undo and dry_run):
        raise typer.BadParameter("give either files, or --undo alone")
    command = shlex.join(["shopgraph", *(word for word in sys.argv[1:] if word != "--dry-run")])
    try:
        print_report(asyncio.run(_import(files or [], options)), command)
    except ConflictError as error:
        if "report" not in error.facts:
            raise
        print_report(ImportReport(**error.facts["report"]), command)
        raise ConflictError(error.code, "The import is held.") from None


async def _import(files: Sequence[Path], options: ImportOptions) -> ImportReport:
    from shop.import_jobs.running import make_searchable
    from shop.importing.importer import import_files, undo_import
    from shop.infra.settings import load_settings
    from shop.shop import open_shop
    from shopgraph.progress import progress_bars

    async with open_shop(load_settings()) as shop:
        with progress_bars() as progress:
            if files:
                report = await import_files(shop.database.url, files, options, progress)
            else:
                report = await undo_import(shop.database.url, progress)
            await make_searchable(shop, report, progress)
    return report
