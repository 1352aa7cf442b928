"""Values that several formats write alike."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from itertools import product
from math import prod
from typing import Any

from shop.catalog.records import LONGEST_ID, STORE_ID
from shop.importing.formats.headers import header_key
from shop.importing.formats.rows import Row, RowError
from shop.text.markup import line_of

MOST_COMBINATIONS = 2048


def _words(text: str) -> frozenset[str]:
    return frozenset(map(header_key, text.split(", ")))


YES = _words("1, true, yes, y, x, wahr, vrai, verdadero, vero, verdadeiro, waar, ja, 是")
NO = _words("0, false, no, n, falsch, faux, falso, onwaar, nein, 否")
PUBLISHED = YES | _words(
    "active, published, publish, enabled, visible, live, online, approved, ok, on sale, "
    "上架, 已上架, 在售, 出售中, 销售中, 正常, 启用, 已发布"
)
UNPUBLISHED = NO | _words(
    "inactive, unpublished, draft, disabled, hidden, private, archived, deleted, discontinued, "
    "offline, pending, unlisted, spam, rejected, trash, hold, unapproved, not approved, "
    "下架, 已下架, 未上架, 停售, 停用, 草稿, 隐藏, 仓库中"
)
IN_STOCK = _words("in stock, available, low stock, limited availability, 有货, 现货, 充足")
UNTRACKED = _words("unlimited, not tracked, untracked, 不限, 无限")
ON_ORDER = _words("preorder, backorder, on backorder, available for order, 预售, 预订")
SOLD_OUT = _words(
    "out of stock, temporarily out of stock, not in stock, no stock, none left, sold out, "
    "unavailable, not available, discontinued, "
    "无货, 暂时无货, 缺货, 暂时缺货, 暂缺, 断货, 没货, 无库存, 售罄, 已售罄, 售完, 已售完"
)


def means(text: str, words: frozenset[str]) -> bool:
    return not text.startswith("-") and header_key(strip_decimal(text)) in words


def strip_decimal(text: str) -> str:
    """A data frame turns 741 into 741.0."""
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", text)


def is_published(row: Row, codes_for_no: tuple[str, ...] = ()) -> bool:
    """Raises `RowError` for an unknown status, which is never guessed."""
    status = row["published"]
    if means(status, UNPUBLISHED) or strip_decimal(status) in codes_for_no:
        return False
    if status and not means(status, PUBLISHED | IN_STOCK | ON_ORDER | SOLD_OUT):
        advice = 'write yes or no, or leave its column out with --map "ignore=HEADER"'
        raise RowError(row, f"the status {status[:40]!r} is unknown: {advice}")
    return True


def publication(row: Row, codes_for_no: tuple[str, ...] = ()) -> dict[str, bool]:
    """A record's `published`, if the row says so. A blank cell or "in stock" publishes no draft."""
    if not is_published(row, codes_for_no):
        return {"published": False}
    return {"published": True} if means(row["published"], PUBLISHED) else {}


def stock_fields(figure: int | None, in_stock: bool) -> dict[str, Any]:
    """Without a figure, a variant gets only `in_stock`, so that its stored count is kept."""
    return {"in_stock": in_stock} if figure is None else {"stock": figure}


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
