"""The dialogue files, and the checks that they rely on."""

from pathlib import Path

import pytest
import yaml

from shop.importing.demo import DEMO_FILES
from shop.infra.errors import InvalidError
from shop.infra.settings import Settings
from shopgraph.evaluation.dialogues import play, report_on
from shopgraph.evaluation.scratch import in_process, new_database, stock
from shopgraph.evaluation.scripts import Dialogue, read_script

EVALS = Path(__file__).parents[2] / "evals"
FILES = sorted((EVALS / "dialogues").glob("*.yaml"))
WRONG_OF_A_PLAN = [
    {"max_total": 5},
    {"has": ["jacket"]},
    {"lacks": ["mug"]},
    {"first": "mug"},
    {"unmet": 1},
    {"cheaper_than": 1},
]
KNOWN_MISSES = set(yaml.safe_load((EVALS / "known-misses.yaml").read_text("utf-8")))
# Sentence vectors differ a little between processors, which can tip a close reading.
MOST_NEW_MISSES = 2


@pytest.fixture(scope="module")
async def demo(postgres):
    settings = await new_database(postgres, Settings())
    await stock(settings, DEMO_FILES)
    async with in_process(settings) as (http, _):
        yield http


async def assert_only_known_misses(http, *files):
    dialogues = (dialogue for file in files for dialogue in read_script(file).dialogues)
    outcomes = [await play(http, dialogue) for dialogue in dialogues]
    assert not any(outcome.wrote_unasked for outcome in outcomes)
    failed = {outcome.name: outcome.faults for outcome in outcomes if outcome.faults}
    assert len(set(failed) - KNOWN_MISSES) <= MOST_NEW_MISSES, failed


@pytest.mark.slow
@pytest.mark.parametrize("third", range(3))
async def test_the_demo_shops_dialogues(demo, third):
    await assert_only_known_misses(demo, *FILES[third::3])


@pytest.mark.slow
async def test_plans_on_an_outside_catalogue(empty, shared):
    await stock(empty, [shared / "data/general-store/products.jsonl"])
    async with in_process(empty) as (http, _):
        await assert_only_known_misses(http, EVALS / "outside/plans-general-store.yaml")


@pytest.mark.slow
async def test_the_acceptance_dialogues_on_outside_catalogues(shared):
    files = sorted((shared / "dialogues").glob("*.yaml"))
    assert files
    assert await report_on(files, verbose=True)


async def test_each_check_can_fail(http):
    wrong = [
        {"say": "watches", "shows": "nothing"},
        {"say": "lawn mowers", "shows": {}},
        {"say": "watches", "shows": {"category": "Granola"}},
        {"say": "watches", "shows": {"max_price": 100}},
        {"say": "watches", "shows": {"min_price": 50}},
        {"say": "watches", "shows": {"has": ["leather"]}},
        {"say": "watches", "shows": {"lacks": ["leather"]}},
        {"say": "watches", "shows": {"option": {"size": "M"}}},
        {"say": "watches", "shows": {"none_from": 1}},
        {"say": "cheapest watch", "shows": {"first": "noon"}},
        {"say": "cheapest watch", "shows": {"first_price": 55}},
        {"say": "watches", "asks": "clarification"},
        {"say": "watches", "compares": ["1.1", "1.2"]},
        {"say": "watches", "orders": 1},
        {"say": "watches", "plans": {}},
        *({"say": "put together a watch and a mug", "plans": check} for check in WRONG_OF_A_PLAN),
        {"say": "add the Dawn Watch", "cart": {"dawn": 2}},
        {"say": "add the Dawn Watch"},
        {"approve": True},
    ]
    for turn in wrong:
        assert (await play(http, Dialogue(name="wrong", turns=[turn]))).faults, turn


async def test_a_scratch_shop_sends_no_order_to_the_merchants_store(postgres):
    secret = "whsec_" + "A" * 44
    live = Settings(checkout="webhook", webhook_url="http://127.0.0.1:9/", webhook_secret=secret)
    scratch = await new_database(postgres, live)
    assert (scratch.checkout, scratch.webhook_url) == ("built-in", None)


def test_a_misspelt_check_is_refused(tmp_path):
    file = tmp_path / "typo.yaml"
    file.write_text("catalog: x\ndialogues: [{name: a, turns: [{say: yes, shws: nothing}]}]")
    with pytest.raises(InvalidError, match="shws"):
        read_script(file)
