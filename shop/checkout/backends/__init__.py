"""What becomes of an approved quote. Each is a `shop.checkout.checkout.Backend`."""

from shop.checkout.backends.built_in import BuiltIn
from shop.checkout.backends.hand_off import HandOff
from shop.checkout.backends.webhook import Webhook
from shop.checkout.checkout import Backend
from shop.checkout.guest_limits import GuestLimits
from shop.infra.settings import Settings


def backend_for(settings: Settings) -> Backend:
    if settings.checkout == "built-in":
        return BuiltIn(GuestLimits(settings))
    if settings.checkout == "webhook":
        return Webhook(GuestLimits(settings))
    assert settings.store_url
    return HandOff(settings.checkout, settings.store_url)
