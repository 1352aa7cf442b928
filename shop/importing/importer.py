"""Loads catalogue files. An import is one transaction, so a failed one changes nothing."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from babel.numbers import is_currency
from psycopg import Rollback

from shop.importing.changes import report_changes
from shop.importing.demo import DEMO_FILES, clear_demo
from shop.importing.formats.headers import column_key
from shop.importing.formats.registry import readers_of
from shop.importing.holds import find_holds, held_error
from shop.importing.intake import Intake
from shop.importing.merging import Merger
from shop.importing.options import ImportOptions, ImportReport
from shop.importing.publishing import publish
from shop.importing.review_merge import merge_reviews
from shop.importing.staging import Staging
from shop.importing.stock_counts import keep_new_counts
from shop.importing.undo import save_for_undo, undo
from shop.infra.database.pool import Connection, fetch
from shop.infra.database.schema import exclusive
from shop.infra.errors import InvalidError
from shop.infra.progress import Progress, no_progress

IMPORT_LOCK = 0x5E0B_0002

_SHOP = """SELECT currency, is_demo, accepted_columns,
    NOT EXISTS (SELECT FROM products) AS is_empty FROM catalog"""
_REPEATED = """
    SELECT * FROM (
        SELECT *, lag(file) OVER uses AS first_file, lag(place) OVER uses AS first_place
        FROM mentions WHERE NOT is_update WINDOW uses AS (PARTITION BY id ORDER BY position)
    ) mention WHERE first_place IS NOT NULL ORDER BY position LIMIT 1
"""


async def import_files(
    url: str,
    files: Sequence[Path],
    options: ImportOptions | None = None,
    progress: Progress = no_progress,
    stated_at: datetime | None = None,
) -> ImportReport:
    """Add or update the files' products. The first import into a demo shop replaces the demo.

    `stated_at` is when the files arrived, if that was earlier. Raises `InvalidError` for a fault
    in them, and `ConflictError` if the import is held.
    """
    async with exclusive(url, IMPORT_LOCK) as connection:
        return await _load(connection, files, options or ImportOptions(), progress, stated_at)


async def undo_import(
    url: str, progress: Progress = no_progress, stated_at: datetime | None = None
) -> ImportReport:
    """Undo the last import that changed anything.

    Raises `ConflictError` if there is none, or if it is not the one of `stated_at`.
    """
    async with exclusive(url, IMPORT_LOCK) as connection:
        async with connection.transaction():
            report, was_demo = await undo(connection, progress, stated_at)
        if was_demo and not await fetch(connection, "SELECT FROM products LIMIT 1"):
            await load_demo(connection)
            report.on_sale = None
            report.note("The demo's products are back.")
    return report


async def load_demo(connection: Connection) -> None:
    """The connection must hold `IMPORT_LOCK`."""
    await _load(connection, DEMO_FILES, ImportOptions(), no_progress, None, is_demo=True)


async def _load(
    connection: Connection,
    files: Sequence[Path],
    options: ImportOptions,
    progress: Progress,
    stated_at: datetime | None,
    *,
    is_demo: bool = False,
) -> ImportReport:
    [shop] = await fetch(connection, _SHOP)
    accepted = _accepted_columns(shop["accepted_columns"], options)
    options = options.model_copy(update={"show": accepted})
    report = ImportReport(dry_run=options.dry_run)
    readers = readers_of(files, options, report)
    has_products = any(reader.holds == "products" for reader in readers)
    replace = has_products and (shop["is_demo"] or shop["is_empty"])
    retire = has_products and options.retire_missing
    report.currency = _currency(options, None if replace else shop["currency"], retire)

    async with connection.transaction():
        staging = await Staging.open(connection, stated_at)
        intake = Intake(staging, options, report, progress)
        for reader in readers:
            await intake.stage_file(reader)
        await _refuse_repeated_ids(connection)
        await Merger(connection, staging, report, progress).merge(
            keeps_stored=not (replace and shop["is_demo"]),
            keeps_prices=replace or report.currency == shop["currency"],
            drops_unlisted=retire and intake.knows_all,
        )
        if replace:
            await clear_demo(connection, report)
        elif retire:
            await _retire_missing(connection, report, shop["currency"], intake.knows_all)
        await merge_reviews(connection, staging, report, afresh=options.retire_missing)
        await keep_new_counts(connection, report, recount=options.recount)
        if not report.currency:
            report.note("The files name no currency, so it is USD. Give --currency for another.")
        report.currency = report.currency or "USD"
        await report_changes(connection, report)
        await find_holds(connection, report)

        if options.dry_run:
            raise Rollback
        if report.holds and not options.force:
            raise held_error(report)
        if not is_demo:
            await save_for_undo(connection, report, was_demo=replace and shop["is_demo"])
        is_demo = is_demo or (shop["is_demo"] and not replace)
        await publish(connection, report.currency, progress, is_demo=is_demo)
        await connection.execute("UPDATE catalog SET accepted_columns = %s", [accepted])
    if not options.dry_run:
        await connection.execute("VACUUM (ANALYZE) products, variants, postings, terms")
    return report


def _accepted_columns(stored: list[str], options: ImportOptions) -> list[str]:
    ignored = set(map(column_key, options.ignored_headers))
    return sorted({name for name in (*stored, *options.show) if column_key(name) not in ignored})


async def _refuse_repeated_ids(connection: Connection) -> None:
    await connection.execute("ANALYZE mentions, new_reviews")
    for use in await fetch(connection, _REPEATED):
        elsewhere = "" if use["first_file"] == use["file"] else f" of {use['first_file']}"
        raise InvalidError(
            "bad_catalog",
            f"{use['file']}, {use['place']}: id {use['id']!r} was already used, "
            f"on {use['first_place']}{elsewhere}",
        )


async def _retire_missing(
    connection: Connection, report: ImportReport, currency: str, knows_all: bool
) -> None:
    if knows_all:
        await connection.execute(
            "INSERT INTO gone SELECT id FROM products EXCEPT SELECT id FROM mentions"
        )
    else:
        report.note("Nothing missing was retired, as a skipped row could be any product's.")
    if report.currency != currency:
        for kept in await fetch(
            connection,
            """SELECT id FROM products WHERE NOT retired
            EXCEPT SELECT id FROM new_products EXCEPT SELECT id FROM gone LIMIT 1""",
        ):
            message = f"Rows were skipped, so {kept['id']!r} would keep its price in {currency}."
            advice = "See them with --dry-run and no --currency."
            raise InvalidError("bad_currency", f"{message} {advice}")


def _currency(options: ImportOptions, current: str | None, retire: bool) -> str | None:
    """A shop changes its currency only together with all its products."""
    asked = options.currency and options.currency.upper()
    if asked and not is_currency(asked):
        raise InvalidError("bad_currency", f"{asked!r} is not a currency code such as USD.")
    if asked and current not in (None, asked) and not retire:
        advice = "To change that, import the whole catalogue with --retire."
        raise InvalidError("bad_currency", f"This shop's prices are in {current}. {advice}")
    return asked or current
