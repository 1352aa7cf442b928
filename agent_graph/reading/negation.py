"""Finds what a message rules out: "not red or blue", "alcohol-free", 对坚果过敏."""

from collections.abc import Iterator, Sequence

from agent_graph.reading.spans import NOTHING, Span, at

_BRIDGES = ("filler", "a", "the", "any", "anything", "with", "in", "want", "like", "is", "to")
_BRIDGES += ("of", "by", "one", "take", "which", "too", "find", "for", "it")


def ruled_out(spans: Sequence[Span]) -> set[Span]:
    excluded: set[Span] = set()
    for index, span in enumerate(spans):
        after: list[Span] = []
        if span.has("not", "dislike", "allergic"):
            after = list(_scope(spans, index + 1))
            excluded.update(after)
        if span.has("free_of") and not _is_offer(spans, index):
            excluded.update(_list_before(spans, index, whole=False))
        elif not after and span.has("not_after", "allergic"):
            excluded.update(_list_before(spans, index, whole=True))
    return excluded


def _is_offer(spans: Sequence[Span], index: int) -> bool:
    return at(spans, index + 1).has("remark")  # "free shipping"


def _is_item(span: Span) -> bool:
    return span.is_content or span.has("size")


def _family(span: Span) -> str:
    concept = span.concept("color", "material", "good")
    return concept.role if concept else "brand" if span.named("brand") else ""


def _scope(spans: Sequence[Span], start: int) -> Iterator[Span]:
    """One item, or a list of them."""
    item, index = _item(spans, start)
    yield from item
    first = at(item, 0)
    while item:
        link = at(spans, index)
        if not (link.has("or", "and") or link.text == ","):
            return
        index += link.text == "," and at(spans, index + 1).has("or", "and")
        item, index = _item(spans, index + 1)
        # "Not black and waterproof" wants it waterproof, and "not blue, red" wants it red.
        is_alike = _family(at(item, 0)) == _family(first)
        goes_on = at(spans, index).has("or", "and") or at(spans, index).text == ","
        if link.has("or") or (is_alike and (link.has("and") or goes_on)):
            yield from item
        else:
            return


def _item(spans: Sequence[Span], index: int) -> tuple[list[Span], int]:
    while at(spans, index).has(*_BRIDGES) and not _is_item(at(spans, index)):
        index += 1
    item: list[Span] = []
    # In "no leather jackets", only the leather is ruled out.
    while _is_item(span := at(spans, index)) and not (item and span.is_kind):
        item.append(span)
        index += 1
    return item, index + (at(spans, index).has("one", "of_modifier") and bool(item))


def _list_before(spans: Sequence[Span], index: int, *, whole: bool) -> Iterator[Span]:
    index -= 1
    while at(spans, index).has("of_modifier", "filler"):
        index -= 1
    while (span := at(spans, index)) is not NOTHING and _is_item(span):
        yield span
        # "Nut and dairy free" is free of both.
        is_listed = at(spans, index - 1).has("and", "or") and (whole or _family(span) == "material")
        if not is_listed or _family(at(spans, index - 2)) != _family(span):
            return
        index -= 2
