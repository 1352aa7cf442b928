import pytest

from shop.catalog.products import Product, Variant, options_of
from shop.recommend.avoidance import Avoided, conflicts, is_suitable


def product(title="Bar", variants=(), **more):
    variants = list(variants) or [Variant(id="only", options={}, price=None, stock=None)]
    nothing = dict.fromkeys(["brand", "price", "image", "url", "rating"])
    empty = {name: [] for name in ("categories", "images", "reviews", "faq")}
    plain = {"description": "", "attributes": {}, "translations": {}, "titles": {}}
    return Product(
        **nothing | empty | plain | more,
        id="p",
        title=title,
        variants=variants,
        options=options_of(variants),
        price_varies=False,
        in_stock=True,
        review_count=0,
    )


def mentions(avoided, of):
    return [conflict.mention for conflict in conflicts(of, [Avoided(avoided)])]


@pytest.mark.parametrize(
    ("avoided", "text", "mention"),
    [
        ("nuts", "Maple Pecan Granola", "pecan"),
        ("nuts", "Topped with pistachios.", "pistachio"),
        ("nuts", "No Added Sugar Almond Butter", "almond"),
        ("nuts", "No-bake cashew bites", "cashew"),
        ("nuts", "Peanut-free, with walnuts.", "walnut"),
        ("nuts", "This is not nut-free.", "nut"),
        ("nuts", "花生酱饼干", "peanut"),
        ("坚果", "Baked with almonds.", "almond"),
        ("坚果", "每袋含开心果和核桃仁", "pistachio"),
        ("peanuts", "May contain traces of nuts.", "nut"),
        ("milk", "Made with whey.", "whey"),
        ("milk", "Contains dairy.", "dairy"),
        ("milk", "奶油夹心", "milk"),
        ("kiwi", "Dried kiwis", "kiwi"),
        ("palm oil", "Sugar, palm oil, salt", "palm oil"),
    ],
)
def test_a_mention_is_found_wherever_the_merchant_put_it(avoided, text, mention):
    translated = {"zh": {"title": "", "description": text}}
    places = {"title": text, "description": text, "translations": translated}
    for place, value in (places | {"attributes": {"ingredients": [text]}}).items():
        assert mentions(avoided, product(**{place: value})) == [mention], place


@pytest.mark.parametrize(
    ("avoided", "text"),
    [
        ("nuts", "Nut-free granola"),
        ("nuts", "With nutmeg, coconut and butternut squash. Full of nutrition."),
        ("nuts", "There are no oats or nuts in it."),
        ("nuts", "Free from tree nuts"),
        ("坚果", "不含坚果，椰子味"),
        ("peanuts", "Contains tree nuts."),
        ("milk", "氨基酸洗面奶"),
        ("wheat", "Toasted buckwheat"),
        ("walnuts", "A wooden tray"),
    ],
)
def test_a_denial_or_a_lookalike_is_no_mention(avoided, text):
    assert mentions(avoided, product(description=text)) == []


@pytest.mark.parametrize(
    ("name", "value", "found"),
    [
        ("Contains nuts", "Yes", ["nut"]),
        ("Contains nuts", "No", []),
        ("Nut-free", "Yes", []),
        ("Nut-free", "No", ["nut"]),
    ],
)
def test_a_yes_or_a_no_is_read_with_its_name(name, value, found):
    assert mentions("nuts", product(attributes={name: [value]})) == found


def test_an_option_condemns_only_its_own_variant():
    def bar(**stocks):
        return product(
            variants=[
                Variant(id=flavour, options={"flavour": flavour}, price=None, stock=stock)
                for flavour, stock in stocks.items()
            ]
        )

    nuts = [Avoided("nuts")]
    assert conflicts(bar(Hazelnut=1, Lemon=1), nuts, "Hazelnut")
    assert not conflicts(bar(Hazelnut=1, Lemon=1), nuts, "Lemon")
    assert is_suitable(bar(Hazelnut=1, Lemon=1), nuts)
    assert not is_suitable(bar(Hazelnut=1, Lemon=0), nuts)
