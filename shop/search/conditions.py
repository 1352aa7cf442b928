"""Hard conditions on products, and the SQL that tests them."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from shop.catalog.prices import FORMER_PRICE, PRICE_NOW
from shop.search.tags import Place, any_phrase
from shop.text.atoms import key_of
from shop.text.glossary import glossary

ADDED_ON = "(p.listing ->> 'added_on')"  # an ISO date, which sorts as text
OPTION_ALIASES = {"colour": "color", "颜 色": "color", "尺 码": "size", "尺 寸": "size"}


def option_name(name: str) -> str:
    key = key_of(name)
    return OPTION_ALIASES.get(key, key)


def option_tags(options: dict[str, str]) -> list[str]:
    """A variant's options as filter tags. "Dark Blue" is also blue; "X Large" is not large."""
    tags = []
    for raw_name, value in options.items():
        name, key = option_name(raw_name), key_of(value)
        colors = [word for word in key.split() if glossary().concept(word, "color")]
        tags += [name, *(f"{name}={part}" for part in {key, *colors})]
    return sorted(tags)


class Where:
    """A predicate over `products p`. Values travel as parameters, never as SQL."""

    def __init__(self, conditions: Iterable["Condition"]) -> None:
        self.parameters: dict[str, Any] = {}
        self.on_product = ["NOT p.retired"]
        # All of these must hold for one and the same variant `v`.
        self.on_variant: list[str] = []
        self.on_variant_if_any: list[str] = []
        for condition in conditions:
            condition.add_to(self)

    def bind(self, value: Any) -> str:
        name = f"w{len(self.parameters)}"
        self.parameters[name] = value
        return f"%({name})s"

    def mentions(self, phrases: Iterable[str], places: Sequence[Place]) -> str:
        query = any_phrase(tuple(phrases), tuple(places))
        return f"p.tags @@ {self.bind(query)}::tsquery" if query else "false"

    @property
    def sql(self) -> str:
        tests = self.on_product
        if self.on_variant or len(self.on_variant_if_any) > 1:
            same = " AND ".join(["NOT v.retired", *self.on_variant, *self.on_variant_if_any])
            tests = [*tests, f"EXISTS (SELECT FROM variants v WHERE v.product = p.key AND {same})"]
        return " AND ".join(tests)


class Mentions(BaseModel):
    """One of the phrases occurs in one of the places; or, if negated, none does."""

    test: Literal["mentions"] = "mentions"
    phrases: list[str]
    places: list[Place] = [Place.FACTS, Place.PROSE]
    negated: bool = False

    def add_to(self, where: Where) -> None:
        test = where.mentions(self.phrases, self.places)
        where.on_product.append(f"NOT {test}" if self.negated else test)


class Suits(BaseModel):
    """Meant for this audience, or at least not for one of the others."""

    test: Literal["suits"] = "suits"
    audience: list[str]
    others: list[str]

    def add_to(self, where: Where) -> None:
        wanted = where.mentions(self.audience, [Place.FACTS])
        where.on_product.append(f"({wanted} OR NOT {where.mentions(self.others, [Place.FACTS])})")


class HasValue(BaseModel):
    """The listing states one of the values. Its description counts if it lacks the attribute."""

    test: Literal["value"] = "value"
    name: str
    values: list[str]

    def add_to(self, where: Where) -> None:
        stated, described = (where.mentions(self.values, [p]) for p in (Place.FACTS, Place.PROSE))
        has_attribute = where.mentions([self.name], [Place.ATTRIBUTE_NAME])
        where.on_product.append(f"({stated} OR ({described} AND NOT {has_attribute}))")


class HasOption(BaseModel):
    """A variant has one of these values; or, negated, has another.

    A product without the option is judged by its text in `otherwise`, or passes if that is None.
    """

    test: Literal["option"] = "option"
    name: str
    values: list[str]
    otherwise: list[Place] | None = []
    negated: bool = False

    def add_to(self, where: Where) -> None:
        name = option_name(self.name)
        tags = [f"{name}={key_of(value)}" for value in self.values]
        polarity = "NOT " if self.negated else ""
        fallback = "true"
        if self.otherwise is not None:
            fallback = polarity + where.mentions(self.values, self.otherwise)
        where.on_variant.append(
            f"CASE WHEN {where.bind(name)} = ANY(v.option_tags) THEN {polarity}v.option_tags && "
            f"{where.bind(tags)}::text[] ELSE {fallback} END"
        )


class ComesIn(BaseModel):
    """It has this option, with any value."""

    test: Literal["comes_in"] = "comes_in"
    name: str

    def add_to(self, where: Where) -> None:
        where.on_variant.append(f"{where.bind(option_name(self.name))} = ANY(v.option_tags)")


class PriceBetween(BaseModel):
    test: Literal["price"] = "price"
    minimum: Decimal | None = None
    maximum: Decimal | None = None

    def add_to(self, where: Where) -> None:
        if self.minimum is not None:
            where.on_product.append(f"p.price >= {where.bind(round(self.minimum, 6))}")
        if self.maximum is not None:
            maximum = where.bind(round(self.maximum, 6))
            where.on_product.append(f"p.price <= {maximum}")
            where.on_variant_if_any.append(f"{PRICE_NOW} <= {maximum}")


class RatedAtLeast(BaseModel):
    test: Literal["rating"] = "rating"
    stars: float

    def add_to(self, where: Where) -> None:
        where.on_product.append(f"p.rating >= {where.bind(round(self.stars, 2))}::real")


class Measures(BaseModel):
    """The listing states an amount within the bounds, under one of these `measures_of` keys."""

    test: Literal["measure"] = "measure"
    names: list[str]
    minimum: float = 0
    maximum: float = 1e30

    def add_to(self, where: Where) -> None:
        where.on_product.append(
            f"EXISTS (SELECT FROM unnest({where.bind(self.names)}::text[]) name, "
            "jsonb_array_elements(p.measures -> name) amount WHERE amount::float8 BETWEEN "
            f"{where.bind(self.minimum)} AND {where.bind(self.maximum)})"
        )


class InStock(BaseModel):
    test: Literal["in_stock"] = "in_stock"

    def add_to(self, where: Where) -> None:
        where.on_product.append("p.in_stock")
        where.on_variant_if_any.append("v.stock IS DISTINCT FROM 0")


class Reduced(BaseModel):
    test: Literal["reduced"] = "reduced"

    def add_to(self, where: Where) -> None:
        # The first test is the one that has an index.
        where.on_variant.append("coalesce(v.former_price, v.sale_price) IS NOT NULL")
        where.on_variant.append(f"{FORMER_PRICE} IS NOT NULL")


class AddedLately(BaseModel):
    """Within so many days before the shop's latest addition, or with None, on any known date."""

    test: Literal["added"] = "added"
    days: int | None = None

    def add_to(self, where: Where) -> None:
        latest = f"SELECT max({ADDED_ON})::date FROM products p WHERE NOT retired"
        since = f"to_char(({latest}) - {self.days}, 'YYYY-MM-DD')" if self.days else "''"
        where.on_product.append(f"{ADDED_ON} >= {since}")


class AnyOf(BaseModel):
    test: Literal["any"] = "any"
    tests: list[Mentions | Reduced | AddedLately]

    def add_to(self, where: Where) -> None:
        alternatives = []
        for test in self.tests:
            inner = Where([])
            inner.parameters = where.parameters
            test.add_to(inner)
            alternatives.append(f"({inner.sql})")
        where.on_product.append(f"({' OR '.join(alternatives)})")


class Among(BaseModel):
    test: Literal["among"] = "among"
    product_ids: list[str]
    negated: bool = False

    def add_to(self, where: Where) -> None:
        comparison = "<> ALL" if self.negated else "= ANY"
        where.on_product.append(f"p.id {comparison}({where.bind(self.product_ids)}::text[])")


Condition = Annotated[
    Mentions
    | Suits
    | HasValue
    | HasOption
    | ComesIn
    | PriceBetween
    | RatedAtLeast
    | Measures
    | InStock
    | Reduced
    | AddedLately
    | AnyOf
    | Among,
    Field(discriminator="test"),
]
