"""Two small shops, with labelled queries to put to both chat and plain search."""

import json
from itertools import product
from pathlib import Path
from typing import NamedTuple

import yaml

from shopgraph.client import ShopClient
from tests.support import named, reply, shown

CARDS = 5


def read_shop(name):
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))


def write_products(shop, path):
    rows = (_listing(id_, shop["currency"], *row) for id_, row in shop["products"].items())
    path.write_text("\n".join(map(json.dumps, rows)), "utf-8")
    return path


def _listing(id_, currency, title, category, price, description, colors="", sizes="", more=None):
    more = {"stock": 5} | (more or {})
    axes = {"color": colors.split(), "size": sizes.split()}
    axes = {name: values for name, values in axes.items() if values}
    variants = [
        {"id": "-".join([id_, *values]), "options": dict(zip(axes, values, strict=True))}
        | {"stock": more["stock"]}
        for values in (product(*axes.values()) if axes else [])
    ]
    texts = {"title": title, "description": description, "categories": [category]}
    return (
        {"id": id_, "price": str(price), "currency": currency, "variants": variants} | texts | more
    )


class Answer(NamedTuple):
    shown: list[str]
    reply: str
    criteria: list[list[dict]]  # of each search


async def chat(http, *messages):
    """A new shopper's last turn."""
    client = await ShopClient.guest(http)
    for message in messages:
        events = [event async for event in client.say(message)]
    searches = [card["criteria"] for card in named(events, "criteria_card")]
    return Answer(shown(events), reply(events), searches)


async def search(http, query):
    response = await http.post("/api/search/text", json={"query": query, "limit": CARDS})
    return [item["id"] for item in response.json()["items"]]


def recall(found, fitting):
    return len(set(found) & set(fitting)) / min(len(fitting), CARDS)
