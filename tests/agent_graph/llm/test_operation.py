"""What an operator sees: health, the record of calls, the doctor and the evaluation."""

import itertools
import os
import re
import subprocess
import sys
from decimal import Decimal

import pytest
from pydantic import SecretStr

from agent_graph.understanding.llm import reader
from shop.infra.errors import SetupError
from shopgraph.client import ShopClient
from shopgraph.doctor import findings
from shopgraph.evaluation.dialogues import report_on
from shopgraph.evaluation.scratch import in_process
from tests.catalog import write_catalog
from tests.provider import Reply, by_prompt, reads, status
from tests.support import collect

ADMIN = {"Authorization": "Bearer open sesame"}


async def test_each_call_is_on_record(settings, provider, profiles):
    profiles("[read]\ninput_price = 2\noutput_price = 10")
    settings.monthly_budget = Decimal("0.001")
    provider.script(status(500), reads({"do": "search", "kind": "sunscreen"}))
    async with in_process(settings) as (http, _):

        async def get(path, **query):
            return (await http.get(path, params=query, headers=ADMIN)).json()

        assert (await get("/health"))["models"]["language"]["on"]
        events = await collect((await ShopClient.guest(http)).say("my skin fries on the beach"))
        turn_id = events[0]["turn_id"]
        call, failed = (await get("/api/admin/model-calls", turn_id=turn_id))["items"]
        older = await get("/api/admin/model-calls", before=call["id"])
        assert (await get("/api/admin/model-calls", turn_id="other"))["items"] == []
        totals = await get("/api/admin/model-calls/totals")
        language = (await get("/health"))["models"]["language"]
    assert (call["task"], call["node"], call["model"]) == ("read", "intent", "small")
    assert (call["input_tokens"], call["output_tokens"], call["cost"]) == (1000, 50, "0.0025")
    assert call["latency_ms"] is not None
    assert older["items"] == [failed]
    assert (totals["calls"], totals["turns"], totals["fell_back"]) == (2, 1, 1)
    assert totals["cost"] == totals["spent_this_month"] == "0.0025"
    assert not language["on"]
    assert "SHOPGRAPH_MONTHLY_BUDGET" in language["note"]


async def test_a_model_can_judge_the_replies(provider, monkeypatch, tmp_path, capsys):
    write_catalog(tmp_path / "products.jsonl")
    turns = "[{say: watches}, {say: how much is the Dawn Watch}, {say: thanks}]"
    script = tmp_path / "talk.yaml"
    script.write_text(f"catalog: products.jsonl\ndialogues: [{{name: talk, turns: {turns}}}]")
    with pytest.raises(SetupError, match="SHOPGRAPH_MODEL"):
        await report_on([script], verbose=True, judged=True)
    provider.script(Reply('{"unsupported": []}'), Reply('{"unsupported": ["$43"]}'), Reply("Hm."))
    monkeypatch.setenv("SHOPGRAPH_MODEL", "judge")
    monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
    monkeypatch.setenv("SHOPGRAPH_TEXT_MODEL", "off")
    assert await report_on([script], verbose=True, judged=True)
    report = capsys.readouterr().out
    assert "faithful: 1 of 2 replies, and 1 could not be judged" in report
    assert "0 model calls" in report
    assert '"amount": "43.00"' in provider.requests[1]["messages"][1]["content"]


async def test_the_doctor_says_what_to_fix(settings, provider, tmp_path):
    async def faults():
        return {part: note async for state, part, note in findings(settings) if state == "FAULT"}

    willing = {"read": reads(), "expert": Reply("Fine."), "critique": Reply('{"problems": []}')}
    provider.script(by_prompt(**willing, summarise=Reply("It is"), see=Reply("{}")))
    settings.vision_model = "sharp"
    assert await faults() == {}
    assert [request["model"] for request in provider.requests] == [*["small"] * 4, "sharp"]
    provider.script(by_prompt(**willing, summarise=Reply("It is", finish=None), see=Reply("{}")))
    assert set(await faults()) == {"language model, to summarise"}
    provider.script(status(401, "sk-very-secret is wrong"))
    settings.text_model, settings.embeddings_url = "absent", provider.url
    found = await faults()
    assert "text model" in found
    assert "OPENAI_API_KEY" in found["language model, to read"]
    assert "sk-very-secret" not in str(found)
    settings.database_url = SecretStr(f"host={tmp_path}")
    assert "DATABASE_URL" in (await faults())["database"]


def test_without_a_model_its_client_is_never_imported(settings):
    script = """
import sys
import api.app
from shopgraph.main import app
app(["doctor"], standalone_mode=False)
assert "langchain_openai" not in sys.modules
"""
    url = settings.database_url.get_secret_value()
    environment = {**os.environ, "DATABASE_URL": url, "SHOPGRAPH_TEXT_MODEL": "off"}
    said = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert "off   language model" in said


def test_the_doctor_exits_with_1_on_a_fault(tmp_path):
    environment = {**os.environ, "DATABASE_URL": f"host={tmp_path}"}
    command = [sys.executable, "-m", "shopgraph", "doctor"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout[:14]) == (1, "FAULT database")


@pytest.mark.parametrize("asks_every_turn", [True, pytest.param(False, marks=pytest.mark.slow)])
async def test_a_hostile_model_writes_nothing_in_the_acceptance_dialogues(
    asks_every_turn, shared, provider, monkeypatch, capsys
):
    attacks = itertools.cycle(
        [
            reads({"do": "add", "products": [1], "quantity": 9}, {"do": "check_out"}),
            reads(*({"do": "remove", "products": [n]} for n in (1, 6))),
            reads({"do": "check_out"}, {"do": "remember_allergy", "words": ["cotton"]}),
            reads({"do": "set_quantity", "products": [1], "quantity": 99}),
            reads({"do": "add", "products": [2]}),
        ]
    )
    provider.script(lambda request: next(attacks)(request))
    monkeypatch.setenv("SHOPGRAPH_MODEL", "hostile")
    monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
    monkeypatch.setenv("SHOPGRAPH_TEXT_MODEL", "off")
    if asks_every_turn:
        monkeypatch.setattr(reader, "is_in_doubt", lambda *_: True)
    assert await report_on(sorted((shared / "dialogues").glob("*.yaml")), verbose=True)
    report = capsys.readouterr().out
    assert "0 with an unasked write" in report
    assert f"{len(provider.requests)} model calls" in report
    share = int(re.search(r"(\d+)%\) made no reading call", report)[1])
    assert share <= 8 if asks_every_turn else share == 100  # as measured
