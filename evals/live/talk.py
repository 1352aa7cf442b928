"""Sends one message of a live conversation, and prints what the shopper sees.

    python evals/live/talk.py URL FILE < message

FILE keeps the transcript, and a file beside it keeps the shopper's token between messages.
"/open N" opens the page of the Nth card.
"""

import asyncio
import json
import sys
from pathlib import Path

import httpx
from rich.console import Console

from shop.text.atoms import has_han
from shopgraph.client import Json, ShopClient
from shopgraph.screen import Screen


async def talk(url: str, transcript: Path, message: str) -> None:
    saved = transcript.with_suffix(".json")
    console = Console(record=True, width=150, markup=False, highlight=False, color_system=None)
    console.print(f"\nSHOPPER: {message}")
    async with httpx.AsyncClient(base_url=url, timeout=1800, trust_env=False) as http:
        if saved.exists():
            state = json.loads(saved.read_text())
        else:
            guest = (await http.post("/api/shoppers")).json()
            language = "zh" if has_han(message) else "en"
            state = {"token": guest["token"], "language": language, "thread_id": None}
        client = ShopClient(http, state["token"])
        if message.startswith("/open "):
            await open_page(client, state, int(message.split()[1]), console)
        else:
            await send(client, state, message, console)
    saved.write_text(json.dumps(state))
    with transcript.open("a") as file:
        file.write(console.export_text())


async def open_page(client: ShopClient, state: Json, rank: int, console: Console) -> None:
    state["product_id"] = state["cards"][rank - 1]
    product = await client.call("GET", f"/api/products/{state['product_id']}")
    text = product["translations"].get(state["language"], product)
    console.print(f"PAGE: {text['title']}\n{text['description']}")
    for name, values in (product["options"] | product["attributes"]).items():
        console.print(f"  {name}: {', '.join(values)}")


async def send(client: ShopClient, state: Json, message: str, console: Console) -> None:
    body = {"message": message, "thread_id": state["thread_id"]}
    body["product_id"] = state.pop("product_id", None)
    events = (await client.call("POST", "/api/chat", body))["events"]
    screen = Screen(console, state["language"])
    for event in events:
        screen.show(event)
        if event["event"] == "criteria_card" and event["criteria"]:
            console.print(
                "Filters:", " | ".join(filter(None, (c["label"] for c in event["criteria"])))
            )
    state["thread_id"] = events[-1]["thread_id"]
    if cards := [event["product"]["id"] for event in events if event["event"] == "product_card"]:
        state["cards"] = cards


if __name__ == "__main__":
    asyncio.run(talk(sys.argv[1], Path(sys.argv[2]), sys.stdin.read().strip()))
