"""Turns the words of a request into criteria."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from agent_graph.language import languages
from agent_graph.understanding.slots.amounts import take_amounts
from agent_graph.understanding.slots.choices import (
    names_size,
    option_at,
    size_at,
    size_choice,
    take_sizes,
)
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.nouns import Place, heads_of, places_in
from agent_graph.understanding.slots.spans import Span, without_titles
from shop.recommend.matching import MOST_CRITERIA
from shop.search.criteria import Criterion, with_shares_named
from shop.search.vocabulary import Vocabulary
from shop.text.glossary import glossary
from shop.text.phrases import word_list
from shop.text.spans import at

WELL_RATED = Decimal(4)


def criteria_in(spans: Sequence[Span], vocabulary: Vocabulary) -> list[Criterion]:
    amounts, rest = take_amounts(without_titles(spans), vocabulary.currency)
    # With "a wedding in June and no dress", a dress is asked for.
    excluded = {span for span in ruled_out(rest) if span.label != "goods" or span.is_negated}
    places = list(places_in(take_sizes(rest)[1], excluded))
    heads = heads_of(places, rest)
    found = [_kind(heads)] if heads else []
    attribute_words = _words_of_attributes(places)
    for place in places:
        if place not in heads and not _only_names_an_attribute(place.span, attribute_words):
            found += _word(place, heads)
    found = _with_category(found, heads, vocabulary)
    found += [*_sizes(rest, excluded), *amounts, *_from_grammar(rest)]
    banned = [criterion.values for criterion in found if criterion.excluded]
    found = [c for c in found if c.excluded or c.values not in banned]  # "silk creases, so no silk"
    return with_shares_named(_join_alternatives(found))[:MOST_CRITERIA]


def _with_category(
    found: list[Criterion], heads: Sequence[Place], vocabulary: Vocabulary
) -> list[Criterion]:
    """Where the shop files goods under Ski Boots, "ski" is part of the kind, and not a wish."""
    if len(heads) != 1 or not (first := heads[0].before).is_good:
        return found
    if not vocabulary.named(name := f"{first.text} {heads[0].span.text}", "category"):
        return found
    rest = (criterion for criterion in found[1:] if criterion.label != first.text)
    return [Criterion(facet="kind", values=[name], label=name), *rest]


def _sizes(spans: Sequence[Span], excluded: set[Span]) -> Iterator[Criterion]:
    for index, span in enumerate(spans):
        if size := size_at(spans, index):
            before = at(spans, index - 1)
            # "A large bag" may only be a big one.
            is_adjective = span.has("also_a_noun") and not (before.has("in") or names_size(before))
            yield Criterion(
                facet="option",
                name="size",
                values=size_choice(size).values,
                excluded=span in excluded,
                strength="preferred" if is_adjective else "required",
                label=size.upper(),
            )


def _kind(heads: Sequence[Place]) -> Criterion:
    values = [value for head in heads for value in _values(head.span)]
    return Criterion(facet="kind", values=values, label=" / ".join(h.span.text for h in heads))


def _values(span: Span) -> list[str]:
    """An English catalogue gets a Chinese word's translations, and a Chinese one the word too."""
    return [*span.translations, span.text]


def _words_of_attributes(places: Sequence[Place]) -> set[str]:
    owners = {name.owner for place in places for name in place.span.named("value")}
    return {word for owner in owners for word in owner.lower().replace("_", " ").split()}


def _only_names_an_attribute(span: Span, attribute_words: set[str]) -> bool:
    """The "skin" of "normal skin", where "Normal" is a value of "skin type"."""
    return span.text in attribute_words or (bool(span.concept("property")) and not span.is_kind)


def _word(place: Place, heads: Sequence[Place]) -> list[Criterion]:
    span = place.span
    word = Criterion(
        facet="feature", values=_values(span), label=span.text, excluded=place.is_excluded
    )
    is_purpose = (
        place.is_aside
        and not place.is_excluded
        and not place.before.has("with", "by", "in", "is", "and", "or")
    )
    if audience := span.concept("audience"):
        word.facet, word.values = "audience", [audience.name]
        word.strength = (
            "preferred"
            if audience.name == "kids" and not _is_modifier(place, heads)
            else "required"
        )
    elif (choice := option_at(span)) and not (span.named("brand") or span.label == "purpose"):
        word.facet, word.name, word.values = "option", choice.name, choice.values[:1]
    elif _is_brand(place) and not is_purpose:
        word.facet = "brand"
        word.label = next((brand.label for brand in span.named("brand")), span.text)
    elif (
        span.concept("feature")
        or (span.concept("material") and not is_purpose)
        or place.is_excluded
    ):
        return [word] if span.is_relevant or span.in_prose else []
    else:
        return _plain_word(place, heads, word)
    return [word]


def _is_modifier(place: Place, heads: Sequence[Place]) -> bool:
    return any(place.phrase == head.phrase for head in heads) and not place.is_aside


def _plain_word(place: Place, heads: Sequence[Place], word: Criterion) -> list[Criterion]:
    """The further a word is from the thing asked for, the likelier it is small talk."""
    span, is_modifier = place.span, _is_modifier(place, heads)
    is_near = place.is_asked_for or not heads or any(place.phrase == head.phrase for head in heads)
    is_near |= span.label == "condition" or (span.label != "story" and place.after.has("one"))
    if span.concept("good") and is_modifier and _is_an_accessory(place.after):
        return [word]  # a phone case is for phones, or it is no use
    is_story = not is_near and place.phrase < heads[0].phrase
    if (
        span.named("value")
        and not span.is_kind
        and (span.concepts or is_near or not span.is_everyday)
    ):
        word.name = span.named("value")[0].owner
        is_an_afterthought = not heads and place.phrase > 0 and span.label != "condition"
        is_told = span.is_everyday or span.label in ("purpose", "story") or is_an_afterthought
        is_firm = is_near and not is_told
        word.strength = "required" if is_firm else "preferred"
    elif (
        span.concept("quality", "material")
        or span.number is not None
        or (is_modifier and place.after.is_content and span.shape == "word")
    ):
        word.strength = "hint" if is_story else "preferred"
    elif span.is_relevant:
        is_pointed = place.before.has("with", "for", "my") or place.after.has("one", "of_modifier")
        is_adjoined = is_modifier and (
            span.shape == "word" or span.is_name or span.is_kind or place.after.is_kind
        )
        is_telling = is_adjoined or is_pointed or (not heads and not span.is_everyday)
        word.strength = "preferred" if is_near and is_telling else "hint"
    elif span.in_prose and is_near:
        word.strength = "hint"
    else:
        return []
    return [word]


def _is_an_accessory(span: Span) -> bool:
    accessory = glossary().concept("accessory", "good")
    return accessory is not None and span.concept("good") in accessory.covers


def _is_brand(place: Place) -> bool:
    span = place.span
    is_marked = "brand" in (place.before.roles.get("facet"), place.after.roles.get("facet"))
    is_unknown = not span.is_relevant and span.number is None and not span.is_everyday
    is_listed = span.named("brand") and not span.concept("material", "quality", "feature", "good")
    return bool(
        span.concept("brand")
        or is_listed
        or (is_unknown and (is_marked or (place.before.has("by") and span.is_capitalised)))
    )


def _from_grammar(spans: Sequence[Span]) -> Iterator[Criterion]:
    for index, span in enumerate(spans):
        before = at(spans, index - 1)
        if audiences := span.roles.get("recipient", "").split():
            yield Criterion(
                facet="audience", values=audiences, strength="preferred", label=span.text
            )
        elif span.has("well_rated"):
            yield Criterion(facet="rating", minimum=WELL_RATED, label=span.text)
        elif span.has("people") and (count := int(before.number or 0)) > 1:
            yield for_people(count, f"{before.text} {span.text}")


def for_people(count: int, label: str) -> Criterion:
    """Listings write "4 people", "Four-Person" or 四人."""
    values = []
    for language in languages().values():
        numerals, nouns = (word_list(str(language.words[role])) for role in ("numeral", "people"))
        values += [f"{n} {noun}" for n in (count, *numerals[count - 1 : count]) for noun in nouns]
    return Criterion(facet="feature", values=values, strength="preferred", label=label)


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
        elif criterion.values != rival.values and criterion.strength == rival.strength:
            rival.values += criterion.values
            rival.label += f" / {criterion.label}"
    return joined


def _are_alternatives(first: Criterion, second: Criterion) -> bool:
    if (first.facet, first.name, first.excluded) != (second.facet, second.name, second.excluded):
        return False
    is_one_of_a_kind = first.facet in ("option", "brand", "audience") and not first.excluded
    return is_one_of_a_kind or first.facet == "price" or first == second
