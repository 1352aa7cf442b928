"""Takes secrets out of text: those that this process was given, and whatever looks like one."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from urllib.parse import quote, unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict
from pydantic import SecretStr

from shop.infra.settings import Settings

MASK = "[redacted]"
MIN_LENGTH = 4  # anything shorter is part of too many words

_SECRET_VARIABLE = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$")
_SECRET_PATTERNS = [
    # Only a URL's host is kept, since a feed may have its key in any other part.
    (re.compile(r"(?<=://)[^\s/]*@"), f"{MASK}@"),
    (re.compile(r"(://[^\s/?#]*[/?#])\S+"), rf"\1{MASK}"),
    (re.compile(r"\b(bearer\s+|password\s*=\s*)('[^']*'|\S+)", re.IGNORECASE), rf"\1{MASK}"),
    (re.compile(r"\beyJ[\w-]+\.[\w-]+\.[\w-]*"), MASK),  # a signed token
]


class Redactor:
    def __init__(self, settings: Settings, others: Iterable[str] = ()) -> None:
        given = {secret.strip() for secret in (*_secrets_of(settings), *others)}
        wordings = {w for secret in given for w in (secret, quote(secret, safe=""))}
        # Longest first, since one secret may contain another.
        self._secrets = sorted((w for w in wordings if len(w) >= MIN_LENGTH), key=len, reverse=True)

    def __call__(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, MASK)
        for shape, replacement in _SECRET_PATTERNS:
            text = shape.sub(replacement, text)
        return text


def _secrets_of(settings: Settings) -> Iterator[str]:
    yield from _secrets_within(settings.model_dump())
    for url in filter(None, (settings.database_url, settings.pooler_url)):
        with suppress(psycopg.ProgrammingError):
            yield str(conninfo_to_dict(url.get_secret_value()).get("password", ""))
    for name, value in os.environ.items():
        if _SECRET_VARIABLE.search(name):
            yield value
        elif name.startswith("OTEL_") and name.endswith("_HEADERS"):
            yield from (unquote(header.partition("=")[2]) for header in value.split(","))


def _secrets_within(value: object) -> Iterator[str]:
    if isinstance(value, SecretStr):
        yield value.get_secret_value()
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _secrets_within(part)
