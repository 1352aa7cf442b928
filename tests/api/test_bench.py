import re
from itertools import islice

import pytest

from shop.importing.demo import DEMO_FILES
from shopgraph.evaluation.bench import Sizes, measure
from shopgraph.evaluation.bench.shoppers import queries
from shopgraph.evaluation.scratch import stock


def test_no_query_is_repeated():
    assert len(set(islice(queries(DEMO_FILES), 5000))) == 5000


@pytest.mark.slow
async def test_every_figure_is_measured(empty, monkeypatch, capfd):
    monkeypatch.setenv("SHOPGRAPH_TEXT_MODEL", "off")
    await stock(empty.model_copy(update={"text_model": "off"}), DEMO_FILES)
    sizes = Sizes(turns=20, late_turn=30, long_threads=1, streams=30, open_seconds=0.1)
    await measure(empty.database_url.get_secret_value(), DEMO_FILES, sizes)

    printed = capfd.readouterr()
    assert "INFO" not in printed.err
    machine, _, *lines = printed.out.splitlines()
    rows = (re.split(r" {2,}", line) for line in lines)
    figures = {what: float(measured.replace(",", "")) for what, measured, *_ in rows}
    assert "PostgreSQL" in machine
    assert figures.pop("Errors among them") == 0
    assert figures["Streams open at once, for 0.1 s"] == 30
    assert figures["Database connections meanwhile"] < 30
    assert 1000 < figures["Turn 30 beside turn 20, median bytes"] < 50_000
    assert len(figures) == 11
    assert all(figures.values())
