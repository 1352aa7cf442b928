"""`make chaos`. The seed fixes what is asked and which faults strike, but not their timing."""

import asyncio
import logging

import typer

from tests.chaos.guest import PRODUCTS
from tests.chaos.rig import open_rig
from tests.chaos.storm import Storm


async def run(seed, checkouts, faults):
    async with open_rig(PRODUCTS) as rig:
        storm = Storm(rig, seed)

        def show_progress():
            print(f"{storm.checkouts} checkouts, {storm.faults.total()} faults", flush=True)

        await storm.blow(checkouts, faults, show_progress)
        async with rig.database.pool.connection() as connection:
            found = await storm.violations(connection)
        turns = await rig.database.row(
            "SELECT count(*), count(*) FILTER (WHERE attempts > 1) AS taken_over FROM turns"
        )
    for name, times in storm.faults.most_common():
        print(f"{times:6} × {name.replace('_', ' ')}")
    print(f"{len(storm.guests)} guests, {turns['count']} turns, {turns['taken_over']} taken over")
    print(*found, f"{len(found)} violations", sep="\n")
    return found


def main(seed: int = 1, checkouts: int = 2000, faults: int = 100):
    logging.getLogger("psycopg").setLevel(logging.ERROR)
    raise typer.Exit(1 if asyncio.run(run(seed, checkouts, faults)) else 0)


if __name__ == "__main__":
    typer.run(main)
