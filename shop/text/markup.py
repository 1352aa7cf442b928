"""Turns the HTML of descriptions into text."""

import html
import re

from lxml import etree
from lxml.html import defs

_TAG = re.compile(r"</?([a-zA-Z][a-zA-Z0-9]*)(?:\s[^<>]*)?/?>|<!--")
_ENTITY = re.compile(r"&#?\w+;")
_UNSEEN = ("head", "script", "style", "template", "noscript", "iframe", "svg")
_BREAKS = (defs.block_tags | {"br", "section", "article", "figure"}) - {"td", "th", "del", "ins"}
_PADDING = {**dict.fromkeys(_BREAKS, "\n"), "td": " ", "th": " "}


def text_of(markup: str) -> str:
    """A line for each paragraph or list item. What only looks like a tag, as <XL> does, stays."""
    if not _has_tags(markup):
        markup = _ENTITY.sub(lambda entity: html.unescape(entity[0]), markup)
    if _has_tags(markup):  # perhaps only now: feeds often escape their HTML twice
        markup = _rendered(markup)
    return "\n".join(filter(None, (" ".join(line.split()) for line in markup.splitlines())))


def line_of(markup: str) -> str:
    return text_of(markup).replace("\n", " ")


def _has_tags(text: str) -> bool:
    return any(not tag[1] or tag[1].lower() in defs.tags for tag in _TAG.finditer(text))


def _rendered(markup: str) -> str:
    page = etree.fromstring(f"<body>{markup}".encode(), etree.HTMLParser(encoding="utf-8"))
    etree.strip_elements(page, *_UNSEEN, with_tail=False)
    parts = []
    for event, element in etree.iterwalk(page, events=("start", "end", "comment")):
        text = element.text if event == "start" else element.tail
        parts += [_PADDING.get(element.tag, ""), text or ""]
    return "".join(parts)
