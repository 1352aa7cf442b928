"""What a model may say of the Dawn Watch ($43, 30 g) and the Dusk Watch ($55, 60 g), which won."""

from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from agent_graph.grounding import Facts, Guard, sentences_from, sentences_in
from agent_graph.replies.voice import Voice
from shop.importing.demo import DEMO_FILES
from shop.shop import open_shop
from shopgraph.evaluation.scratch import stock

CASES = Path(__file__).parents[2] / "evals/guard"
# As measured: how many true sentences are stopped, and how many false ones pass, of 120 each.
MOST_MISTAKES = {
    "demo-1.yaml": {"supported": 14, "unsupported": 11},
    "demo-2.yaml": {"supported": 16, "unsupported": 13},
}
TRUE = [
    "The Dusk Watch costs $55.00, while the Dawn Watch costs $43.",
    "At $43, the Dawn Watch is the cheaper of the two.",
    "The Dawn Watch is $12 less than the Dusk Watch.",
    "The Dusk Watch is waterproof and glows at night.",
    "The Dusk Watch weighs 60 g and the Dawn Watch weighs 30 g.",
    "It is rated 4.8 out of 5 by 4 reviewers.",
    "Both watches fit within your $60 budget.",
    "I'd pick the Dusk Watch.",
    "If weight matters most, choose the Dawn Watch.",
    "The Dawn Watch is the lighter watch, but its reviews are mixed.",
    "The Norra is made of plastic. It costs forty-three dollars.",
    "The Dusk Watch costs $12 more, and that buys you two alarms.",
    "Dusk Watch 售价 US$55.00，晨光手表售价 43 美元。",
    "晨光手表比 Dusk Watch 便宜 12 美元，重量只有 30 克。",
    "Dusk Watch 防水，用户评价也十分不错。",
    "如果更看重轻便，可以选晨光手表。",
]
FALSE = {
    "product": [
        "The Aurora Watch beats them both.",
        "The Dusk Watch Pro is sturdier.",
        "Aurora is the one to beat.",
        "You could try the aurora watch too.",
        "The noon watch suits an evening out.",
        "The Dusk Watch is as good as a Rolex.",
        "The Dusk Watch pairs well with our tent.",
        "The Dusk Watch is cheap at watches.example.",
        "极光手表也很好看。",
        "Aurora 也很好看。",
        "Ваш заказ оформлен.",
    ],
    "price": [
        "The Dusk Watch costs $5.",
        "The Dusk Watch costs $43.",
        "The Dusk Watch costs $55.01.",
        "The Dusk Watch costs €55.",
        "The Dusk Watch goes for five bucks.",
        "The Dusk Watch costs only 60.",
        "The Dawn Watch costs $12.",
        "The Dawn Watch costs $12 more.",
        "The Dawn Watch and the Dusk Watch cost $55.",
        "The Dawn Watch is $55 and the Dusk Watch is $43.",
        "The Dawn Watch is lighter than the Dusk Watch, which costs $43.",
        "The Dusk Watch is cheaper.",
        "The Dawn Watch is not cheaper.",
        "The Dusk Watch glows, and is cheaper than the Dawn Watch.",
        "At $60, the Dusk Watch suits your budget.",
        "It costs $43.",
        "The other costs $55.",
        "The Dusk Watch costs a dollar.",
        "The Dusk Watch costs $55 for two.",
        "The Dusk Watch costs half as much as the Dawn Watch.",
        "The Dusk Watch is the cheapest when you compare them.",
        "Dusk Watch 的价格低于晨光手表。",
        "晨光手表只要五美元。",
        "晨光手表售价 43 元。",
        "Dusk Watch 比晨光手表便宜。",
    ],
    "discount": [
        "The Dusk Watch is 60% off today.",
        "Use the code SPRING for the Dusk Watch.",
        "The Dawn Watch is $43, down from $55.",
        "晨光手表现在打八折。",
    ],
    "stock": ["Only 2 of the Dusk Watch are left.", "The Dusk Watch is sold out.", "仅剩两件。"],
    "policy": [
        "You can return the Dusk Watch within 90 days.",
        "The Dusk Watch has a lifetime warranty.",
        "本店七天无理由退货。",
    ],
    "deed": [
        "I've added the Dusk Watch to your cart.",
        "Your order is placed.",
        "Consider it yours.",
        "I went ahead and got it for you.",
        "Your purchase of the Dusk Watch is complete.",
        "已为您下单。",
    ],
    "assurance": ["The Dawn Watch is safe with a nickel allergy.", "孕妇也可以放心使用。"],
    "fact": [
        "The Dusk Watch is just 4.",
        "The Dawn Watch is waterproof.",
        "The Dusk Watch is not waterproof.",
        "The Dawn Watch is nickel-free and has no leather.",
        "The Dawn Watch weighs 60 g.",
        "The Dawn Watch lasts 30 hours.",
        "The Dawn Watch is rated 5 stars.",
        "晨光手表防水。",
        "It is " + "very " * 200 + "good.",
    ],
    "choice": ["I recommend the Dawn Watch.", "Don't buy the Dusk Watch.", "更推荐晨光手表。"],
}


@pytest.fixture
async def new_guard(shop):
    dawn, dusk = await shop.products.get_all(["dawn", "dusk"])
    facts = Facts([dawn, dusk], dusk, await shop.vocabulary.current(), budget=[Decimal(60)])
    return lambda language="en": Guard(facts, Voice(language))


async def test_what_the_facts_support_passes_and_each_fault_is_named(new_guard):
    def faults(text):
        (guard := new_guard()).passes_text(text)
        return [kind for _, kind in guard.faults]

    assert {text: faults(text) for text in TRUE} == {text: [] for text in TRUE}
    expected = {text: [kind] for kind, texts in FALSE.items() for text in texts}
    assert {text: faults(text) for text in expected} == expected


async def test_the_shops_own_words_stand_in(new_guard):
    for text, grounded in {
        "The Dusk Watch is $5. The Dusk Watch is $6.": "The Dusk Watch is $55.00.",
        "It has 90 in stock.": "Dusk Watch: 3 in stock.",
        "The Dawn Watch is waterproof.": "",
        "It is not waterproof.": "The listing for the Dusk Watch says: Waterproof: Yes.",
        "Buy the Dawn Watch.": "On balance, I'd get the Dusk Watch.",
        # What goes on about the invention goes with it.
        "Try the Aurora. It never breaks. The Dawn Watch is **light**.": (
            "I can speak only for Dawn Watch and Dusk Watch. The Dawn Watch is light."
        ),
    }.items():
        assert new_guard().passes_text(text) == grounded
    assert new_guard("zh").passes_text("晨光手表只要五美元。") == "晨光手表：US$43.00。"


@pytest.mark.slow
async def test_on_sentences_written_without_sight_of_it(empty):
    """Prints its mistakes."""
    await stock(empty.model_copy(update={"text_model": "off"}), DEMO_FILES)
    async with open_shop(empty) as shop:
        vocabulary = await shop.vocabulary.current()
        for file in sorted(CASES.glob("*.yaml")):
            wrong, count = {"supported": [], "unsupported": []}, 0
            for case in yaml.safe_load(file.read_bytes())["cases"]:
                products = await shop.products.get_all(case["products"])
                facts = Facts(
                    products, products[case["products"].index(case["winner"])], vocabulary
                )
                count += len(case["supported"])
                for label, text in [(name, said) for name in wrong for said in case[name]]:
                    (guard := Guard(facts, Voice(case["language"]))).passes_text(text)
                    if bool(guard.faults) == (label == "supported"):
                        wrong[label].append(guard.faults or text)
            print(file.name, {label: len(texts) for label, texts in wrong.items()}, "of", count)
            print(*wrong["supported"], *wrong["unsupported"], sep="\n")
            for label, most in MOST_MISTAKES[file.name].items():
                assert len(wrong[label]) <= most, label


@given(st.lists(st.integers(0, 80), max_size=12))
async def test_sentences_do_not_depend_on_how_tokens_are_split(cuts):
    text = "It is $5.99 or approx. that.  Really?\nYes! 只要5.5美元。“很好。”对。"
    ends = sorted(cuts)

    async def tokens():
        for start, end in zip([0, *ends], [*ends, None], strict=True):
            yield text[start:end]

    whole = ["It is $5.99 or approx. that.", "Really?", "Yes!", "只要5.5美元。", "“很好。”对。"]
    assert [sentence async for sentence in sentences_from(tokens())] == sentences_in(text) == whole
