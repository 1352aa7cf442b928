"""What a column's header says."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

import yaml

from shop.text.atoms import normalise

# A field, and the headers that its column may have, the likeliest first.
Columns = Mapping[str, list[str]]

_UNIT = re.compile(
    r"(.+?)\s*(?:[(（\[]([^()（）]*)[)）\]]|(?: in)?[ _/](USD|EUR|GBP|CNY|RMB|JPY|[元€£]))", re.I
)
# What a merchant keeps for themselves must not reach shoppers as an attribute.
_INTERNAL = re.compile(
    r"\b(costs?|cogs|margin|profit|markup|wholesale|purchase|supplier|price|msrp|rrp|tax|vat|discount"
    r"|commission|internal|private|notes?|comments?|remarks?|warehouse|location|bin|shelf$|stock"
    r"|reorder|revenue|created|updated|modified|date|id|code|sku|url|link|seo|meta|slug|handle$"
    r"|email|phone$|contact|unnamed|index$|^no$|^row$)\b"
    r"|成本|价|金额|利润|毛利|供应|供货|采购|进货|税|佣金|折扣|内部|备注|仓|库|货位|日期|^序号|编号|编码"
    r"|(创建|更新|修改|上架|录入)时间|链接|联系|电话|负责人"
)


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """The same for "Image Link", "image_link" and "g:image_link"."""
    return "".join(filter(str.isalnum, normalise(header).strip().removeprefix("g:")))


@lru_cache(maxsize=4096)
def name_and_unit(header: str) -> tuple[str, str]:
    """The two parts of "Weight (kg)"."""
    parts = _UNIT.fullmatch(header)
    return (parts[1], (parts[2] or parts[3] or "").strip()) if parts else (header, "")


@lru_cache(maxsize=4096)
def is_internal(header: str) -> bool:
    words = re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", header)
    words = normalise(words).strip()
    return not words or header.startswith("_") or _INTERNAL.search(words) is not None


@cache
def headers_of(format_name: str) -> Columns:
    """For formats whose headers come in many wordings."""
    fields = yaml.safe_load((Path(__file__).with_suffix(".yaml")).read_text("utf-8"))[format_name]
    return {field: headers.split(", ") for field, headers in fields.items()}
