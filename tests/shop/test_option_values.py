import pytest

from shop.search.option_values import OptionFilter, fitting_values

OPTIONS = {"Colour": ["Jet Black", "Blue", "Dark Blue", "Burgundy"], "Size": ["Large", "X Large"]}


@pytest.mark.parametrize(
    ("wanted", "fitting"),
    [
        ({"name": "color", "values": ["black"]}, {"Colour": ["Jet Black"]}),
        ({"name": "color", "values": ["黑色"]}, {"Colour": ["Jet Black"]}),
        ({"name": "color", "values": ["blue"]}, {"Colour": ["Blue"]}),
        ({"name": "color", "values": ["red"]}, {"Colour": ["Burgundy"]}),
        (
            {"name": "color", "values": ["blue"], "excluded": True},
            {"Colour": ["Jet Black", "Burgundy"]},
        ),
        ({"name": "color", "values": ["green"]}, {}),
        ({"name": "size", "values": ["large"]}, {"Size": ["Large"]}),
        ({"name": "flavor", "values": ["blue"]}, {}),
    ],
)
def test_a_filter_picks_the_closest_of_the_products_own_values(wanted, fitting):
    assert fitting_values(OPTIONS, [OptionFilter(**wanted)]) == fitting
