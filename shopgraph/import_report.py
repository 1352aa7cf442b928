"""An import's report, as lines of text."""

import sys
from collections.abc import Iterator

from shop.importing.options import ImportReport

CAUSES_LISTED = 10
PRODUCTS_LISTED = 20  # of each kind of change
HEADINGS = {
    "added": "Added",
    "changed": "Changed",
    "retired": "Retired",
    "left_out": "Not in the files, and still on sale (--retire takes them off)",
}


def print_report(report: ImportReport, command: str) -> None:
    """`command` is how the merchant runs this import again."""
    for line in (*describe(report), *_next_steps(report, command)):
        # A file's name or cell may not fit the terminal, or may hold its control characters.
        line = "".join(c if c.isprintable() else " " for c in line)
        print(line.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))


def describe(report: ImportReport) -> Iterator[str]:
    yield from _summary(report)
    yield from _changes(report)
    if report.unpublished:
        yield f"Unpublished, and so hidden: {_count(report.unpublished, 'product')}."
    if report.unpriced:
        yield f"Without a price, so found but not ordered: {_count(report.unpriced, 'product')}."
    if report.missing_images:
        yield (
            f"Missing, too large or no image: {_count(report.missing_images, 'picture')}. "
            "If their paths start elsewhere, give --image-base."
        )
    yield from _unindexed_images(report.unindexed_images)
    yield from report.notes
    if report.skipped:
        yield f"Skipped {report.skipped:,}:"
        yield from (f"  {s.file}, {s.place}: {s.cause}" for s in report.skips)
        if more := report.skipped - len(report.skips):
            yield f"  and {more:,} more"


def _summary(report: ImportReport) -> Iterator[str]:
    counts = f"{report.added:,} added, {report.changed:,} changed, {report.retired:,} retired."
    if report.is_undo:
        yield f"Undid the import of {', '.join(file.name for file in report.files)}: {counts}"
        return
    for file in report.files:
        encoding = f", in {file.encoding}" if file.encoding else ""
        yield f"Read {file.name} as {file.format}{encoding}."
    verb = "Would import" if report.dry_run else "Imported"
    if report.products or report.unpublished:
        yield (
            f"{verb} {_count(report.products, 'product')} with "
            f"{_count(report.variants, 'variant')}, priced in {report.currency}: {counts}"
        )
    if report.reviews:
        yield f"{verb} {_count(report.reviews, 'review')}."


def _changes(report: ImportReport) -> Iterator[str]:
    for kind, heading in HEADINGS.items():
        if changes := [change for change in report.changes if change.kind == kind]:
            yield f"{heading}:"
            for change in changes[:PRODUCTS_LISTED]:
                details = f": {'; '.join(change.details)}" if change.details else ""
                yield f"  {change.title} ({change.product_id}){details}"
            if (more := getattr(report, kind) - PRODUCTS_LISTED) > 0:
                yield f"  and {more:,} more"
    if report.retired_variants:
        yield f"Variants retired from products that stay on sale: {report.retired_variants:,}."
    if report.on_sale is not None:
        verb = "would sell" if report.dry_run else "now sells"
        yield f"The shop {verb} {_count(report.on_sale, 'product')}."


def _next_steps(report: ImportReport, command: str) -> Iterator[str]:
    if columns := report.private_columns:
        yield f"Shoppers do not see these columns: {', '.join(columns)}. To show some, name each:"
        yield f'  {command} --show "HEADER"'
    if figures := report.repeated_figures:
        yield (
            f"Stock figures that are the same as last time, though units have been shipped since: "
            f"{figures:,}. Those units stay sold. If you have restocked to the same figures, run:"
        )
        yield f"  {command} --recount"
    if report.dry_run and report.holds:
        yield "This looks like an accident:"
        yield from (f"  {hold.detail}" for hold in report.holds)
        yield "If it is none, go ahead with:"
        yield f"  {command} --force"
    if report.dry_run:
        yield "Nothing was changed."
    elif (report.added or report.changed or report.retired) and not report.is_undo:
        yield "To take this import back: shopgraph import --undo"


def _unindexed_images(causes: dict[str, int]) -> Iterator[str]:
    if causes:
        yield f"Left out of photo search: {_count(sum(causes.values()), 'picture')}."
        yield from (f"  {causes[cause]:,} × {cause}" for cause in list(causes)[:CAUSES_LISTED])
    if others := list(causes.values())[CAUSES_LISTED:]:
        yield f"  and {sum(others):,} more"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
