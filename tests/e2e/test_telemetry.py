import json
import os
import re
import signal

import psycopg
import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families
from psycopg.conninfo import make_conninfo

from shopgraph.client import ShopClient
from shopgraph.evaluation.server import Server
from tests.provider import status
from tests.support import collect, eventually
from tests.web import answer, website

pytestmark = pytest.mark.slow

ADMIN_KEY, PROVIDER_KEY, PASSWORD, FEED_KEY = (f"s3cr3t-{n}" for n in ("a", "p", "d", "f"))
ADMIN = {"Authorization": f"Bearer {ADMIN_KEY}"}
TRACE_ID = "0af7651916cd43dd8448eb211c80319c"
VAGUE = "my sister is moving flat and I have no idea what she would want, honestly"


@pytest.fixture
def environment(settings, home):
    return {
        **home,
        "DATABASE_URL": make_conninfo(settings.database_url.get_secret_value(), password=PASSWORD),
        "SHOPGRAPH_ADMIN_KEY": ADMIN_KEY,
        "SHOPGRAPH_TEXT_MODEL": "off",
        "SHOPGRAPH_LOG_FORMAT": "json",
    }


@pytest.fixture
async def collector():
    async def receive(body):
        site.exports.append(ExportTraceServiceRequest.FromString(body))
        return answer()

    async with website() as site:
        site.exports, site.posts["/v1/traces"] = [], receive
        yield site


async def make_carts_fail_with(url, text):
    async with await psycopg.AsyncConnection.connect(url) as connection:
        await connection.execute(f"""
            CREATE FUNCTION refuse() RETURNS trigger AS $$ BEGIN RAISE '{text}'; END $$
                LANGUAGE plpgsql;
            CREATE TRIGGER refuse BEFORE INSERT ON cart_lines EXECUTE FUNCTION refuse()""")


async def test_turns_are_traced_and_logged_without_secrets(environment, provider, collector, capfd):
    environment |= {
        "OTEL_EXPORTER_OTLP_ENDPOINT": collector.url,
        "SHOPGRAPH_MODEL": "small",
        "OPENAI_BASE_URL": provider.url,
        "OPENAI_API_KEY": PROVIDER_KEY,
        "SHOPGRAPH_ALLOW_PRIVATE_LINKS": "true",
    }
    provider.script(status(401, f"{PROVIDER_KEY} is wrong"))
    feed = f"{collector.url.replace('//', f'//me:{FEED_KEY}@')}/{FEED_KEY}/all.csv?key={FEED_KEY}"
    async with Server(environment).running() as http:
        client = await ShopClient.guest(http)
        token = client.headers["Authorization"].removeprefix("Bearer ")
        leak = f"No: {ADMIN_KEY} {PROVIDER_KEY} {PASSWORD} {feed} {token}"
        await make_carts_fail_with(environment["DATABASE_URL"], leak)
        await http.post("/api/admin/feeds", json={"url": feed, "every": "1d"}, headers=ADMIN)
        await http.get(f"/{ADMIN_KEY}/{token}", params={"key": FEED_KEY})

        client.headers["traceparent"] = f"00-{TRACE_ID}-b7ad6b7169203331-01"
        search, failure, _ = [
            (await collect(client.say(message)))[0]["turn_id"]
            for message in ("a mug", "add it to my cart", VAGUE)
        ]

        async def feed_has_failed():
            return "feed_unreachable" in (await http.get("/api/admin/imports", headers=ADMIN)).text

        await eventually(feed_has_failed)
        views = ("metrics", "imports", "model-calls", "turns", f"turns/{failure}")
        seen = [(await http.get(f"/api/admin/{view}", headers=ADMIN)).text for view in views]
        await http.post("/api/cart/add", json={"product_id": "mug"}, headers=client.headers)

    log = capfd.readouterr().err
    for text in (log, str(collector.exports), *seen):
        assert "s3cr3t" not in text
        assert token not in text

    lines = [json.loads(line) for line in log.splitlines()]
    assert [line["turn_id"] for line in lines if "No: " in line.get("exception", "")] == [
        failure,
        None,
    ]
    assert {line["turn_id"]: line.get("status") for line in lines}[search] == "completed"

    sources = [source for export in collector.exports for source in export.resource_spans]
    assert text_attributes(sources[0].resource)["service.name"] == "shopgraph"
    spans = [span for source in sources for scope in source.scope_spans for span in scope.spans]
    ours = [span for span in spans if span.trace_id.hex() == TRACE_ID]
    turns = {text_attributes(span).get("shopgraph.turn_id"): span for span in ours}
    nodes = [span.name for span in ours if span.parent_span_id == turns[search].span_id]
    assert {"node intent", "node retrieval", "node respond"} <= set(nodes)
    [tool] = turns[search].events
    assert text_attributes(tool) == {"gen_ai.tool.name": "search_products"}
    assert text_attributes(turns[failure])["error.type"] == "RaiseException"
    assert {"POST /api/chat/stream", "chat small"} <= {span.name for span in ours}


def text_attributes(owner):
    return {pair.key: pair.value.string_value for pair in owner.attributes}


async def test_every_worker_gives_the_metrics_of_all(environment, capfd):
    server, log = Server(environment, options=["--workers", "2"]), []

    async def workers():
        log.append(capfd.readouterr().err)
        text = "".join(log)
        started = [int(pid) for pid in re.findall(r"Started server process \[(\d+)\]", text)]
        return text.count("startup complete") == 2 and started

    async def play_without(worker):
        """The other worker has to take the connection. Returns the turns that it counts."""
        os.kill(worker, signal.SIGSTOP)
        try:
            async with server.client() as http:
                await collect((await ShopClient.guest(http)).say("hello"))
                metrics = (await http.get("/api/admin/metrics", headers=ADMIN)).text
        finally:
            os.kill(worker, signal.SIGCONT)
        samples = (s for family in text_string_to_metric_families(metrics) for s in family.samples)
        return sum(s.value for s in samples if s.name == "shopgraph_turn_seconds_count")

    async with server.running():
        assert [await play_without(worker) for worker in await eventually(workers)] == [1, 2]
