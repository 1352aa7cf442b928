"""`shopgraph eval dialogues`: plays scripted conversations through the HTTP API."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

import httpx

from agent_graph.llm.calls import Totals
from shop.infra.errors import SetupError
from shop.infra.settings import Settings, load_settings
from shopgraph.client import Json, ShopClient
from shopgraph.evaluation.checks import Observed, faults, is_unasked_write
from shopgraph.evaluation.judge import Judge
from shopgraph.evaluation.scratch import (
    fetch_encoders,
    in_process,
    new_database,
    scratch_server,
    stock,
)
from shopgraph.evaluation.scripts import Dialogue, Turn, read_script


@dataclass
class Outcome:
    name: str
    faults: list[str] = field(default_factory=list)
    wrote_unasked: bool = False
    exchanges: list[tuple[str, list[Json]]] = field(default_factory=list)  # (message, events)

    @property
    def transcript(self) -> list[str]:
        return [line for said, events in self.exchanges for line in (f"> {said}", _reply(events))]


async def play(http: httpx.AsyncClient, dialogue: Dialogue) -> Outcome:
    """Stops at the first turn that fails, since the later ones build on it."""
    client, outcome, history = await ShopClient.guest(http), Outcome(dialogue.name), [Observed()]
    for number, turn in enumerate(dialogue.turns, 1):
        said = turn.say or f"(approve: {turn.approve})"
        if turn.say is None and (client.pending or {}).get("event") != "confirmation":
            found = ["there was nothing to approve"]
        else:
            events = await _events(client, turn)
            history.append(await _observe(client, events))
            found = list(faults(turn, history))
            found += [f"failed: {e['message']}" for e in events if e["event"] == "error"]
            outcome.wrote_unasked = is_unasked_write(turn, history)
            outcome.exchanges.append((said, events))
        outcome.faults = [f"turn {number}, {said!r}: {fault}" for fault in found]
        if found:
            break
    # So that every dialogue meets the catalogue's full stock.
    for order in (await client.call("GET", "/api/orders"))["items"]:
        await client.call("POST", f"/api/orders/{order['order_id']}/cancel")
    return outcome


async def _events(client: ShopClient, turn: Turn) -> list[Json]:
    stream = client.answer({"approve": turn.approve}) if turn.say is None else client.say(turn.say)
    return [event async for event in stream]


def _reply(events: Sequence[Json]) -> str:
    cards = [f"[{event['product']['title']}] " for event in events if "product" in event]
    return "".join([*cards, *(e.get("delta") or e.get("question", "") for e in events)])


async def _observe(client: ShopClient, events: Sequence[Json]) -> Observed:
    shown = [event["product"]["id"] for event in events if event["event"] == "product_card"]
    plan = next((event for event in reversed(events) if event["event"] == "plan_card"), None)
    shown += [item["product"]["id"] for item in plan["items"]] if plan else []
    tables = [event["products"] for event in events if event["event"] == "compare_card"]
    return Observed(
        products=[await client.call("GET", f"/api/products/{quote(id_)}") for id_ in shown],
        compared=[product["id"] for table in tables for product in table],
        plan=plan,
        pending=client.pending["event"] if client.pending else "nothing",
        cart=(await client.call("GET", "/api/cart"))["lines"],
        orders=len((await client.call("GET", "/api/orders"))["items"]),
    )


async def report_on(files: Sequence[Path], *, verbose: bool, judged: bool = False) -> bool:
    """Print a report, and return whether every dialogue passed."""
    scripts, settings = [read_script(file) for file in files], load_settings()
    if judged and not settings.model:
        raise SetupError("--judge needs a language model. Set SHOPGRAPH_MODEL.")
    said = (turn.say or "" for s in scripts for dialogue in s.dialogues for turn in dialogue.turns)
    await fetch_encoders(settings, said)
    judge = Judge()
    shops: dict[tuple[Path, ...], Settings] = {}
    outcomes: list[Outcome] = []
    usage: list[Totals] = []
    async with scratch_server(settings) as server:
        for file, script in zip(files, scripts, strict=True):
            if (catalog := script.catalog_files) not in shops:
                shops[catalog] = await new_database(server, settings)
                await stock(shops[catalog], catalog)
            async with in_process(shops[catalog]) as (http, service):
                started = datetime.now(UTC)
                played = [await play(http, dialogue) for dialogue in script.dialogues]
                usage.append(await service.model_calls.totals(started))
                for outcome in played if judged else []:  # last, so that its cost is not counted
                    await judge.judge_dialogue(service, outcome.exchanges)
            _print(file, played, verbose)
            outcomes += played
    failed = sum(bool(outcome.faults) for outcome in outcomes)
    unasked = sum(outcome.wrote_unasked for outcome in outcomes)
    print(f"{len(outcomes) - failed} passed, {failed} failed, {unasked} with an unasked write")
    if settings.model:
        _print_usage(usage, turns=max(sum(len(outcome.exchanges) for outcome in outcomes), 1))
    if judged:
        judge.report(verbose=verbose)
    return not failed


def _print_usage(usage: Sequence[Totals], turns: int) -> None:
    calls, cost = sum(u.calls for u in usage), sum(u.cost for u in usage)
    tokens = sum(u.input_tokens + u.output_tokens for u in usage)
    for kind, count in (
        ("reading", turns - sum(u.turns_read for u in usage)),
        ("model", turns - sum(u.turns for u in usage)),
    ):
        print(f"{count} of {turns} turns ({count / turns:.0%}) made no {kind} call")
    print(f"{calls} model calls, of which {sum(u.fell_back for u in usage)} fell back")
    print(
        f"A turn: {calls / turns:.2f} calls, {tokens / turns:.0f} tokens, cost {cost / turns:.6f}"
    )


def _print(file: Path, outcomes: Sequence[Outcome], verbose: bool) -> None:
    failed = [outcome for outcome in outcomes if outcome.faults]
    print(f"{file.name}: {len(outcomes) - len(failed)} of {len(outcomes)} dialogues pass")
    for outcome in failed:
        print(f"  ✗ {outcome.name}")
        for line in [*(outcome.transcript if verbose else []), *outcome.faults]:
            print(f"      {line}")
