import json
from pathlib import Path

import pytest
import yaml

from shop.catalog.products import Product, Variant, options_of
from shop.recommend.avoidance import Avoided, conflicts, is_suitable
from shop.recommend.ingredient_check import check
from shop.recommend.labels import label_of

EVALS = Path(__file__).parents[2] / "evals" / "exclusions"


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
    return [conflict.finding.mention for conflict in conflicts(of, [Avoided(avoided)])]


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
        ("坚果", "每袋含开心果仁", "pistachio"),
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
    assert not any(mentions(avoided, product(description=text)))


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


def verdict(avoided, category="Food/Snacks", title="Bar", ingredients=None, **more):
    attributes = {"ingredients": [ingredients]} if ingredients else more.pop("attributes", {})
    listing = product(title, categories=[category], attributes=attributes, **more)
    return check(label_of(listing), avoided).verdict


@pytest.mark.parametrize(
    ("avoided", "description", "expected"),
    [
        ("nuts", "Contains almonds.", "contains"),
        ("nuts", "May contain almonds.", "may_contain"),
        ("peanuts", "Made in a factory that handles nuts.", "may_contain"),
        ("nuts", "Made on a line that handles no milk or nuts.", "absent"),
        ("nuts", "Tastes of toasted hazelnut.", "absent"),
        ("milk", "Best with milk.", "absent"),
        ("gluten", "", "doubtful"),
        ("gluten", "Certified gluten-free.", "absent"),
        ("milk", "本品可能含有牛奶。", "may_contain"),
    ],
)
def test_beside_a_list_only_a_declaration_counts(avoided, description, expected):
    assert verdict(avoided, ingredients="Oats, cocoa butter", description=description) == expected


@pytest.mark.parametrize(
    ("listing", "expected"),
    [
        ({}, "unknown"),
        ({"ingredients": "No Info"}, "unknown"),
        ({"ingredients": "Visit the Orvelle boutique"}, "unknown"),
        ({"attributes": {"key ingredients": ["Dates, figs, cocoa"]}}, "unknown"),
        ({"description": "Peanut-free."}, "unknown"),
        ({"description": "Nut-free."}, "claimed"),
        ({"description": "Soft. Ingredients: dates, figs."}, "absent"),
        ({"ingredients": "Dates, pecans", "description": "Nut-free."}, "contains"),
        ({"category": "Sale", "title": "Rose Hand Cream, 50 ml"}, "unknown"),
        ({"category": "Gifts", "title": "Cashew Gift Bag"}, "contains"),
        ({"category": "Food/Fruit", "title": "Apricots"}, "absent"),
        ({"category": "Coffee", "title": "Walnut Coffee Grinder"}, "absent"),
        ({"category": "Furniture", "title": "Walnut Coffee Table"}, "absent"),
    ],
)
def test_only_what_should_have_a_list_is_unknown_without_one(listing, expected):
    assert verdict("nuts", **listing) == expected


def test_every_family_is_found_in_the_products_that_have_it():
    contents = yaml.safe_load((EVALS / "contents.yaml").read_text("utf-8"))
    families = {name for names in contents.values() for name in names or []}
    for line in (EVALS / "products.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        fields = {
            name: row[name] for name in ("description", "categories", "attributes") if name in row
        }
        label, has = label_of(product(row["title"], **fields)), contents[row["id"]]
        assert label.has_list == (has is not None), row["id"]
        for family in families if label.has_list else ():
            found = check(label, "meat or fish" if family == "meat" else family)
            assert (found.verdict != "absent") == (family in has), (row["id"], family)


def test_a_placeholder_is_no_list_whatever_follows_it():
    text = "Ingredients: see packaging. Great for breakfast, lunch, hikes, school, work, travel."
    assert not label_of(product("Granola", description=text)).has_list


@pytest.mark.parametrize(
    ("avoided", "listing", "expected"),
    [
        ("nuts", {"ingredients": "All natural"}, "unknown"),
        ("nuts", {"ingredients": "100% organic ingredients"}, "unknown"),
        ("nuts", {"ingredients": "Organic dates"}, "absent"),
        ("nuts", {"category": "Gifts", "title": "Zorbles", "description": "Crunchy."}, "unknown"),
        ("nuts", {"category": "Gifts", "title": "Zorbles", "description": "They spin."}, "absent"),
        ("latex", {"category": "Gear", "attributes": {"material": ["Rubber"]}}, "doubtful"),
        ("latex", {"category": "Gear", "description": "Latex-free rubber."}, "absent"),
    ],
)
def test_a_vague_listing_does_not_pass(avoided, listing, expected):
    assert verdict(avoided, **listing) == expected


@pytest.mark.parametrize(
    ("avoided", "question", "answer", "expected"),
    [
        ("animal products", "Is it vegan?", "Yes, it is.", "claimed"),
        ("animal products", "Is it vegan?", "No, it contains honey.", "contains"),
        ("nuts", "Does it contain nuts?", "No.", "claimed"),
        ("nuts", "Does it contain nuts?", "No, but there may be traces.", "may_contain"),
        ("nuts", "Is it nut-free?", "No.", "contains"),
        ("nuts", "Is it safe with a nut allergy?", "No.", "unknown"),
        ("milk", "Can I have it with milk?", "Yes.", "unknown"),
    ],
)
def test_the_shops_own_answers_count(avoided, question, answer, expected):
    assert verdict(avoided, faq=[{"question": question, "answer": answer}]) == expected
