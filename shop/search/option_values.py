"""Which of a product's option values a filter means, so that a page can preselect them."""

from collections.abc import Iterable

from pydantic import BaseModel, Field

from shop.search.conditions import option_name, option_tags
from shop.search.filters import MOST_WORDS
from shop.text.atoms import key_of
from shop.text.glossary import glossary
from shop.text.safe import Text


class OptionFilter(BaseModel):
    name: Text
    values: list[Text] = Field(max_length=MOST_WORDS, description="Any one of these will do")
    excluded: bool = False


def fitting_values(
    options: dict[str, list[str]], filters: Iterable[OptionFilter]
) -> dict[str, list[str]]:
    """The values, as the product spells them. An option that no filter matches is left out."""
    fitting: dict[str, list[str]] = {}
    for wanted in filters:
        for name, values in options.items():
            if option_name(name) == option_name(wanted.name) and (
                kept := _closest_values(wanted, fitting.get(name, values))
            ):
                fitting[name] = kept
    return fitting


def _closest_values(wanted: OptionFilter, values: list[str]) -> list[str]:
    """The closest that there are: Blue before Dark Blue, and that before Navy."""

    def tagged(*, covered: bool) -> list[str]:
        words = (w for v in wanted.values for w in (v, *glossary().wordings(v, covered=covered)))
        tags = {f"{option_name(wanted.name)}={key_of(word)}" for word in words}
        return [value for value in values if tags.intersection(option_tags({wanted.name: value}))]

    if wanted.excluded:
        unwanted = tagged(covered=True)
        return [value for value in values if value not in unwanted]
    keys = set(map(key_of, wanted.values))
    exact = [value for value in values if key_of(value) in keys]
    return exact or tagged(covered=False) or tagged(covered=True)
