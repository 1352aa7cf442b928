import pytest

from tests.chaos.guest import PRODUCTS
from tests.chaos.rig import open_rig
from tests.chaos.storm import Storm

# What the checker must notice, and the words in which it says so.
DAMAGE = {
    "UPDATE orders SET total = total + 0.01": "not at the approved total",
    "UPDATE order_lines SET product_id = 'other'": "not of the approved goods",
    "DELETE FROM orders": "but was told placed",
    "UPDATE orders SET shopper_id = (SELECT min(id) FROM shoppers)": "no approval of its own",
    "UPDATE variants SET stock = stock + 1": "The stock of",
    "UPDATE cart_lines SET quantity = quantity * 2": "The cart of",
    "DELETE FROM events WHERE seq = 2": "has gaps",
    "UPDATE events SET data = '{}' WHERE seq = 2": "not stored as it was sent",
    "UPDATE events SET name = 'done' WHERE seq = 1": "its only `done`",
    "DELETE FROM turns WHERE first_seq = 1": "messages, which made",
    "DELETE FROM checkpoints": "not at rest",
}


@pytest.mark.slow
async def test_a_short_storm_breaks_no_promise_and_the_checker_would_see_it():
    async with open_rig(PRODUCTS) as rig:
        storm = Storm(rig, seed=1)
        await storm.blow(checkouts=100, faults=6)
        async with rig.database.pool.connection() as connection:
            assert await storm.violations(connection) == []
            assert await rig.database.rows("SELECT FROM turns WHERE attempts > 1")
            for statement, words in DAMAGE.items():
                async with connection.transaction(force_rollback=True):
                    await connection.execute(statement)
                    assert words in "\n".join(await storm.violations(connection)), statement
