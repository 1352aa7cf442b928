"""Guests, whom the shop makes, and signed-in shoppers, whom the merchant vouches for."""

from shop.infra.database.pool import Database

# No guest's id begins so. The column `shoppers.is_guest` goes by it too.
SIGNED_IN_PREFIX = "usr_"
# The row that holds the analyst's threads. No guest or signed-in shopper can have this id.
MERCHANT = "merchant"


def signed_in_id(subject: str) -> str:
    return SIGNED_IN_PREFIX + subject


def is_guest(shopper_id: str) -> bool:
    return not shopper_id.startswith(SIGNED_IN_PREFIX)


async def admit(database: Database, shopper_id: str) -> bool:
    """False for a guest who was erased or has expired. Anyone else has a row afterwards."""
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


async def note_origin(database: Database, guest_id: str, origin: str) -> None:
    """Guests of one origin share a cap on unpaid orders."""
    await database.execute("UPDATE shoppers SET origin = %s WHERE id = %s", [origin, guest_id])
