"""Products that were shown are called by a part of their name, their price or an option."""

import pytest

from agent_graph.understanding.slots.choices import option_at, size_at
from agent_graph.understanding.slots.mentions import with_mentions
from agent_graph.understanding.slots.tagger import spans_of
from shop.catalog.products import Product
from shop.infra.money import Money
from shop.search.vocabulary import Vocabulary


def product(id_, title, price, zh="", **options):
    price, titles = Money(amount=price, currency="USD"), {"zh": zh} if zh else {}
    fields = {"title": title, "titles": titles, "price": price, "options": options}
    return Product.model_construct(id=id_, categories=[], attributes={}, description="", **fields)


SHOWN = [
    product("corvo", "Corvo Waterproof Hiking Boots", "119.99", "防水登山鞋", size=["41", "44"]),
    product("kenya", "Bolivia Highland Filter Coffee", "17.00", "玻利维亚高山咖啡"),
    product("oil", "Almond Oil Body Lotion", "24.00"),
    product("visor", "Tundra Noise Cancelling Headphones", "85.00", color=["Slate/Copper Haze"]),
]
EARLIER = [product("old", "Corvo Canvas Sandals", "40.00")]


def linked(text):
    return with_mentions(spans_of(text, Vocabulary()), [SHOWN, EARLIER])


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("does corvo run small?", ["corvo"]),
        ("and the corvo canvas sandals?", ["old"]),
        ("she'd like the Bolivian one", ["kenya"]),
        ("is the highland filter any good?", ["kenya"]),
        ("give me the 85 one", ["visor"]),
        ("就要119块9那个", ["corvo"]),
        ("高山咖啡那个有多重", ["kenya"]),
        ("is it waterproof?", []),
        ("how good is the noise cancelling?", []),
        ("show me the waterproof ones", []),
        ("something under 85", []),
        ("I'm allergic to the almond oil", []),
    ],
)
def test_only_words_that_pick_a_product_are_linked_to_it(text, meant):
    assert [name.owner for span in linked(text) for name in span.named("title")] == meant


def test_part_of_an_options_value_is_that_value():
    choices = [choice.values for span in linked("in copper haze") if (choice := option_at(span))]
    assert choices == [["Slate/Copper Haze"]]


@pytest.mark.parametrize(("text", "size"), [("来一双44的", "44"), ("来一双50的", None)])
def test_a_figure_that_picks_a_size_on_show_is_a_size(text, size):
    spans = linked(text)
    assert next(filter(None, (size_at(spans, i) for i in range(len(spans)))), None) == size


def test_a_word_that_describes_the_product_at_hand_names_no_other():
    at_hand = product("mug", "Camp Mug", "9.00")
    at_hand.description = "It takes the highland filter."
    spans = spans_of("so that is the highland filter", Vocabulary())
    assert not any(span.parts for span in with_mentions(spans, [[at_hand], SHOWN]))
