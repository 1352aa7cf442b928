import numpy as np
import pytest

from shop.infra.settings import Settings
from shop.recommend.drawbacks.model import EXAMPLES, WEIGHTS
from shop.recommend.prose import Prose
from shop.recommend.scales import scales_asked
from shop.search.encoders import ENCODERS, Encoders
from shop.text.comparatives import comparatives_in
from shopgraph.training.needs import examples_digest


def test_the_weights_of_drawbacks_are_those_of_the_examples():
    with np.load(WEIGHTS) as stored:
        assert stored["trained_on"] == examples_digest(EXAMPLES), "run `shopgraph train`"


@pytest.mark.parametrize(
    ("language", "drawback", "praise"),
    [
        ("en", "It breathes poorly, so keep it for town.", "Soft wool keeps you warm all day."),
        ("zh", "面料偏薄，容易起皱。", "柔软亲肤，保暖又轻便。"),
    ],
)
async def test_a_drawback_is_told_from_praise_with_or_without_an_encoder(
    language, drawback, praise
):
    encoder = await Encoders(Settings()).ready(ENCODERS[language])
    for prose in (Prose(language), Prose(language, (), encoder, language)):
        assert prose.drawback_odds(drawback) > 1 > prose.drawback_odds(praise)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("which is comfier, and safer?", ["comfy", "safe"]),
        ("the thinnest or the most durable", ["thin", "durable"]),
        ("which has a charger or a cooler?", []),
        ("哪个更保暖", ["保暖"]),
        ("哪款比较好", ["good"]),
        ("比较一下最后两个", []),
    ],
)
def test_comparatives_are_found_in_their_plain_form(question, words):
    assert comparatives_in(question) == words


@pytest.mark.parametrize(
    ("question", "asked"),
    [
        ("which is heavier?", {"weight": "more"}),
        ("which has the bigger battery?", {"battery": "more"}),
        ("哪个更轻，续航呢", {"weight": "less", "battery": "more"}),
        ("what's the difference?", {}),
    ],
)
def test_the_scale_and_its_end_are_read_from_a_question(question, asked):
    assert {scale.name: scale.end for scale in scales_asked(question)} == asked
