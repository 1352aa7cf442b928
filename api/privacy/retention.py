"""Scheduled jobs that delete idle guests and old traces."""

from datetime import timedelta

from api.privacy.erasure import FORGET_SEARCHES, IS_OPEN, STAND_IN, erase_locked
from api.privacy.ownership import lock_shopper
from shop.accounts.shoppers import MERCHANT
from shop.checkout.guest_limits import COUNTED_FOR
from shop.infra.database.pool import fetch
from shop.infra.jobs import job
from shop.shop import Shop
from tools.preferences import STORE_PREFIX

GUEST_DAYS = 90

# A guest with an open, unpaid order is kept, since the merchant still has to settle it.
_IDLE_GUESTS = f"""
    SELECT id FROM shoppers s
    WHERE is_guest AND NOT starts_with(id, '{STAND_IN}_') AND id <> '{MERCHANT}'
      AND active_at < now() - %(age)s
      AND NOT EXISTS (SELECT FROM threads WHERE shopper_id = s.id
                      AND (updated_at > now() - %(age)s OR running_turn IS NOT NULL))
      AND NOT EXISTS (SELECT FROM orders WHERE shopper_id = s.id
                      AND status = 'placed' AND paid_at IS NULL AND {IS_OPEN})
"""
_FORGET_ORIGINS = f"""
    UPDATE shoppers s SET origin = NULL
    WHERE origin IS NOT NULL AND starts_with(id, '{STAND_IN}_') AND created_at < now() - %s
      AND NOT EXISTS (SELECT FROM orders WHERE shopper_id = s.id AND expires_at > now())
"""
# No lease guards these writes, so a turn may make one just after its shopper was erased.
_CLEAN_UP_ORPHANS = (
    FORGET_SEARCHES,
    f"""DELETE FROM store WHERE starts_with(prefix, 'preferences.')
    AND NOT EXISTS (SELECT FROM shoppers WHERE prefix = {STORE_PREFIX.format(shopper="id")})""",
    """UPDATE model_calls SET shopper_id = NULL, turn_id = NULL WHERE shopper_id IS NOT NULL
    AND NOT EXISTS (SELECT FROM shoppers WHERE shoppers.id = shopper_id)""",
)


@job(cron="17 * * * *", lock="retention")
async def expire_guests(shop: Shop) -> None:
    database, settings = shop.database, shop.settings
    age = timedelta(days=settings.guest_days or max(GUEST_DAYS, settings.token_days))
    while guests := await database.rows(f"{_IDLE_GUESTS} LIMIT 1000", {"age": age}):
        for guest in guests:
            async with database.transaction() as connection:
                await lock_shopper(connection, guest["id"])
                # They may have come back since the list was made.
                if await fetch(connection, f"{_IDLE_GUESTS} AND id = %(id)s", guest | {"age": age}):
                    await erase_locked(connection, guest["id"])
    await database.execute(_FORGET_ORIGINS, [COUNTED_FOR])
    for statement in _CLEAN_UP_ORPHANS:
        await database.execute(statement)


@job(cron="37 * * * *", lock="retention")
async def expire_traces(shop: Shop) -> None:
    age = timedelta(days=shop.settings.trace_days)
    # A shopper's daily limit is counted from the record of calls.
    ages = {"searches": age, "turn_records": age, "model_calls": max(age, timedelta(days=1))}
    for table, kept in ages.items():
        await shop.database.execute(f"DELETE FROM {table} WHERE created_at < now() - %s", [kept])
