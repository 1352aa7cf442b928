"""Links words to the products that the shopper has seen: "the water gel", "the 29 one"."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from math import ceil, floor
from operator import itemgetter

from agent_graph.situation import Seen
from agent_graph.understanding.slots.choices import option_at
from agent_graph.understanding.slots.counting import LONGEST_LIST
from agent_graph.understanding.slots.spans import LAST_PLACE, Span, text_of
from shop.catalog.products import Product
from shop.search.passages import says
from shop.text.atoms import Shape, key_of
from shop.text.ingredients.families import ingredient_called
from shop.text.spans import Name, any_has, at

LONGEST_MENTION = 8  # spans
LONGEST_TO_LINK = 100  # spans
SHORTEST_STEM = 6  # letters, for "Ethiopian" to be "Ethiopia"

_Link = tuple[Span, int]  # with the number of spans that it stands for


def with_mentions(spans: Sequence[Span], seen: Seen) -> list[Span]:
    """Makes one span of each mention, as if its title or option had been typed in full."""
    # Beside an allergy, "the almond oil" is an ingredient, whatever is called so.
    if not seen or len(spans) > LONGEST_TO_LINK or any_has(spans, "allergic"):
        return list(spans)
    linked, index = [], 0
    while index < len(spans):
        found = (find(spans, index, group) for group in seen for find in _FINDERS)
        links = (link for link in found if link and not _describes(link[0], seen[0]))
        span, length = max(links, key=itemgetter(1), default=(spans[index], 1))
        linked.append(span)
        index += length
    return linked


def _describes(mention: Span, nearest: Sequence[Product]) -> bool:
    """Whether it is about the one product at hand, as "the USB-C" is if that has such a port."""
    owners = [name.owner for name in mention.named("title")]
    if len(nearest) != 1 or not owners or nearest[0].id in owners:
        return False
    values = (value for values in nearest[0].attributes.values() for value in values)
    return says(" | ".join([nearest[0].description, *values]), [mention.text])


def _by_title(spans: Sequence[Span], index: int, products: Sequence[Product]) -> _Link | None:
    runs = {p.id: _run(spans, index, [p.title, *p.titles.values()]) for p in products}
    run = max(runs.values(), key=len)
    named = [product for product in products if runs[product.id] == run]
    # "The peanut one" may be what must be avoided, so the ingredient stays in sight.
    if not any(map(_tells_apart, run)) or ingredient_called(text_of(run)):
        return None
    kind = at(spans, index + len(run))
    if kind.is_kind and all(says(" | ".join(p.categories), [kind.text]) for p in named):
        run = [*run, kind]  # a title may not say what the product is
    before, after = at(spans, index - 1), spans[index + len(run) :]
    is_definite = before.has("the") or (before.has("it", "counter") and run[-1].is_kind)
    leads = key_of(named[0].title).split()[0] == run[0].key
    is_a_name = leads and not (run[0].concepts or ingredient_called(run[0].text))
    # One word will do if it tells this product from the others on show: "the cast iron".
    is_enough = len(run) > 1 or (len(named) == 1 < len(products) and not at(after, 0).is_content)
    is_a_thing = is_enough and not run[-1].concept("feature", "quality", "property")
    is_a_thing &= not ingredient_called(run[-1].text)
    if _picks_one(before, after) or (
        not at(after, 0).is_kind
        and (
            (is_a_name and (run[0].is_capitalised or not run[0].is_everyday))
            or (is_definite and (is_a_name or is_a_thing))
        )
    ):
        return _title(run, named, parts=run), len(run)
    return None


def _by_price(spans: Sequence[Span], index: int, products: Sequence[Product]) -> _Link | None:
    run = list(takewhile(_is_in_a_price, spans[index : index + 3]))
    amount = next((span.number for span in run if span.number is not None), 0)
    if amount <= LAST_PLACE or not _picks_one(at(spans, index - 1), spans[index + len(run) :]):
        return None
    prices = [(product, product.price.amount) for product in products if product.price]
    exact = [product for product, price in prices if price == amount]
    named = exact or [p for p, price in prices if amount in (floor(price), ceil(price))]
    if not named:
        return None
    word = Span(key := key_of(named[0].title), key, "word", in_facts=True, in_title=True)
    return _title(run, named, parts=[word]), len(run)


def _by_option(spans: Sequence[Span], index: int, products: Sequence[Product]) -> _Link | None:
    """Several words of one value ("gold chrome"), or a figure that only picks one (43的)."""
    options = {(n, v) for p in products for n, values in p.options.items() for v in values}
    span, before, after = spans[index], at(spans, index - 1), at(spans, index + 1)
    is_picked = after.has("of_modifier") or (before.has("the") and not after.is_content)
    if is_picked and (span.number or 0) > LONGEST_LIST and not after.unit:
        is_a_size = any(span.text == value.rstrip("cm ") for _, value in options)
        return (Span(span.text, span.key, "word", {"size": span.text}), 1) if is_a_size else None
    runs = {option: _run(spans, index, option[1:]) for option in options}
    run = max(runs.values(), key=len, default=[])
    match [option for option in options if runs[option] == run]:
        case [(name, value)] if sum(word.is_content for word in run) > 1:
            text = text_of(run)
            return Span(text, key_of(text), "word", names=[Name("option", value, name)]), len(run)
    return None


_FINDERS: list[Callable[[Sequence[Span], int, Sequence[Product]], _Link | None]] = [
    _by_option,
    _by_title,
    _by_price,
]


def _run(spans: Sequence[Span], index: int, names: Sequence[str]) -> list[Span]:
    """The spans from `index` on that are all in one of the names, up to the last real word."""
    keys = [f" {key_of(name)} " for name in names]
    run = list(takewhile(lambda s: _is_in(s, keys), spans[index : index + LONGEST_MENTION]))
    while run and not (run[-1].is_content or run[-1].concepts or run[-1].shape == "number"):
        run.pop()
    return run if run and run[0].shape != "mark" and not run[0].has("the", "and", "a") else []


def _is_in(span: Span, keys: Sequence[str]) -> bool:
    stems = (span.key[:end] for end in range(SHORTEST_STEM, len(span.key)) if span.shape == "word")
    words = [f" {word} " for word in (span.key, *stems)]
    is_known = span.parts or span.text == ","
    return not is_known and (span.text == "/" or any(w in key for w in words for key in keys))


def _tells_apart(span: Span) -> bool:
    """A kind or a colour describes a product, and a reference can be read from it as it is."""
    is_word = span.is_content and not span.is_stray
    return (is_word and not (span.is_good or option_at(span))) or span.has("people")


def _is_in_a_price(span: Span) -> bool:
    return span.shape == "number" or span.has("currency")


def _picks_one(before: Span, after: Sequence[Span]) -> bool:
    """As the words around "the ... one" and "...的那个" do."""
    following = at(after, int(at(after, 0).has("of_modifier")))
    is_singular = following.has("one") and following.key == following.text
    return (before.has("the", "it") and is_singular) or (
        following.shape == "han" and following.has("it")
    )


def _title(run: Sequence[Span], products: Sequence[Product], parts: Sequence[Span]) -> Span:
    names = [Name("title", product.title, product.id) for product in products]
    text = text_of(run)
    shape: Shape = "han" if any(span.shape == "han" for span in run) else "word"
    return Span(text, key_of(text), shape, names=names, parts=parts, in_title=True)
