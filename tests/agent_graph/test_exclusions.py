"""How exclusions are read. None of these messages is among the training examples."""

import pytest

from agent_graph.acts import Ask, Remember, Search
from agent_graph.situation import Situation
from shop.search.vocabulary import Vocabulary
from tests.reading import acts_of


def read(message, subject="nothing"):
    return acts_of(message, Situation(Vocabulary(), subject))


def remembered(acts):
    return [(p.kind, p.value) for a in acts if isinstance(a, Remember) for p in a.preferences]


def criteria(acts, *, excluded):
    searches = (act for act in acts if isinstance(act, Search))
    return [c.label for act in searches for c in act.criteria if c.excluded == excluded]


@pytest.mark.parametrize(
    ("message", "kept", "wanted"),
    [
        (
            "nuts give me hives so be careful. need a moisturizer",
            ("allergy", "nuts"),
            ["moisturizer"],
        ),
        ("I react badly to almond oil", ("allergy", "almond oil"), []),
        ("can't do coconut, throat gets scratchy", ("allergy", "coconut"), []),
        ("I'm coeliac", ("diet", "gluten"), []),
        (
            "my wife and I are both vegan, any chocolate?",
            ("diet", "animal products"),
            ["chocolate"],
        ),
        ("我一吃坚果就浑身起包，想买点巧克力", ("allergy", "坚果"), ["巧克力"]),
    ],
)
def test_a_reaction_or_a_diet_is_remembered_and_not_searched_for(message, kept, wanted):
    acts = read(message)
    assert remembered(acts) == [kept]
    assert criteria(acts, excluded=False) == wanted


@pytest.mark.parametrize(
    ("message", "ruled_out"),
    [
        ("silicone-free conditioner", ["silicone"]),
        ("vegan cookies", ["animal products"]),
        ("I'm 20 weeks pregnant and want a moisturizer", ["retinoids"]),
        ("I love hazelnuts, any chocolate?", []),
        ("a vegan leather bag", []),
    ],
)
def test_a_wish_holds_for_the_search_alone(message, ruled_out):
    acts = read(message)
    assert (criteria(acts, excluded=True), remembered(acts)) == (ruled_out, [])


def test_a_size_beside_an_allergy_is_a_size():
    assert remembered(read("I'm allergic to eggs and I wear L")) == [
        ("allergy", "eggs"),
        ("size", "L"),
    ]


@pytest.mark.parametrize(
    ("message", "names"),
    [("does the second one contain soy?", ["soy"]), ("can I use the second one with retinol?", [])],
)
def test_a_question_on_contents_is_told_from_one_on_use(message, names):
    [question] = read(message, "list")
    assert isinstance(question, Ask)
    assert [criterion.values[0] for criterion in question.ingredients] == names


def test_which_asks_of_the_whole_list_and_that_of_one_product():
    [of_all], [of_one] = (
        read("which of these are vegan?", "list"),
        read("is that vegan?", "product"),
    )
    assert [reference.how_many for reference in of_all.products] == ["all"]
    assert all(reference.how_many == "one" for reference in of_one.products)


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("I never eat anything that had eyes. soup?", [("diet", "meat or fish")]),
        ("that protein in bread makes me so ill, any cookies?", [("diet", "gluten")]),
        ("I'm GF and DF, cookies?", [("diet", "gluten"), ("diet", "dairy")]),
        ("chocolate for my gf", []),
        ("my face is so dry, any moisturizer?", []),
        ("pecans, almonds, walnuts all give me hives", [("allergy", "tree nuts")]),
        ("jump ropes without latex please. im allergic", [("allergy", "latex")]),
        ("a sweater for my husband, wool makes him itch", []),
    ],
)
def test_what_is_only_described_or_hinted_at_is_remembered_as_its_family(message, kept):
    assert sorted(remembered(read(message))) == sorted(kept)


def test_an_ingredient_is_ruled_out_of_every_search_in_its_message():
    searches = read("find me a lip balm without honey, and also show me some granola")
    assert [criteria([search], excluded=True) for search in searches] == [["honey"], ["honey"]]


def test_what_is_only_allowed_is_not_searched_for():
    acts = read("I'm allergic to eggs, almonds are fine. any granola?")
    assert criteria(acts, excluded=False) == ["granola"]
