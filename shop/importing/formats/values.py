"""Lists, links, categories, ids and measures, which several formats write alike."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from itertools import product
from math import prod

from shop.catalog.records import LONGEST_ID, STORE_ID
from shop.importing.formats.rows import Row, RowError
from shop.text.markup import line_of

MOST_COMBINATIONS = 2048


def parts_of(text: str, separators: str = ",") -> list[str]:
    r"""A list in one cell. `\,` is a comma inside a value."""
    parts = re.split(rf"(?<!\\)[{separators}]", text)
    return distinct(part.replace("\\,", ",").strip() for part in parts)


def links_of(text: str) -> list[str]:
    """A link may itself hold commas, as in /w_200,h_200/."""
    between = r"[,;]\s+|[,;\s]\s*(?=https?://)" if "://" in text else "[,;]"
    return distinct(link.strip() for link in re.split(rf"{between}|[|\n，；]", text))


def distinct(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, values)))


def category_path(text: str) -> str:
    """From "Home > Bed/Bath" to "Home/Bed & Bath"."""
    names = (re.sub(r"\s*/\s*", " & ", name.strip()) for name in line_of(text).split(">"))
    return "/".join(filter(None, names))


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def variant_id(owner_id: str, options: Mapping[str, str]) -> str:
    """An id that does not depend on the order of the rows, or on whether they have SKUs."""
    name = ":".join([owner_id, *options.values()])
    return name if len(name) <= LONGEST_ID else f"{name[: LONGEST_ID - 9]}:{fingerprint(name)}"


def store_id(store: str, number: str) -> str | None:
    name = f"{store}:{number}"
    return name if re.fullmatch(STORE_ID, name) else None


def combinations(row: Row, choices: Mapping[str, list[str]]) -> list[dict[str, str]]:
    """Raises `RowError` if there are too many."""
    if prod(map(len, choices.values())) > MOST_COMBINATIONS:
        raise RowError(row, f"its options make more than {MOST_COMBINATIONS:,} variants")
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def with_unit(value: str, unit: str) -> str:
    """A decimal comma becomes a point, which is how search reads measures."""
    if not re.fullmatch(r"\d*[.,]?\d+", value):
        return value
    number = re.sub(r",(?=\d{1,2}$)|(?<=^0),", ".", value)
    return f"{'0' * number.startswith('.')}{number} {unit}".strip()
