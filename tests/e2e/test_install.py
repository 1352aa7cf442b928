"""Installed outside the checkout, as users get it."""

import subprocess
import sys
from pathlib import Path

import pytest

from api.client import ShopClient
from api.evaluation.server import Server
from tests.support import collect, named

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.slow


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
async def test_it_serves_the_demo_shop_without_torch(source, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run(sys.executable, "-m", "venv", "venv")
    run("venv/bin/pip", "install", "--constraint", ROOT / "constraints.txt", source(tmp_path))
    installed = run("venv/bin/pip", "list")
    assert "onnxruntime" in installed
    assert "torch" not in installed
    async with Server(home, command=["venv/bin/shopgraph"]).running() as http:
        events = await collect(
            (await ShopClient.guest(http)).say("推荐适合油皮的洗面奶，200元以内")
        )
        assert ["skin-care"] in [event["skills"] for event in named(events, "thinking")]
        picture = await http.get(named(events, "product_card")[0]["product"]["image"])
        assert picture.headers["content-type"].startswith("image/svg+xml")
        assert (await http.get("/health")).json()["catalog"]["embedded"] == 120
