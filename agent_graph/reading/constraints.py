"""Turns the words of a request into criteria."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from agent_graph.language import languages
from agent_graph.reading.amounts import take_amounts
from agent_graph.reading.choices import names_size, option_at, size_choice, take_sizes
from agent_graph.reading.negation import ruled_out
from agent_graph.reading.spans import Span, any_has, at, without_titles
from shop.catalog.vocabulary import Vocabulary
from shop.search.criteria import Criterion
from shop.search.matching import MOST_CRITERIA
from shop.text.atoms import singular
from shop.text.dictionaries import english_glosses

WELL_RATED = Decimal(4)


@dataclass
class _Place:
    """A content word, and where it stands in the request."""

    span: Span
    before: Span
    after: Span
    phrase: int  # words of one noun phrase share a number
    is_aside: bool  # says what the thing is for, not what it is
    is_asked_for: bool  # in a phrase with a verb of wanting
    is_excluded: bool


def criteria_in(
    spans: Sequence[Span], vocabulary: Vocabulary, *, has_topic: bool = False
) -> list[Criterion]:
    amounts, rest = take_amounts(without_titles(spans), vocabulary.currency)
    excluded = ruled_out(rest)
    sizes = list(_sizes(rest, excluded))
    places = list(_places(take_sizes(rest)[1], excluded))
    heads = _heads(places, rest, vocabulary, has_topic)
    found = [_kind(heads)] if heads else []
    for place in places:
        if place not in heads and not _only_names_an_attribute(place, places):
            found += _word(place, is_modifier=any(place.phrase == h.phrase for h in heads))
    found += [*sizes, *amounts, *_from_grammar(rest)]
    return _join_alternatives(found)[:MOST_CRITERIA]


def _sizes(spans: Sequence[Span], excluded: set[Span]) -> Iterator[Criterion]:
    choices, rest = take_sizes(spans)
    taken = [i for i, s in enumerate(spans) if rest[i] is not s and (s.has("size") or s.number)]
    for choice, index in zip(choices, taken, strict=False):
        span, before = spans[index], at(spans, index - 1)
        # "A large bag" may only be a big one.
        is_adjective = span.has("also_a_noun") and not (before.has("in") or names_size(before))
        yield Criterion(
            facet="option",
            name="size",
            values=size_choice(choice.values[0]).values,
            excluded=span in excluded,
            strength="preferred" if is_adjective else "required",
            label=choice.values[0].upper(),
        )


def _places(spans: Sequence[Span], excluded: set[Span]) -> Iterator[_Place]:
    phrase, is_aside, is_asked_for = 0, False, False
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        if span.is_content or _is_model_number(span, before, after):
            yield _Place(span, before, after, phrase, is_aside, is_asked_for, span in excluded)
        elif span.has("want", "find", "take"):
            phrase, is_aside, is_asked_for = phrase + 1, False, True
        elif span.has("opens_an_aside"):
            is_aside |= before.is_content or before.has("anything", "one", "praise")
        elif span.has("stop", "then") or (span.text == "," and not before.concepts):
            phrase, is_aside, is_asked_for = phrase + 1, False, False
        elif before.is_kind and (span.text == "," or span.has("or", "and", "but", "in", "not")):
            phrase, is_aside = phrase + 1, is_aside and span.text != ","


def _is_model_number(span: Span, before: Span, after: Span) -> bool:
    """The 700 of "Hush 700", and the 4 of "4K"."""
    is_figure = span.number is not None and span.text[0].isdigit() and not span.has("position")
    return is_figure and (before.is_content or span.text[-1].isalpha()) and not after.has("counter")


def _heads(
    places: Sequence[_Place], spans: Sequence[Span], vocabulary: Vocabulary, has_topic: bool
) -> list[_Place]:
    """The nouns that name what is wanted: the last of a phrase, as in "laptop bag"."""
    open_places = [p for p in places if not (p.is_aside or p.is_excluded or _describes(p))]
    nouns = [p for p in open_places if p.span.is_kind]
    if not nouns and not any_has(spans, "anything"):
        nouns = [p for p in open_places if _may_be_a_noun(p, has_topic)]
    nouns = [p for p in nouns if p.is_asked_for] or nouns
    last_of_phrase = list({place.phrase: place for place in nouns}.values())
    heads = last_of_phrase[:1]
    for place in last_of_phrase[1:]:
        if heads[-1].after.has("or", "and") and place.phrase == heads[-1].phrase + 1:
            heads.append(place)
    if len(heads) == 1 and (noun := _noun_after(heads[0], open_places, vocabulary)):
        return [noun]
    return heads


def _noun_after(head: _Place, places: Sequence[_Place], vocabulary: Vocabulary) -> _Place | None:
    """A "yoga strap" is no yoga, where "Yoga" is a category and "strap" a title's last word."""
    following = next((place for place in places if place.before is head.span), None)
    if following and not head.span.concept("good") and _may_be_a_noun(following, has_topic=False):
        return following
    return None


def _describes(place: _Place) -> bool:
    """ "Sport ones" and 运动的 describe what was already named."""
    return place.after.has("one", "of_modifier") and not place.span.concept("good")


def _may_be_a_noun(place: _Place, has_topic: bool) -> bool:
    span = place.span
    if span.concepts or span.number is not None or span.named("brand") or option_at(span):
        return False
    if span.named("noun") and not span.named("value"):
        return True
    if span.named("value") or span.named("attribute") or len(span.text) < 2:
        return False
    if span.text.endswith(tuple(e for x in languages().values() for e in x.adjective_endings)):
        return False
    is_plural = singular(span.text) != span.text
    return not has_topic or place.is_asked_for or is_plural or place.before.has("a")


def _kind(heads: Sequence[_Place]) -> Criterion:
    values = [value for head in heads for value in _values(head.span, is_kind=True)]
    return Criterion(facet="kind", values=values, label=" / ".join(h.span.text for h in heads))


def _values(span: Span, *, is_kind: bool = False) -> list[str]:
    """An English catalogue gets a Chinese word's translations, and a Chinese one the word too."""
    if span.translations:
        return [*span.translations[: 1 if span.concepts and is_kind else None], span.text]
    if span.shape == "han" and not span.concepts and is_kind:
        return [span.text, *english_glosses(span.text)[:1]]
    return [span.text]


def _only_names_an_attribute(place: _Place, places: Sequence[_Place]) -> bool:
    """The "skin" of "normal skin", where "Normal" is a value of "skin type"."""
    owners = {name.owner for other in places for name in other.span.named("value")}
    is_in_a_name = any(
        place.span.text in owner.lower().replace("_", " ").split() for owner in owners
    )
    return is_in_a_name or (bool(place.span.concept("property")) and not place.span.is_kind)


def _word(place: _Place, is_modifier: bool) -> list[Criterion]:
    span = place.span
    criterion = Criterion(
        facet="feature", values=_values(span), label=span.text, excluded=place.is_excluded
    )
    is_purpose = place.is_aside and not place.is_excluded
    if audience := span.concept("audience"):
        criterion.facet, criterion.values = "audience", [audience.name]
    elif (choice := option_at(span)) and not span.named("brand"):
        criterion.facet, criterion.name, criterion.values = "option", choice.name, choice.values[:1]
    elif _is_brand(place) and not is_purpose:
        criterion.facet = "brand"
        criterion.label = next((brand.label for brand in span.named("brand")), span.text)
    elif span.concept("material", "feature") or place.is_excluded:
        criterion.name = ""
    elif span.concept("good") and is_modifier and not is_purpose:
        criterion.strength = "required"
    elif (owners := span.named("value")) and not span.is_kind:
        criterion.name = owners[0].owner
    elif span.shape == "han" and len(span.text) == 1 and not span.concepts:
        return []
    else:
        is_known = span.concepts or span.names
        criterion.strength = "hint" if is_purpose and not is_known else "preferred"
    return [criterion]


def _is_brand(place: _Place) -> bool:
    span = place.span
    is_marked = place.before.has("by") or "brand" in (
        place.before.roles.get("facet"),
        place.after.roles.get("facet"),
    )
    is_plain = not span.concepts and not span.names and span.number is None
    is_listed = span.named("brand") and not span.concept("material", "quality", "feature", "good")
    return bool(span.concept("brand") or is_listed or (is_marked and is_plain))


def _from_grammar(spans: Sequence[Span]) -> Iterator[Criterion]:
    for span in spans:
        if audience := span.roles.get("recipient"):
            yield Criterion(
                facet="audience", values=[audience], strength="preferred", label=span.text
            )
        elif span.has("well_rated"):
            yield Criterion(facet="rating", minimum=WELL_RATED, label=span.text)


def _join_alternatives(criteria: Sequence[Criterion]) -> list[Criterion]:
    """Two colours, brands or sizes can only mean either of them."""
    joined: list[Criterion] = []
    for criterion in criteria:
        rival = next((c for c in joined if _are_alternatives(c, criterion)), None)
        if rival is None:
            joined.append(criterion)
        elif criterion.facet == "price":
            rival.minimum = rival.minimum if criterion.minimum is None else criterion.minimum
            rival.maximum = rival.maximum if criterion.maximum is None else criterion.maximum
        elif criterion.values != rival.values:
            rival.values += criterion.values
            rival.label += f" / {criterion.label}"
    return joined


def _are_alternatives(first: Criterion, second: Criterion) -> bool:
    if (first.facet, first.name, first.excluded) != (second.facet, second.name, second.excluded):
        return False
    is_one_of_a_kind = first.facet in ("option", "brand", "audience") and not first.excluded
    return is_one_of_a_kind or first.facet == "price" or first == second
