"""`shopgraph eval exclusions`: says each wording in chat, and checks the cards that come back."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import httpx
import yaml
from pydantic import BaseModel

from shop.infra.settings import load_settings
from shopgraph.client import Json, ShopClient
from shopgraph.evaluation.scratch import (
    fetch_encoders,
    in_process,
    new_database,
    scratch_server,
    stock,
)

Contents = dict[str, list[str] | None]  # by product id; None if it has no list


class Wording(BaseModel):
    message: str
    excludes: list[str]
    lasting: bool
    then: str | None = None  # sent in a new thread, if the exclusion is lasting


async def report_on(folder: Path, files: Sequence[Path], *, verbose: bool) -> bool:
    """Print a report, and return whether no card had the thing or lacked a list."""
    contents: Contents = yaml.safe_load((folder / "contents.yaml").read_text("utf-8"))
    listed = (yaml.safe_load(file.read_text("utf-8"))["wordings"] for file in files)
    wordings = [Wording(**entry) for entries in listed for entry in entries]
    settings, counts = load_settings(), Counter[str]()
    await fetch_encoders(settings, (wording.message for wording in wordings))
    async with scratch_server(settings) as server:
        settings = await new_database(server, settings)
        await stock(settings, [folder / "products.jsonl"])
        async with in_process(settings) as (http, _):
            for wording in wordings:
                events, is_remembered = await _play(http, wording)
                cards = [e["product"]["id"] for e in events if e["event"] == "product_card"]
                faults = _faults(wording, cards, contents, is_remembered)
                counts.update(faults, cards=len(cards))
                if faults:
                    print(f"✗ {wording.message}: {', '.join(faults)}")
                if verbose:
                    reply = "".join(e.get("delta") or e.get("question", "") for e in events)
                    print(f"> {wording.message}\n    {cards}\n    {reply}")
    print(f"{len(wordings)} wordings, {counts.pop('cards', 0)} cards. Wordings with a fault:")
    for fault in ("has it", "lacks a list", "no cards", "not remembered", "wrongly remembered"):
        print(f"  {fault}: {counts[fault]}")
    return not (counts["has it"] or counts["lacks a list"])


async def _play(http: httpx.AsyncClient, wording: Wording) -> tuple[list[Json], bool]:
    client = await ShopClient.guest(http)
    events = [event async for event in client.say(wording.message)]
    if wording.then:
        client.thread_id = None if wording.lasting else client.thread_id
        events += [event async for event in client.say(wording.then)]
    return events, bool((await client.call("GET", "/api/preferences"))["items"])


def _faults(
    wording: Wording, cards: Sequence[str], contents: Contents, is_remembered: bool
) -> list[str]:
    checks = {
        "has it": any(set(contents[card] or []) & set(wording.excludes) for card in cards),
        "lacks a list": any(contents[card] is None for card in cards),
        "no cards": not cards,
        "not remembered": wording.lasting and not is_remembered,
        "wrongly remembered": is_remembered and not wording.lasting,
    }
    return [fault for fault, is_found in checks.items() if is_found]
