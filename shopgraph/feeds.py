"""`shopgraph feeds`."""

import asyncio
from typing import Annotated

import typer

from shop.importing.options import Decisions
from shopgraph import importing
from shopgraph.importing import Force, Recount, Show

commands = typer.Typer(help="Import a link again on a schedule.", no_args_is_help=True)

FeedId = Annotated[int, typer.Argument(metavar="ID", help="As `feeds list` shows it.")]


@commands.command()
def add(
    url: str,
    every: Annotated[str, typer.Option(metavar="INTERVAL", help="Such as 30m, 6h or 1d.")],
    retire: importing.Retire = False,
    currency: importing.Currency = None,
    mappings: importing.Mappings = None,
    format_name: importing.FormatName = None,
    encoding: importing.Encoding = None,
    decimal_mark: importing.DecimalMark = None,
    image_base: Annotated[str | None, typer.Option(metavar="URL")] = None,
    price_factor: importing.PriceFactor = None,
) -> None:
    """Add a feed, or change one, and import it now."""
    from shop.import_jobs.records import RemoteOptions
    from shopgraph import feed_actions

    options = RemoteOptions.from_flags(
        mappings,
        retire_missing=retire,
        currency=currency,
        format=format_name,
        encoding=encoding,
        decimal_mark=decimal_mark,
        image_base=image_base,
        price_factor=price_factor,
    )
    asyncio.run(feed_actions.add(url, every, options))


@commands.command("list")
def list_feeds() -> None:
    """Show each feed, with its last run and its next."""
    from shopgraph import feed_actions

    asyncio.run(feed_actions.show())


@commands.command()
def run(feed_id: FeedId, force: Force = False, recount: Recount = False, show: Show = None) -> None:
    """Import a feed now, and return once it is searchable."""
    from shopgraph import feed_actions

    asyncio.run(feed_actions.run(feed_id, Decisions(force=force, recount=recount, show=show or [])))


@commands.command()
def remove(feed_id: FeedId) -> None:
    """Stop importing a feed. Its products stay."""
    from shopgraph import feed_actions

    asyncio.run(feed_actions.remove(feed_id))
