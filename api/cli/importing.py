"""`shopgraph import`."""

import asyncio
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from shop.catalog.options import ImportOptions, ImportReport

CAUSES_LISTED = 10


def import_catalog(
    files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, metavar="FILE...")],
    currency: Annotated[
        str | None, typer.Option(metavar="CODE", help="For prices that name none.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")
    ] = False,
    retire: Annotated[
        bool, typer.Option("--retire", help="Take products that the files leave out off sale.")
    ] = False,
    mappings: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="FIELD=HEADER",
            help="The column that holds a field. Repeatable. ignore=A,B leaves columns out.",
        ),
    ] = None,
    format_name: Annotated[
        str | None, typer.Option("--format", metavar="NAME", help="If it is not recognised.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as cp1250, if it is not recognised.")
    ] = None,
    decimal_mark: Annotated[
        Literal[".", ","] | None, typer.Option(help="If the prices leave it open, as 1,800 does.")
    ] = None,
    image_base: Annotated[
        str | None, typer.Option(metavar="URL|FOLDER", help="Where pictures' paths start from.")
    ] = None,
    price_factor: Annotated[
        str | None, typer.Option(metavar="NUMBER", help="For H&M's scaled prices.")
    ] = None,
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
        format=format_name,
        encoding=encoding,
        decimal_mark=decimal_mark,
        image_base=image_base,
        price_factor=price_factor,
    )
    for line in describe(asyncio.run(_import(files, options))):
        # A file's name or cell may not fit the terminal's encoding.
        print(line.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))


async def _import(files: Sequence[Path], options: ImportOptions) -> ImportReport:
    from api.cli.progress import progress_bars
    from shop.catalog.importer import import_files
    from shop.imports.indexing import make_searchable
    from shop.settings import load_settings
    from shop.shop import open_shop

    async with open_shop(load_settings()) as shop:
        with progress_bars() as progress:
            report = await import_files(shop.database.url, files, options, progress)
            await make_searchable(shop, report, progress)
    return report


def describe(report: ImportReport) -> Iterator[str]:
    for file in report.files:
        encoding = f", in {file.encoding}" if file.encoding else ""
        yield f"Read {file.name} as {file.format}{encoding}."
    verb = "Would import" if report.dry_run else "Imported"
    if report.products or report.unpublished:
        yield (
            f"{verb} {_count(report.products, 'product')} with "
            f"{_count(report.variants, 'variant')}, priced in {report.currency}: "
            f"{report.added:,} added, {report.changed:,} changed, {report.retired:,} retired."
        )
    if report.reviews:
        yield f"{verb} {_count(report.reviews, 'review')}."
    if report.unpublished:
        yield f"Unpublished, and so hidden: {_count(report.unpublished, 'product')}."
    if report.unpriced:
        yield f"Without a price, so found but not ordered: {_count(report.unpriced, 'product')}."
    if report.missing_images:
        yield (
            f"Missing, too large or no image: {_count(report.missing_images, 'picture')}. "
            "If their paths start elsewhere, give --image-base."
        )
    yield from _unindexed(report.unindexed_images)
    yield from report.notes
    if report.skipped:
        yield f"Skipped {report.skipped:,}:"
        yield from (f"  {s.file}, {s.place}: {s.cause}" for s in report.skips)
        if more := report.skipped - len(report.skips):
            yield f"  and {more:,} more"
    if report.dry_run:
        yield "Nothing was changed."


def _unindexed(causes: dict[str, int]) -> Iterator[str]:
    if causes:
        yield f"Left out of photo search: {_count(sum(causes.values()), 'picture')}."
        yield from (f"  {causes[cause]:,} × {cause}" for cause in list(causes)[:CAUSES_LISTED])
    if others := list(causes.values())[CAUSES_LISTED:]:
        yield f"  and {sum(others):,} more"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
