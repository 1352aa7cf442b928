"""With a language model, which is scripted."""

import json
import re

import pytest
from pydantic import SecretStr

from agent_graph.analyst import repairs
from agent_graph.analyst.nodes.query import MOST_REPAIRS
from agent_graph.analyst.repairs import Repair, Repairs
from agent_graph.llm import gateway
from shopgraph.evaluation.scratch import in_process
from tests.provider import Reply, scripted_provider, status

BEYOND_THE_RULES = "what is the median order?"
MEDIAN = """SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY paid) AS median
    FROM (SELECT sum(amount) AS paid FROM report_sales GROUP BY order_number) o"""
BROKEN = "SELECT avg(total) FROM report_orders"

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.fixture(scope="module")
async def served():
    async with scripted_provider() as provider:
        yield provider


@pytest.fixture(scope="module")
def demo_settings(demo_settings, served):
    model = {"model": "small", "openai_base_url": served.url, "openai_api_key": SecretStr("key")}
    return demo_settings.model_copy(update=model)


@pytest.fixture
async def provider(served, database, monkeypatch):
    monkeypatch.setattr(gateway, "RETRY_SECONDS", 0.001)
    await database.execute("DELETE FROM store WHERE prefix = 'analyst.repairs'")
    served.requests.clear()
    return served


def writes(sql=None, **more):
    def step(request):
        draft = json.dumps({"sql": sql, **more})
        if tools := request.get("tools"):
            call = (tools[0]["function"]["name"], draft)
            return Reply(tool_calls=[call], finish="tool_calls")(request)
        return Reply(draft)(request)

    return step


def last_told(provider, name):
    data = provider.asked("analyse")[-1]["messages"][-1]["content"]
    return json.loads(re.search(f"<{name}>(.*)</{name}>", data)[1])


async def test_the_rules_answer_what_they_can(merchant, provider):
    assert (await merchant.ask("revenue by category")).table
    assert not provider.requests


async def test_a_repair_that_worked_is_recalled_in_another_conversation(merchant, provider):
    provider.script(writes(BROKEN), writes(MEDIAN))
    answer = await merchant.ask(BEYOND_THE_RULES)
    assert answer.table["rows"][0][0] > 0
    assert "A language model wrote this query" in answer.text
    error = 'column "total" does not exist'
    assert last_told(provider, "failures") == [{"sql": BROKEN, "error": error}]

    await merchant.go_on("and last year?")
    assert last_told(provider, "earlier")[-1]["question"] == BEYOND_THE_RULES

    await merchant.ask("median spend in March")
    [recalled] = last_told(provider, "repairs")
    assert (recalled["failed_sql"], recalled["working_sql"]) == (BROKEN, MEDIAN)
    await merchant.ask("coupon usage")
    assert last_told(provider, "repairs") == []


async def test_repairs_are_bounded_and_forbidden_sql_never_runs(merchant, provider):
    provider.script(writes("DELETE FROM orders"), writes("SELECT address FROM orders"))
    answer = await merchant.ask(BEYOND_THE_RULES)
    assert len(provider.asked("analyse")) == 1 + MOST_REPAIRS
    assert "The query was not run" in answer.text
    assert not answer.table
    await merchant.ask(BEYOND_THE_RULES)
    assert last_told(provider, "repairs") == []


async def test_the_model_may_ask_and_code_explains_the_change(merchant, provider):
    parts = "SELECT 'a' AS part, 10 AS value_before, 40 AS value_after UNION SELECT 'b', 20, 10"
    provider.script(writes(question="Which kind?", options=["gross"]), writes(parts))
    assert (await merchant.ask("why did margins change?")).question["options"] == ["gross"]
    answer = await merchant.go_on("gross")
    assert last_told(provider, "question") == "why did margins change?\ngross"
    assert "value_before" in provider.requests[-1]["messages"][0]["content"]  # the skill's words
    assert sorted(answer.table["rows"]) == [["a", 10, 40, 30, 150], ["b", 20, 10, -10, -50]]


async def test_when_the_model_fails_the_rules_say_what_they_lack(merchant, provider):
    provider.script(status(400))
    answer = await merchant.ask("orders from Germany")
    assert "“germany”" in answer.question["question"]


async def test_repairs_are_found_by_meaning_and_the_oldest_go(settings, monkeypatch):
    monkeypatch.setattr(repairs, "KEPT", 2)
    async with in_process(settings) as (_, service):
        kept = Repairs(service.store, service.shop)
        for question in ("first", "typical purchase cost", "lookups lacking hits"):
            await kept.save(Repair(question=question, failed_sql="", error="", working_sql=""))
        assert (await kept.similar("average buying price"))[0].question == "typical purchase cost"
        assert len(await service.store.asearch(repairs.NAMESPACE)) == 2
