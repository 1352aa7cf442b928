"""Downloads every page of a feed."""

import filecmp
import re
import shutil
import time
from itertools import count
from pathlib import Path

import httpx
from lxml import etree

from shop.infra.fetching import Fetcher, FetchError, parse_link
from shop.infra.progress import Progress

FEED_SECONDS = 600
MOST_PAGES = 2000
HEAD_BYTES = 1 << 16

_SHOPIFY_PAGE = re.compile(rb'\s*\{\s*"products"\s*:\s*\[\s*(\])?')


async def fetch_pages(
    fetcher: Fetcher, link: str, first: Path, largest: int, progress: Progress
) -> list[Path]:
    """Save the pages beside `first`. Raises `FetchError` if one fails or all exceed a limit."""
    deadline, url = time.monotonic() + FEED_SECONDS, parse_link(link)
    pages: list[Path] = []
    for number in count(1):
        progress("Fetching", number - 1, number)
        if number > MOST_PAGES:
            raise FetchError(f"The feed at {url.host} has more than {MOST_PAGES:,} pages.")
        page = first.with_stem(f"{first.stem} (page {number})") if pages else first
        with page.open("w+b") as file:
            seconds = round(deadline - time.monotonic())
            answer = await fetcher.fetch(str(url), file, largest=largest, seconds=seconds)
            largest -= file.tell()
            file.seek(0)
            head = file.read(HEAD_BYTES)
        shopify = _SHOPIFY_PAGE.match(head)
        # A saved copy of products.json answers every page's request with the same file.
        if pages and ((shopify and shopify[1]) or filecmp.cmp(page, pages[-1], shallow=False)):
            break
        pages.append(page)
        if stated := answer.links.get("next", {}).get("url") or _atom_next(head):
            url = _with_login(parse_link(stated, answer.url), url)
        elif shopify and _is_storefront(url):
            url = url.copy_set_param("page", int(url.params.get("page", "1")) + 1)
        else:
            break
    return _concatenate(pages) if len(pages) > 1 and not _is_structured(head) else pages


def _is_structured(head: bytes) -> bool:
    """True for XML, JSON or binary pages, which cannot be concatenated as CSV pages can."""
    return head.lstrip().startswith(b"<") or b"\0" in head or bool(_SHOPIFY_PAGE.match(head))


def _concatenate(pages: list[Path]) -> list[Path]:
    """A product's rows may span two pages. The table reader skips the repeated headers."""
    with pages[0].open("ab") as whole:
        for page in pages[1:]:
            whole.write(b"\n")
            with page.open("rb") as part:
                shutil.copyfileobj(part, whole)
    return pages[:1]


def _is_storefront(url: httpx.URL) -> bool:
    """Shopify's storefront numbers its pages, with no next link. A signed link is a saved copy."""
    is_signed = any("sig" in name.lower() for name in url.params)
    is_numbered = url.params.get("page", "1").isdecimal() and "page_info" not in url.params
    return url.path.endswith("products.json") and is_numbered and not is_signed


def _atom_next(head: bytes) -> str | None:
    if not head.lstrip().startswith(b"<"):
        return None
    parser = etree.XMLParser(recover=True, resolve_entities=False, no_network=True)
    root = etree.fromstring(head.lstrip(), parser)
    links = () if root is None else root.iter("{http://www.w3.org/2005/Atom}link")
    return next((link.get("href") for link in links if link.get("rel") == "next"), None)


def _with_login(url: httpx.URL, before: httpx.URL) -> httpx.URL:
    """The feed's password goes to its own server only."""
    is_same_server = (url.scheme, url.netloc) == (before.scheme, before.netloc)
    return url.copy_with(userinfo=before.userinfo if is_same_server else b"")
