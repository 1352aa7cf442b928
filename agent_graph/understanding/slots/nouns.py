"""Finds the noun phrases of a request, and the noun that names what is wanted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent_graph.roles import Roles
from agent_graph.understanding.slots.choices import option_at
from agent_graph.understanding.slots.spans import Span, may_be_a_noun
from shop.text.spans import any_has, at

SHORT_MESSAGE = 3  # words
LONGEST_ITEM = 3  # content words in one item of a list
_IN_A_LIST: Roles = ("a", "the", "any", "or", "and", "maybe", "filler", "of_modifier")


@dataclass(eq=False)
class Place:
    """A content word, and where it stands in the request."""

    span: Span
    index: int
    before: Span
    after: Span
    phrase: int  # words of one noun phrase share a number
    is_aside: bool  # says what the thing is for, not what it is
    is_asked_for: bool  # in a phrase with a verb of wanting
    is_excluded: bool


def places_in(spans: Sequence[Span], excluded: set[Span]) -> Iterator[Place]:
    phrase, is_aside, is_asked_for, has_noun = 0, False, False, False
    has_goods = False
    for index, span in enumerate(spans):
        before, after = at(spans, index - 1), at(spans, index + 1)
        if span.is_content or _is_model_number(span, before, after):
            is_goods = span.label == "goods" and not (is_aside and has_goods)
            if is_goods:
                is_aside, is_asked_for, has_goods = False, True, True
            is_owned = before.has("my") and span.is_kind and span.shape == "word" and not is_goods
            is_purpose = is_aside or is_owned or span.label == "purpose"
            is_excluded = span in excluded
            yield Place(span, index, before, after, phrase, is_purpose, is_asked_for, is_excluded)
            has_noun |= span.is_kind
        elif span.has("want", "find", "take", "any") and not (is_aside and before.has("to", "can")):
            phrase, is_aside, is_asked_for, has_noun = phrase + 1, False, True, False
        elif span.has("anything", "one"):
            has_noun = True
        elif span.has("opens_an_aside") or (has_goods and span.has("with")):
            is_aside |= has_noun or (span.has("for") and after.has("my"))
        elif span.has("stop", "then", "because") or (
            span.text == "," and not _describes_on(before, after)
        ):
            phrase, is_aside, is_asked_for, has_noun = phrase + 1, False, False, False
        elif before.is_kind and span.has("or", "and", "but", "in", "not"):
            phrase += 1


def _describes_on(before: Span, after: Span) -> bool:
    """The comma of "a light, warm jacket" ends no phrase."""
    return bool(before.concepts) and not before.is_kind and after.is_content


def _is_model_number(span: Span, before: Span, after: Span) -> bool:
    """The 700 of "Hush 700", and the 4 of "4K"."""
    is_figure = span.number is not None and span.text[0].isdigit() and not span.has("position")
    return is_figure and (before.is_name or span.text[-1].isalpha()) and not after.has("counter")


def heads_of(places: Sequence[Place], spans: Sequence[Span]) -> list[Place]:
    """The last noun of a phrase, as in "laptop bag"; several for "jackets or hoodies"."""
    open_places = [p for p in places if not (p.is_aside or p.is_excluded or _describes(p))]
    if any(place.span.label == "goods" for place in open_places):
        open_places = _around_goods(open_places, spans)
    nouns = [place for place in open_places if _may_be_a_head(place.span)]
    if not nouns and not any_has(spans, "anything"):
        said = [span for span in spans if span.shape != "mark" and not span.has("a", "please")]
        is_short = len(said) <= SHORT_MESSAGE and all(span.is_content for span in said)
        nouns = [place for place in open_places if _is_unlisted_noun(place, is_short)]
    last_of_phrase = list({place.phrase: place for place in nouns}.values())
    if not last_of_phrase:
        return []
    asked_for = (place for place in last_of_phrase if place.is_asked_for)
    heads = [next(asked_for, last_of_phrase[_first_of_last_list(last_of_phrase)])]
    for place in last_of_phrase:
        if place.phrase == heads[-1].phrase + 1 and _are_listed(heads[-1], place, spans):
            heads.append(place)
    return heads


def _may_be_a_head(span: Span) -> bool:
    """Some title ends in "Wide", but that does not make the condition a kind of goods."""
    is_vague = span.has("bundle") and not span.named("category")  # "camping gear"
    return span.is_good or (span.is_kind and span.label != "condition" and not is_vague)


def _around_goods(places: Sequence[Place], spans: Sequence[Span]) -> list[Place]:
    """The labelled goods, and the blanket of "a candle or a blanket"."""
    kept = {place for place in places if place.span.label == "goods"}
    near = [(a, b) for i, a in enumerate(places) for b in places[i + 1 : i + 1 + LONGEST_ITEM]]
    listed = [(a, b) for a, b in near if _are_listed(a, b, spans)]
    for known, other in (*listed, *((b, a) for a, b in reversed(listed))):
        if known in kept and not other.span.label:
            kept.add(other)
    return [place for place in places if place in kept]


def _are_listed(first: Place, second: Place, spans: Sequence[Span]) -> bool:
    """Whether only a link and describing words stand between them: "hats, or a warm scarf"."""
    start, end = first.index, second.index
    if first.after.text == ",":  # a list only if "or" or "and" comes before its last item
        is_linked = any_has([*spans[start + 1 : end], second.after], "or", "and")
    else:
        is_linked = first.after.has("or", "and")
    between = spans[start + 2 : end]
    return start < end and is_linked and all(s.is_content or s.has(*_IN_A_LIST) for s in between)


def _first_of_last_list(nouns: Sequence[Place]) -> int:
    """With no verb to go by, what is wanted tends to follow the reasons for it."""
    index = len(nouns) - 1
    while index and nouns[index - 1].after.has("or", "and"):
        index -= 1
    return index


def _describes(place: Place) -> bool:
    """In "sport ones", 运动的 and "for travel", a category only describes."""
    span = place.span
    is_adjective = span.concept("quality", "feature", "material") and not span.concept("good")
    if place.before.number is not None and place.after.has("of"):  # "two bags of"
        return True
    is_attributive = place.after.has("one", "of_modifier") and not span.concept("good")
    return is_attributive or bool(is_adjective and place.before.has("for"))


def _is_unlisted_noun(place: Place, is_short: bool) -> bool:
    """A word that is no known kind names a thing only where it is plainly what is asked for."""
    span = place.span
    if span.concepts or span.number is not None or span.named("brand") or option_at(span):
        return False
    if span.has("bundle"):
        return False
    is_object = place.is_asked_for or place.after.has("with", "find") or is_short
    is_last = not place.after.is_content or not may_be_a_noun(place.after)
    return (
        is_object
        and is_last
        and not place.before.has("to")
        and may_be_a_noun(span)
        and not span.names
    )
