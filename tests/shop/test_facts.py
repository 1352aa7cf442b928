import pytest

from shop.catalog.records import Listing
from shop.search.boilerplate import BoilerplateCounter, fingerprint
from shop.search.measures import measures_of
from shop.text.facts.reading import facts_in


def values_in(description):
    return {fact.name: fact.value for fact in facts_in(description).values()}


@pytest.mark.parametrize(
    ("description", "facts"),
    [
        ("So soft. • 90% Modal, 10% Silk.", {"material": "90% Modal, 10% Silk"}),
        ("Lining: 100% silk. Shell: 100% wool.", {"material": "100% wool"}),
        ("Cotton 60% / Linen 40%", {"material": "Cotton 60% / Linen 40%"}),
        ("It is crafted from solid oak and brass.", {"material": "oak, brass"}),
        ("It weighs just under 1.2 kg.", {"weight": "under 1.2 kg"}),
        ("NET WEIGHT: 2 lbs, 8 oz.", {"weight": "2 lbs, 8 oz"}),
        ('H 20" x W 14" x D 12".', {"dimensions": 'H 20" x W 14" x D 12"'}),
        ("Each drop is 4 cm long and 9 mm wide.", {"length": "4 cm", "width": "9 mm"}),
        ("A roomy 28-litre pack.", {"capacity": "28-litre"}),
        ("Charges in 2 hours, for up to 30 hours of play.", {"battery life": "up to 30 hours"}),
        ("Do not machine wash. Made in Peru.", {"care": "Do not machine wash", "origin": "Peru"}),
        ("Comes with a two-year warranty.", {"warranty": "two-year warranty"}),
        ("SHAPE: Twin\nCore: 700g poplar", {"Shape": "Twin", "Core": "700g poplar"}),
        ("面料：棉95% 氨纶5%；产地：浙江", {"material": "棉95% 氨纶5%", "origin": "浙江"}),
        ("整机仅重1.2公斤，续航长达18小时。", {"weight": "1.2公斤", "battery life": "长达18小时"}),
        ("容量500毫升，不可用洗碗机。", {"capacity": "500毫升", "care": "不可用洗碗机"}),
        ("尺寸约30×20×10厘米。", {"dimensions": "30×20×10厘米"}),
    ],
)
def test_facts_are_read_with_their_sentences(description, facts):
    assert facts.items() <= values_in(description).items()
    assert all(fact.sentence in description for fact in facts_in(description).values())


@pytest.mark.parametrize(
    "description",
    [
        "Maximum user weight 120 kg.",
        "For dogs weighing 10 kg or more.",
        "Fabric weight 180 g/m².",
        "Add 50 ml to a bucket of water.",
        "The battery recharges in 3 hours.",
        "Fits laptops up to 35 x 24 cm.",
        "2 x 30mm struts",
        "A tough 3L membrane.",
        "100% satisfaction, or your money back.",
        "Crafted in Italian style.",
        "Note: colours may vary. See https://example.com",
        "最大承重150公斤。",
    ],
)
def test_a_figure_about_something_else_is_no_fact(description):
    assert values_in(description) == {}


def measures(description, **attributes):
    return measures_of(
        Listing(id="1", title="Stool", description=description, attributes=attributes)
    )


def test_facts_become_measures():
    found = measures("Weighs 2 lbs, 8 oz. Bears 900 g. 70% merino, 20% cashmere, 10% Lycra.")
    assert found["mass"] == found["mass:weight"] == [1134]
    assert (found["share:wool"], found["share:spandex"]) == ([90], [10])


def test_an_attribute_overrules_the_description():
    assert measures("Weighs 2 kg.", Weight="3 kg")["mass:weight"] == [3000]
    assert measures("", material="Organic cotton")["share:cotton"] == [100]
    assert "share:cotton" not in measures("", material="Cotton blend")
    assert measures("60% cotton, 40% linen.", material="Cotton")["share:cotton"] == [60]


def test_a_sentence_of_many_listings_is_boilerplate():
    counter = BoilerplateCounter()
    for number in range(20):
        counter.add([f"Model {number // 2}. Free returns." if number < 6 else "", "", ""])
    assert counter.fingerprints() == {fingerprint("Free returns.")}
