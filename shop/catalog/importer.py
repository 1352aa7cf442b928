"""Loads catalogue files. An import is one transaction, so a failed one changes nothing."""

from collections.abc import Sequence
from pathlib import Path

from babel.numbers import is_currency
from psycopg import Rollback

from shop.catalog import changes
from shop.catalog.formats.registry import readers_of
from shop.catalog.intake import Intake
from shop.catalog.options import ImportOptions, ImportReport
from shop.catalog.publishing import publish
from shop.catalog.review_merge import merge_reviews
from shop.catalog.staging import Staging
from shop.database.pool import Connection, fetch
from shop.database.schema import exclusive
from shop.errors import InvalidError
from shop.progress import Progress, no_progress

IMPORT_LOCK = 0x5E0B_0002


async def import_files(
    url: str,
    files: Sequence[Path],
    options: ImportOptions | None = None,
    progress: Progress = no_progress,
) -> ImportReport:
    """Add or update the files' products. The first import into a demo shop replaces the demo."""
    async with exclusive(url, IMPORT_LOCK) as connection:
        return await load(connection, files, options or ImportOptions(), progress)


async def load(
    connection: Connection,
    files: Sequence[Path],
    options: ImportOptions,
    progress: Progress,
    *,
    is_demo: bool = False,
) -> ImportReport:
    """Import on a connection that holds `IMPORT_LOCK`."""
    report = ImportReport(dry_run=options.dry_run)
    readers = readers_of(files, options, report)
    has_products = any(reader.holds == "products" for reader in readers)
    async with connection.transaction():
        [shop] = await fetch(
            connection,
            "SELECT currency, is_demo, NOT EXISTS (SELECT FROM products) AS is_empty FROM catalog",
        )
        replace = has_products and (shop["is_demo"] or shop["is_empty"])
        retire = has_products and options.retire_missing
        report.currency = _currency(options, None if replace else shop["currency"], retire)

        staging = await Staging.open(connection)
        intake = Intake(staging, options, report, progress)
        for reader in readers:
            await intake.take(reader)
        await changes.refuse_repeated_ids(connection)
        if replace:
            await changes.plan_replacement(connection, report)
        else:
            await _plan_retirement(connection, report, shop["currency"], retire, intake.knows_all)
        await merge_reviews(connection, staging, report, afresh=options.retire_missing)
        if not replace:
            await changes.count_updates(connection, report)
        if not report.currency:
            report.note("The files name no currency, so it is USD. Give --currency for another.")
        report.currency = report.currency or "USD"

        if options.dry_run:
            raise Rollback
        is_demo = is_demo or (shop["is_demo"] and not replace)
        await publish(connection, report.currency, progress, replace=replace, is_demo=is_demo)
    if not options.dry_run:
        await connection.execute("VACUUM (ANALYZE) products, variants, postings, terms")
    return report


async def _plan_retirement(
    connection: Connection, report: ImportReport, currency: str, retire: bool, knows_all: bool
) -> None:
    if retire and not knows_all:
        report.note("Nothing missing was retired, as a skipped row could be any product's.")
    await changes.plan_retirement(connection, report, missing_too=retire and knows_all)
    if report.currency != currency:
        await changes.refuse_mixed_currencies(connection, currency)


def _currency(options: ImportOptions, settled: str | None, retire: bool) -> str | None:
    """A shop changes its currency only together with all its products."""
    asked = options.currency and options.currency.upper()
    if asked and not is_currency(asked):
        raise InvalidError("bad_currency", f"{asked!r} is not a currency code such as USD.")
    if asked and settled not in (None, asked) and not retire:
        advice = "To change that, import the whole catalogue with --retire."
        raise InvalidError("bad_currency", f"This shop's prices are in {settled}. {advice}")
    return asked or settled
