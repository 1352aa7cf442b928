"""schemathesis over the whole OpenAPI document, against a server that can reach nothing."""

import asyncio
import json
import os
import socket
import sys
from contextlib import asynccontextmanager, nullcontext

import httpcore
import pytest
import uvicorn

from shop.import_jobs import queue
from shop.import_jobs.records import Failure, Imports
from shop.infra import ssrf
from shopgraph.client import ShopClient
from tests.security.callers import ADMIN_KEY, belongings, merchant_token

pytestmark = pytest.mark.slow

SEED = os.environ.get("FUZZ_SEED", "1")
EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "5")
CONFIG = """
[auth.openapi.HTTPBearer]
bearer = "{token}"
[auth.openapi.AdminKey]
bearer = "{admin_key}"
[phases.fuzzing.generation]
mode = "positive"  # the coverage phase breaks each rule, at a fraction of the cost
"""


@pytest.fixture(autouse=True)
def links_lead_nowhere(monkeypatch):
    """Every fetch starts with a look-up, here or in an import's own process."""

    async def look_up(host):
        raise httpcore.ConnectError("the name is not known")

    async def skip_import(shop, import_id):
        await Imports(shop.database).finish(import_id, Failure(code="skipped", detail="Skipped."))

    monkeypatch.setattr(ssrf, "look_up", look_up)
    monkeypatch.setattr(queue, "_in_own_process", skip_import)


@asynccontextmanager
async def on_loopback(app):
    server = uvicorn.Server(uvicorn.Config(app, lifespan="off", log_config=None, access_log=False))
    server.capture_signals = nullcontext  # or its stop would end the streams of later tests
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        serving = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await serving


def with_real_values(document, real):
    """Offers the ids of things that exist beside random ones, or most requests would be a 404."""

    def widened(name, schema):
        return {"anyOf": [{"enum": [real[name]]}, schema]} if name in real else schema

    for model in document["components"]["schemas"].values():
        for name, schema in model.get("properties", {}).items():
            model["properties"][name] = widened(name, schema)
    for operations in document["paths"].values():
        for method, operation in operations.items():
            # Deletions run first, and would leave nothing to find.
            for parameter in operation.get("parameters", []) if method != "delete" else []:
                parameter["schema"] = widened(parameter["name"], parameter["schema"])
    return document


async def test_no_request_gets_a_server_error(http, tmp_path):
    token = merchant_token()  # which, unlike a guest's, outlasts the shopper's erasure
    real = await belongings(ShopClient(http, token)) | {
        "product_id": "dawn",
        "guest_token": (await http.post("/api/shoppers")).json()["token"],
        "url": "https://feed.invalid/products.csv",
        "every": "6h",
        "language": "zh",
    }
    document = with_real_values((await http.get("/openapi.json")).json(), real)
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(token=token, admin_key=ADMIN_KEY))
    async with on_loopback(http.app) as url:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "schemathesis.cli", "run", "openapi.json", f"--url={url}"),
            *(f"--seed={SEED}", f"--max-examples={EXAMPLES}", "--generation-database=none"),
            *("--checks=not_a_server_error", "--phases=coverage,fuzzing", "--max-redirects=0"),
            "--suppress-health-check=all",
            cwd=tmp_path,
            env={**os.environ, "no_proxy": "*"},
            stdout=asyncio.subprocess.PIPE,
        )
        report = (await process.communicate())[0].decode()
    print(report)
    assert process.returncode == 0
    assert f"Tested: {sum(map(len, document['paths'].values()))}" in report
    assert "Authentication failed" not in report
