"""What a shopper approves besides the lines: the charges, their coupon and their address."""

from pydantic import BaseModel, Field

from shop.cart.carts import Cart, withdraw_quotes
from shop.cart.charges import Charges, calculate_charges
from shop.cart.coupons import LONGEST_CODE, Coupon, UnusedCoupon, look_up_coupon, normalise_code
from shop.infra.database.pool import Connection, fetch
from shop.infra.errors import InvalidError
from shop.infra.money import Money
from shop.infra.settings.selling import Selling
from shop.text.safe import storable

SHORTEST_ADDRESS = 6
LONGEST_ADDRESS = 300


class Terms(BaseModel):
    total: Money
    charges: Charges | None = Field(None, description="Null if the total is that of the lines")
    coupon: str | None = None
    unused_coupon: UnusedCoupon | None = None
    address: str | None = None
    hand_off_to: str | None = Field(None, description="The store that takes the order, if not this")

    def has_same_terms_as(self, other: "Terms") -> bool:
        binding = Terms.model_fields.keys() - {"unused_coupon"}
        return all(getattr(self, name) == getattr(other, name) for name in binding)


class Pricing:
    """With a hand-off, the store checks the coupon and asks for the address itself."""

    def __init__(self, settings: Selling, hand_off_to: str | None) -> None:
        self._settings = settings
        self._hand_off_to = hand_off_to

    async def terms(self, connection: Connection, shopper_id: str, cart: Cart) -> Terms:
        code, address = await _stored_terms(connection, shopper_id)
        if self._hand_off_to:
            return Terms(total=cart.total, coupon=code, hand_off_to=self._hand_off_to)
        found = await look_up_coupon(connection, code, cart.total) if code else None
        coupon = found if isinstance(found, Coupon) else None
        charges = calculate_charges(cart.total, coupon, self._settings) if cart.lines else None
        return Terms(
            total=charges.total if charges else cart.total,
            charges=charges,
            coupon=code if coupon else None,
            unused_coupon=found if isinstance(found, UnusedCoupon) else None,
            address=address,
        )

    async def update(
        self,
        connection: Connection,
        shopper_id: str,
        cart: Cart,
        coupon: str | None,
        address: str | None,
    ) -> None:
        """None leaves a value as it is, and "" removes it. A change withdraws open quotes.

        Raises `InvalidError` for an unknown or expired coupon, or an incomplete address.
        """
        if coupon is None and address is None:
            return
        code, place = before = await _stored_terms(connection, shopper_id)
        if coupon is not None:
            code = await self._validate_coupon(connection, coupon, cart) if coupon.strip() else None
        if address is not None:
            place = _validate_address(address) if address.strip() else None
        if (code, place) != before:
            await connection.execute(
                "UPDATE shoppers SET coupon = %s, address = %s WHERE id = %s",
                [code, place, shopper_id],
            )
            await withdraw_quotes(connection, shopper_id)

    async def _validate_coupon(self, connection: Connection, text: str, cart: Cart) -> str:
        """A coupon whose minimum is not met is accepted, and applies once the cart meets it."""
        code = normalise_code(storable(text))
        if len(code) > LONGEST_CODE:
            code = code[:LONGEST_CODE] + "…"
        elif self._hand_off_to:
            return code
        match await look_up_coupon(connection, code, cart.total):
            case UnusedCoupon(reason="coupon_unknown"):
                raise InvalidError("coupon_unknown", f"There is no coupon {code}.", coupon=code)
            case UnusedCoupon(reason="coupon_expired"):
                raise InvalidError("coupon_expired", f"The coupon {code} has expired.", coupon=code)
        return code


async def _stored_terms(connection: Connection, shopper_id: str) -> tuple[str | None, str | None]:
    query = "SELECT coupon, address FROM shoppers WHERE id = %s"
    for row in await fetch(connection, query, [shopper_id]):
        return row["coupon"], row["address"]
    return None, None


def _validate_address(address: str) -> str:
    lines = (" ".join(line.split()).strip(", ") for line in storable(address).splitlines())
    text = ", ".join(filter(None, lines))
    if not (SHORTEST_ADDRESS <= len(text) <= LONGEST_ADDRESS and any(map(str.isalpha, text))):
        message = f"Give the whole address, in {SHORTEST_ADDRESS} to {LONGEST_ADDRESS} characters."
        raise InvalidError("address_invalid", message, limit=LONGEST_ADDRESS)
    return text
