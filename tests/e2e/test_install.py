"""Installed outside the checkout, as users get it."""

import subprocess
import sys
from pathlib import Path

import pytest

from shopgraph.client import ShopClient
from shopgraph.evaluation.server import Server
from tests.support import collect, named

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.slow


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


async def assert_it_serves_the_demo_shop(home):
    async with Server(home, command=["venv/bin/shopgraph"]).running() as http:
        events = await collect(
            (await ShopClient.guest(http)).say("推荐适合油皮的洗面奶，200元以内")
        )
        assert ["skin-care"] in [event["skills"] for event in named(events, "thinking")]
        picture = await http.get(named(events, "product_card")[0]["product"]["image"])
        assert picture.headers["content-type"].startswith("image/svg+xml")
        assert (await http.get("/health")).json()["catalog"]["embedded"] == 120


async def test_a_wheel_serves_the_demo_shop_without_torch(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    run(sys.executable, "-m", "venv", "venv")
    install = ("venv/bin/pip", "install", "--no-compile", "--constraint", ROOT / "constraints.txt")
    run(*install, next(tmp_path.glob("*.whl")))
    installed = run("venv/bin/pip", "list")
    assert "onnxruntime" in installed
    assert "torch" not in installed
    await assert_it_serves_the_demo_shop(home)
