import contextvars
import json
import logging

import pytest

from shop.infra.logs import JsonLines, TextLines
from shop.infra.origin import Origin, origin
from shop.infra.redaction import Redactor
from shop.infra.settings import Settings


@pytest.fixture
def redact(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql://shop:s3cr3t%2Fdb@db/shop")
    monkeypatch.setenv("SHOPGRAPH_ADMIN_KEY", 's3cr3t "admin"')
    monkeypatch.setenv("DEEPSEEK_API_KEY", "s3cr3t-provider")
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "a=1,x-team=s3cr3t%20collector")
    server = {"url": "https://tools.example", "headers": {"X-Key": "s3cr3t-nested"}}
    monkeypatch.setenv("SHOPGRAPH_MCP_SERVERS", json.dumps({"stock": server}))
    return Redactor(Settings(), ["s3cr3t-other"])


@pytest.mark.parametrize("formatter", [TextLines, JsonLines])
@pytest.mark.parametrize(
    "secret",
    [
        "s3cr3t/db",
        "s3cr3t%2Fdb",
        's3cr3t "admin"',
        "s3cr3t-provider",
        "s3cr3t collector",
        "s3cr3t-other",
        "s3cr3t-nested",
        "Bearer s3cr3t",
        "host=db password='a s3cr3t'",
        "eyJhbGciOi.eyJzdWIi.s3cr3t",
        "https://me:s3cr3t@s3cr3t@feeds.example/all.csv",
        "https://feeds.example/s3cr3t/all.csv",
        "https://feeds.example?key=s3cr3t",
    ],
)
def test_no_part_of_a_line_keeps_a_secret(redact, formatter, secret):
    error = ValueError(f"refused {secret} today")
    parts = {"msg": "Tried %s twice", "args": (secret,), "exc_info": (ValueError, error, None)}
    line = formatter(redact).format(logging.makeLogRecord(parts | {"more": {"of": secret}}))
    assert "s3cr3t" not in line
    assert "twice" in line
    assert "today" in line


def test_a_line_names_its_turn_and_keeps_what_is_no_secret(redact):
    message = "雨衣 at http://127.0.0.1:8000"
    record = logging.makeLogRecord({"msg": message, "levelname": "INFO"})
    turn = contextvars.copy_context()
    turn.run(origin.set, Origin("chat", "trn_1"))
    fields = json.loads(turn.run(JsonLines(redact).format, record))
    assert (fields["turn_id"], fields["level"], fields["message"]) == ("trn_1", "INFO", message)
    assert turn.run(TextLines(redact).format, record) == f"INFO: [trn_1] {message}"
    assert TextLines(redact).format(record) == f"INFO: {message}"
