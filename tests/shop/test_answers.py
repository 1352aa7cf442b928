import pytest

from shop.answers.questions import asking_part, split_questions, subject_of
from shop.answers.scorer import ANSWERS, AnswerScorer, language_of, ranked
from shop.answers.verdicts import verdict_on
from shop.infra.settings import Settings
from shop.search.passages import Passage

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

    async def rank(asked, texts):
        return ranked(language_of(asked, texts), await scorer.signals(asked, texts))

    best, second, _ = await rank(question, passages)
    assert best.index == 1
    assert best.score > ANSWERS > second.score
    assert (await rank(unanswered, passages))[0].score < ANSWERS
    assert await rank(question, []) == []


def attribute(name, text):
    return Passage(source="attribute", name=name, text=text)


LISTING = [
    attribute("waterproof", "No"),
    attribute("machine_washable", "Yes"),
    attribute("Oily", "1"),
    attribute("material", "Wool, Glass, Faux leather"),
    attribute("skin type", "Dry"),
    attribute("free from", "Latex"),
    Passage(source="description", text="It has no hood. There are no pockets on the left."),
    Passage(source="description", text="Wear it under a windproof shell."),
    Passage(source="faq", name="Is it lined?", text="Yes, in silk."),
    Passage(source="faq", name="Can I use it with a belt?", text="Yes."),
    Passage(source="faq", name="Is it reversible?", text="No idea."),
    Passage(source="review", text="It has no zip."),
]


@pytest.mark.parametrize(
    ("question", "is_yes"),
    [
        ("is this jacket waterproof?", False),
        ("防不防水", False),
        ("can I machine wash it", True),
        ("is it good for oily skin?", True),
        ("is it ok for dry skin", True),
        ("is it made of wool?", True),
        ("is it lined", True),
        ("does it have a hood?", False),
        *(
            (question, None)
            for question in (
                "is it oily?",
                "is it dry?",
                "is it leather?",
                "is it all wool?",
                "is it wool or cotton?",
                "can I put glass in it?",
                "isn't it waterproof?",
                "why is it machine washable?",
                "do I have to machine wash it?",
                "is it machine washable and lined?",
                "does it have latex?",
                "does it have pockets?",
                "is it windproof?",
                "does it come with a belt?",
                "is it reversible?",
                "does it have a zip?",
            )
        ),
    ],
)
def test_a_yes_or_a_no_is_given_only_where_the_listing_settles_it(question, is_yes):
    verdict = verdict_on(question, "Harbor Jacket", LISTING)
    assert (verdict and verdict.is_yes) == is_yes


@pytest.mark.parametrize(
    "questions",
    [
        ["is it lined?", "how heavy is it?"],
        ["is it lined", "can I wash it"],
        ["防水吗，", "多重"],
        ["能用多久", "保修几年"],
        ["is it warm and waterproof?"],
        ["I cycle a lot, is it breathable?"],
        ["is it wool? or cotton?"],
        ["hello? is it wool?"],
    ],
)
def test_a_message_is_cut_into_its_questions(questions):
    joint = " and " if questions[0] == "is it lined" else " "
    assert split_questions(joint.join(questions)) == questions


@pytest.mark.parametrize(
    ("message", "subject"),
    [
        ("I'll ask my sister. Is it dishwasher safe?", "dishwasher safe"),
        ("does this jacket have a hood? I cycle a lot", "hood"),
        ("how long will the battery hold out?", "battery"),
        ("and can I leave it outside all night?", "Can I leave it outside all night?"),
        ("I have a Pixel. Will it work?", "I have a Pixel. Will it work?"),
        ("我家有猫，这个容易粘毛吗", "容易粘毛"),
    ],
)
def test_a_question_is_cut_down_to_what_it_asks(message, subject):
    assert subject_of(asking_part(message), "Harbor Jacket") == subject
