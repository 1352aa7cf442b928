"""The words by which files say yes or no, published or hidden, in stock or sold out."""

import re
from typing import Any

from shop.importing.formats.headers import header_key
from shop.importing.formats.rows import Row, RowError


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
