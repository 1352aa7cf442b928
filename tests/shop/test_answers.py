import pytest

from shop.answers.scorer import ANSWERS, AnswerScorer
from shop.infra.settings import Settings

ENGLISH = ["It comes in a gift box.", "The battery lasts for 30 hours.", "Wash it by hand."]
CHINESE = ["附赠礼盒包装。", "电池续航可达30小时。", "请用手洗。"]


@pytest.mark.parametrize("text_model", ["auto", "off"])
@pytest.mark.parametrize(
    ("question", "unanswered", "passages"),
    [
        ("how long does the battery last?", "who designed it?", ENGLISH),
        ("电池续航多久？", "设计师是谁？", ENGLISH),
        ("电池续航多久？", "设计师是谁？", CHINESE),
    ],
)
async def test_only_an_answer_scores_high(encoders, text_model, question, unanswered, passages):
    scorer = AnswerScorer(Settings(text_model=text_model))
    best, second, _ = await scorer.rank(question, passages)
    assert best.index == 1
    assert best.score > ANSWERS > second.score
    assert (await scorer.rank(unanswered, passages))[0].score < ANSWERS
    assert await scorer.rank(question, []) == []
