"""Builds the log redactor, adding the secrets that are not in the settings."""

from contextlib import suppress

from agent_graph.llm.profiles import load_routes
from api.auth.admin_key import admin_key
from shop.infra.errors import SetupError
from shop.infra.redaction import Redactor
from shop.infra.settings import Settings


def build_redactor(settings: Settings) -> Redactor:
    routes = [route for chain in load_routes(settings).values() for route in chain]
    keys = [route.key.get_secret_value() for route in routes if route.key]
    with suppress(SetupError):  # then there is no admin key
        keys.append(admin_key(settings))
    return Redactor(settings, keys)
