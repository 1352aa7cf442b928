"""Normalises column headers, so that different spellings match."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import yaml

from shop.importing.formats.currencies import currencies_of
from shop.text.atoms import normalise

# A field, and the headers that its column may have, the likeliest first.
Columns = Mapping[str, list[str]]

_UNIT = re.compile(
    r"(.+?)\s*(?:[(（\[]([^()（）]*)[)）\]]|(?: in)?[ _/](USD|EUR|GBP|CNY|RMB|JPY|[元€£]))", re.I
)


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """The same for "Image Link", "image_link" and "g:image_link"."""
    return "".join(filter(str.isalnum, normalise(header).strip().removeprefix("g:")))


@lru_cache(maxsize=4096)
def name_and_unit(header: str) -> tuple[str, str]:
    """The two parts of "Weight (kg)". In "Price (cost)", the bracket is a part of the name."""
    if parts := _UNIT.fullmatch(header):
        unit = (parts[2] or parts[3] or "").strip()
        if all(map(_is_unit, re.findall(r"[^\W\d_]+", normalise(unit)))):
            return parts[1], unit
    return header, ""


def _is_unit(word: str) -> bool:
    return bool(currencies_of(word)) or any(word in words for words in headers_of("units").values())


@lru_cache(maxsize=4096)
def column_key(header: str) -> str:
    """The same for "Feature 1" and "features", and for "Weight (kg)" and "weight"."""
    key = header_key(name_and_unit(header)[0])
    return key.rstrip("0123456789").removesuffix("s") or key


@cache
def descriptive_columns() -> frozenset[str]:
    """Columns that shoppers see by default. An allowlist, since private ones cannot be listed."""
    return frozenset(
        column_key(h) for headers in headers_of("descriptive").values() for h in headers
    )


@cache
def headers_of(format_name: str) -> Columns:
    """The headers that `headers.yaml` lists under this name, by field."""
    fields = yaml.safe_load((Path(__file__).with_suffix(".yaml")).read_text("utf-8"))[format_name]
    return {field: headers.split(", ") for field, headers in fields.items()}
