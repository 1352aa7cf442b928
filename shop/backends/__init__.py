"""What becomes of an approved quote. Each is a `shop.checkout.Backend`."""

from shop.backends.built_in import BuiltIn
from shop.backends.hand_off import HandOff
from shop.backends.webhook import Webhook
from shop.checkout import Backend
from shop.guest_terms import GuestTerms
from shop.settings import Settings


def backend_for(settings: Settings) -> Backend:
    if settings.checkout == "built-in":
        return BuiltIn(GuestTerms(settings))
    if settings.checkout == "webhook":
        return Webhook(GuestTerms(settings))
    assert settings.store_url
    return HandOff(settings.checkout, settings.store_url)
