"""`shopgraph simulate`."""

import asyncio
from typing import Annotated

import typer


def simulate(
    seed: Annotated[int, typer.Option(help="On one day, the same seed gives the same year.")] = 1,
    remove: Annotated[bool, typer.Option("--remove", help="Take them out again.")] = False,
) -> None:
    """Give the demo shop a year of simulated orders and searches, for trying the analyst."""
    print(asyncio.run(_simulate(seed, remove=remove)))


async def _simulate(seed: int, *, remove: bool) -> str:
    from agent_graph.analyst.periods import today
    from agent_graph.analyst.simulation import remove_simulation, simulate
    from shop.importing.startup import seed_demo
    from shop.infra.database.pool import Database
    from shop.infra.database.startup import migrated_database
    from shop.infra.settings import load_settings

    settings = load_settings()
    async with migrated_database(settings) as url:
        database = Database(url, 1)
        async with database.pool:
            if remove:
                await remove_simulation(database)
                return "Removed the simulated orders and searches."
            if settings.wants_demo:
                await seed_demo(database)
            made = await simulate(database, today(), seed)
    return (
        f"Simulated {made['orders']:,} orders and {made['searches']:,} searches. Ask about them "
        "in the Analyst tab of /admin. `shopgraph simulate --remove` takes them out."
    )
