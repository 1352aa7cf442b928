"""Guests, whom the shop creates, and signed-in shoppers, whom the merchant authenticates."""

from shop.infra.database.pool import Database
from shop.infra.idempotency import GUEST_PREFIX, new_id

# No guest's id has this prefix. The column `shoppers.is_guest` relies on that too.
SIGNED_IN_PREFIX = "usr_"
# The row that holds the analyst's threads. No guest or signed-in shopper can have this id.
MERCHANT = "merchant"


def signed_in_id(subject: str) -> str:
    return SIGNED_IN_PREFIX + subject


def is_guest(shopper_id: str) -> bool:
    return not shopper_id.startswith(SIGNED_IN_PREFIX)


async def add_guest(database: Database) -> str:
    await ensure_row(database, guest_id := new_id(GUEST_PREFIX))
    return guest_id


async def admit(database: Database, shopper_id: str) -> bool:
    """Make sure that the shopper has a row. Returns False for an erased or expired guest."""
    if await database.rows("SELECT FROM shoppers WHERE id = %s", [shopper_id]):
        return True
    if is_guest(shopper_id):
        return False
    await ensure_row(database, shopper_id)
    return True


async def ensure_row(database: Database, shopper_id: str) -> None:
    await database.execute(
        "INSERT INTO shoppers (id) VALUES (%s) ON CONFLICT DO NOTHING", [shopper_id]
    )


async def record_guest_origin(database: Database, guest_id: str, origin: str) -> None:
    """Guests that come from one network address share a cap on unpaid orders."""
    await database.execute("UPDATE shoppers SET origin = %s WHERE id = %s", [origin, guest_id])
