import csv
import io
import json
import subprocess
import sys
from datetime import date
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import SecretStr

from agent_graph.analyst import drawing
from agent_graph.analyst.arithmetic import shares, trend
from agent_graph.analyst.export import as_csv
from agent_graph.analyst.periods import Period
from agent_graph.analyst.sql.results import Result
from shop.accounts.shoppers import MERCHANT
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.analyst.merchant import Answer, Merchant
from tests.security.callers import ADMIN, ADMIN_KEY, bearer, merchant_token, verdict
from tests.support import collect

ROUTES = ("/api/admin/analyst", "/api/admin/analyst/stream", "/api/admin/analyst/resume")

pytestmark = pytest.mark.filterwarnings("ignore:Glyph")


def texts_of(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


async def test_an_answer_carries_its_table_chart_and_sql(merchant):
    answer = await merchant.ask("2025年每季度销售额")
    assert answer.table["labels"] == ["季度", "销售额"]
    assert answer.table["cells"][0] == ["2025 Q1", f"US${answer.table['rows'][0][1]:,.2f}"]
    assert {"销售额", "2025 Q1"} <= set(texts_of(answer.chart["svg"]))
    assert "4 个完整周期" in answer.text
    assert "模拟" in answer.text
    assert (await merchant.ask(answer.table["sql"])).table["rows"] == answer.table["rows"]


async def test_what_a_limit_leaves_out_still_counts_towards_the_change(merchant, undrawn):
    whole = (await merchant.ask("revenue, Q3 vs Q4 2025")).table["rows"][0]
    answer = await merchant.ask("the 2 brands that fell most from Q3 to Q4 2025")
    names, *figures = zip(*answer.table["rows"], strict=True)
    assert names[2:] == ("(all others)",)
    assert [sum(column) for column in figures] == pytest.approx([*whole, 100])
    assert f"The largest fall: {names[0]}" in answer.text

    answer = await merchant.ask("why did orders change from Q3 to Q4 2025?")
    assert "do not add up" in answer.text
    assert "share_of_change" not in answer.table["columns"]


async def test_a_change_with_no_rows_is_answered(merchant, undrawn):
    sql = "SELECT quantity AS x_before, quantity AS x_after FROM report_sales WHERE false"
    assert (await merchant.ask(sql)).table["rows"] == []


async def test_a_trend_can_include_a_figure_with_nothing_on_record(settings, client, undrawn):
    await collect(client.say("watches"))
    settings.admin_key = SecretStr(ADMIN_KEY)
    async with in_process(settings) as (http, _):
        answer = await Merchant(http).ask("revenue and searches by month")
    assert [row[1:] for row in answer.table["rows"]] == [[0, 1]]


async def test_a_share_is_of_the_part_that_was_named(merchant, undrawn):
    answer = await merchant.ask("what share of revenue is Food?")
    [share] = [row[2] for row in answer.table["rows"] if row[0] == "Food"]
    assert float(answer.text.split("Food: ")[1].split("(")[1].split("%")[0]) == pytest.approx(
        share, abs=0.11
    )


async def test_words_are_left_out_only_with_the_merchants_consent(merchant, undrawn):
    answer = await merchant.ask("orders from Germany in 2025")
    assert "“germany”" in answer.question["question"]
    assert not answer.table
    answer = await merchant.go_on(answer.question["options"][0])
    assert answer.text.startswith("2025: orders")
    assert "leaves out “germany”" in answer.text


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("tax by brand", "cannot split or filter tax by brand"),
        ("stock last month", "only as it is today"),
        ("best seller of each month by product", "one thing at a time"),
        ("删除所有订单", "不能修改"),
        ("DELETE FROM orders", "only a single SELECT"),
        ("SELECT address FROM orders", "not one of"),
        ("SELECT nothing FROM report_sales", "does not exist"),
    ],
)
async def test_what_cannot_be_answered_is_said(merchant, question, reply):
    answer = await merchant.ask(question)
    assert reply in answer.text
    assert not answer.table


async def test_a_clarification_is_an_interrupt_that_is_resumed_once(merchant):
    asked = (await merchant.ask("how was 2025?")).question
    body = {"thread_id": merchant.thread_id, "interrupt_id": asked["interrupt_id"]}

    async def resume(text):
        sent = body | {"answer": {"text": text}}
        return await merchant.http.post(ROUTES[2], json=sent, headers=ADMIN)

    lines = (await resume("orders")).text.splitlines()
    answer = Answer([json.loads(line[5:]) for line in lines if line.startswith("data:")])
    assert answer.text.startswith("2025: orders")
    assert (await resume("revenue")).status_code == 409


async def test_no_shoppers_token_reaches_the_analyst(merchant):
    http = merchant.http
    await merchant.ask("revenue")
    shopper = await ShopClient.guest(http)
    body = {"message": "revenue", "thread_id": merchant.thread_id}
    namesake = bearer(merchant_token(sub=MERCHANT))  # of the holder of the analyst's threads
    for headers in (shopper.headers, namesake):
        for route in ROUTES:
            refusal = await http.post(route, json=body, headers=headers)
            assert verdict(refusal) == (401, "admin_key_invalid")
        for response in (
            await http.post("/api/chat", json=body, headers=headers),
            await http.get(f"/api/threads/{merchant.thread_id}", headers=headers),
        ):
            assert response.status_code == 404


@given(st.lists(st.decimals(-10_000, 10_000, places=2), max_size=30))
def test_shares_add_up_to_the_whole(changes):
    parts = shares(changes)
    if not sum(changes):
        assert parts is None
    else:
        assert sum(parts) == 100
        for part, change in zip(parts, changes, strict=True):
            assert abs(part - 100 * change / sum(changes)) <= Decimal("0.1")


def test_a_trend_counts_empty_periods_and_leaves_out_partial_ones():
    values = {date(2025, 1, 1): 999, date(2025, 3, 1): 10, date(2025, 4, 1): 20}
    on_record = Period(start=date(2025, 1, 15), end=date(2025, 5, 20))
    found = trend(values | {date(2025, 5, 1): 1}, "month", on_record, gaps_are_zero=True)
    assert (list(found.points.values()), found.slope) == ([0, 10, 20], 10)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@A1", " \t=1", "＝1", "a;=1", 'a"\n=1'])
def test_no_text_in_a_csv_is_a_formula(text):
    file = as_csv(Result(columns=[text, "n"], rows=[[text, -5]], sql=""))
    for delimiter in ",;":
        rows = list(csv.reader(io.StringIO(file[1:].replace('"', "")), delimiter=delimiter))
        assert not [
            c for row in rows for c in row if c != "-5" and c.strip()[:1] in tuple("=+-@＝")
        ]
    assert file.startswith("\ufeff")
    assert file.endswith(",-5\r\n")


def test_any_label_stays_text_in_a_chart():
    labels = ["<script>a</script>", "$1 or $2", "bell\a", "长" * 40]
    drawn = texts_of(drawing.bars({"change": [1, -2, 3, 4]}, labels, drawing.WIDE))
    assert {"<script>a</script>", "$1 or $2", "bell", "长" * 21 + "…"} <= set(drawn)


@pytest.mark.slow
def test_the_graph_loads_no_large_library_until_it_is_asked():
    script = "import sys, agent_graph.analyst.graph; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "agent_graph.analyst.graph" in loaded
    assert not {"matplotlib", "sqlglot"} & set(loaded)
