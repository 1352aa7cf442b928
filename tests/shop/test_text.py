import pytest

from shop.text import glossary
from shop.text.atoms import key_of
from shop.text.plurals import plural_of
from shop.text.words import words_of


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Hoodies", "hoodie"),
        ("watches", "watch"),
        ("scarves", "scarf"),
        ("knives", "knife"),
        ("shoes", "shoe"),
        ("dresses", "dress"),
        ("lenses", "lens"),
        ("T-Shirts", "t shirt"),
        ("Men's", "men"),
        ("ＸＬ", "xl"),
        ("Lumière™", "lumiere"),
        ("耳機", "耳机"),
    ],
)
def test_spellings_share_a_key(first, second):
    assert key_of(first) == key_of(second)


@pytest.mark.parametrize(("first", "second"), [("dressing", "dress"), ("shorts", "short")])
def test_different_things_do_not(first, second):
    assert key_of(first) != key_of(second)


@pytest.mark.parametrize(
    ("text", "absent"),
    [
        ("An alcohol-free gel", ["alcohol"]),
        ("Free from parabens, sulfates and dyes", ["parabens", "sulfates", "dyes"]),
        ("No added sugar or palm oil", ["sugar", "palm", "oil"]),
        ("No dairy, peanuts on top", ["dairy"]),
        ("No sugar and real peanuts", ["sugar"]),
        ("A no-iron shirt", ["iron"]),
        ("With almonds free delivery", []),
        ("不含酒精、香精的防晒霜", ["酒精", "香精"]),
        ("无酒精防晒霜", ["酒精"]),
        ("无线耳机", []),
    ],
)
def test_what_a_listing_says_is_absent(text, absent):
    assert [word.text for word in words_of(text) if word.is_negated] == absent


@pytest.mark.parametrize(("known", "unknown"), [("color", "colour"), ("joiner", "joinr")])
def test_a_glossary_with_an_unknown_role_is_refused(known, unknown, tmp_path):
    text = (glossary.FOLDER / "zh.yaml").read_text("utf-8").replace(f"{known}:", f"{unknown}:")
    (path := tmp_path / "xx.yaml").write_text(text, "utf-8")
    with pytest.raises(ValueError, match=f"unknown roles: {unknown}$"):
        glossary.read_glossary_file(path)


@pytest.mark.parametrize(
    ("name", "plural"),
    [("t-shirt", "t-shirts"), ("skin-care", "skin-care"), ("chef's knife", "chef's knives")],
)
def test_plurals_of_goods(name, plural):
    assert plural_of(name) == plural
