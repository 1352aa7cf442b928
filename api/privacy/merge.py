"""At sign-in, all that a guest has becomes the customer's, and the guest ceases to exist."""

from dataclasses import replace

from pydantic import BaseModel

from api.privacy.ownership import lock_shopper, order_ids, transfer_orders
from shop.cart.merge import LeftOut, move_cart
from shop.infra.database.pool import Connection
from shop.infra.errors import InvalidError
from shop.infra.idempotency import Actor, IdempotentWriter
from tools.preferences import STORE_PREFIX

_GUEST_PREFIX = STORE_PREFIX.format(shopper="%(guest)s")
_STEPS = (
    "DELETE FROM cart_lines WHERE shopper_id = %(guest)s",  # the lines that did not fit
    # A running turn loses its lease, so it is taken over and run again as the customer's.
    """UPDATE threads SET shopper_id = %(customer)s, lease_epoch = lease_epoch + 1,
        lease_until = now() WHERE shopper_id = %(guest)s""",
    # Clients choose message ids, so both may have used the same one.
    """UPDATE turns t SET shopper_id = %(customer)s, request_key = CASE WHEN NOT EXISTS (
        SELECT FROM turns WHERE (shopper_id, request_key) = (%(customer)s, t.request_key))
        THEN request_key END WHERE shopper_id = %(guest)s""",
    *(
        f"UPDATE {table} SET shopper_id = %(customer)s WHERE shopper_id = %(guest)s"
        for table in ("receipts", "quotes", "uploads", "model_calls", "audit")
    ),
    # Where both have feedback on a product, or a size, the later one wins. Allergies add up.
    """INSERT INTO feedback (shopper_id, product, signal, created_at)
    SELECT %(customer)s, product, signal, created_at FROM feedback WHERE shopper_id = %(guest)s
    ON CONFLICT (shopper_id, product) DO UPDATE
    SET signal = excluded.signal, created_at = excluded.created_at
    WHERE excluded.created_at > feedback.created_at""",
    f"""WITH moved AS (DELETE FROM store WHERE prefix = {_GUEST_PREFIX} RETURNING *)
    INSERT INTO store (prefix, key, value, created_at, updated_at)
    SELECT {STORE_PREFIX.format(shopper="%(customer)s")}, key, value, created_at, updated_at
    FROM moved ON CONFLICT (prefix, key) DO UPDATE
    SET value = excluded.value, updated_at = excluded.updated_at
    WHERE excluded.updated_at > store.updated_at""",
    # This disconnects the guest's agents, which were never let into the customer's account.
    "DELETE FROM shoppers WHERE id = %(guest)s",
)


class _Merged(BaseModel):
    left_out: list[LeftOut]


async def merge_shoppers(
    idempotency: IdempotentWriter, customer: Actor, guest: Actor
) -> list[LeftOut]:
    """Returns the lines that did not fit in the cart. Raises `InvalidError` if the guest is gone.

    Only the cart moves unless both may approve. Otherwise whoever merely shops for a person could
    take their orders, or hand them some.
    """
    moves_everything = customer.may_approve and guest.may_approve
    ids = {"guest": guest.shopper_id, "customer": customer.shopper_id}

    async def work(connection: Connection) -> _Merged:
        if not await lock_shopper(connection, guest.shopper_id):
            message = "guest_token: This guest was erased, has expired or has signed in already."
            raise InvalidError("guest_token_invalid", message)
        left_out = await move_cart(connection, guest.shopper_id, customer.shopper_id)
        if moves_everything:
            orders = await order_ids(connection, guest.shopper_id)
            await transfer_orders(connection, orders, customer.shopper_id)
            for step in _STEPS:
                await connection.execute(step, ids)
        else:
            await connection.execute("DELETE FROM agents WHERE shopper_id = %(guest)s", ids)
        return _Merged(left_out=left_out)

    # The idempotency key lets a repeated request succeed after the guest has been deleted.
    actor = replace(customer, key=f"merge/{guest.shopper_id}" if moves_everything else None)
    return (await idempotency.write(actor, _Merged, work)).left_out
