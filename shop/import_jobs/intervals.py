"""A feed's interval as people write it: 30m, 6h, 1d."""

import re
from datetime import timedelta

from shop.infra.errors import InvalidError

UNITS = {"d": timedelta(days=1), "h": timedelta(hours=1), "m": timedelta(minutes=1)}


def parse_interval(text: str) -> timedelta:
    """Raises `InvalidError` for any other form."""
    if found := re.fullmatch(r"([1-9][0-9]{0,3}) ?([dhm])", text.strip().lower()):
        return int(found[1]) * UNITS[found[2]]
    raise InvalidError(
        "bad_interval", "`every` is a whole number of minutes, hours or days: 30m, 6h or 1d."
    )


def format_interval(interval: timedelta) -> str:
    return next(f"{interval // span}{unit}" for unit, span in UNITS.items() if not interval % span)
