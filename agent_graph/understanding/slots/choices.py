"""Reads sizes, colours and a catalogue's other options."""

from collections.abc import Sequence

from agent_graph.acts import Choice
from agent_graph.language import languages
from agent_graph.understanding.slots.spans import LAST_PLACE, Span
from shop.text.glossary import glossary
from shop.text.phrases import word_list
from shop.text.spans import NOTHING, at


def size_choice(size: str) -> Choice:
    """A size with every way to write it: M, medium, 中码."""
    wordings = [size]
    for language in languages().values():
        sizes = language.words.get("size")
        wordings += word_list(sizes.get(size, "")) if isinstance(sizes, dict) else []
    return Choice(name="size", values=wordings)


def names_size(span: Span) -> bool:
    return span.roles.get("facet") == "size"


def take_sizes(spans: Sequence[Span]) -> tuple[list[Choice], list[Span]]:
    """The sizes found, and the spans with a blank in place of each."""
    rest, sizes = list(spans), []
    for index in range(len(spans)):
        if size := size_at(spans, index):
            sizes.append(size_choice(size))
            rest[index] = NOTHING
            for beside in (index - 1, index + 1):
                if names_size(at(spans, beside)) or at(spans, beside).has("size_after"):
                    rest[beside] = NOTHING
    return sizes, rest


def size_at(spans: Sequence[Span], index: int) -> str | None:
    span, before, after = spans[index], at(spans, index - 1), at(spans, index + 1)
    if span.has("size"):
        is_unit = span.unit and before.number is not None and not before.has("one")
        return None if is_unit else span.roles["size"]
    if span.number is None or span.has("position", "one") or after.unit or after.has("counter"):
        return None
    if before.has("a", "to", "is", "of", "into") and not before.has("in", "wear"):
        before = at(spans, index - 2)
    is_place = after.has("position_after") and span.number <= LAST_PLACE
    is_marked = names_size(before) or (after.has("size_after") and not is_place)
    is_worn = before.has("in", "wear") and not after.is_content
    return f"{span.number.normalize():f}" if is_marked or is_worn else None


def option_at(span: Span) -> Choice | None:
    """The colour or other option that a span names."""
    if not span.is_content or span.parts:
        return None
    if color := span.concept("color"):
        return Choice(name="color", values=glossary().wordings(color.name, "color"))
    for name in span.named("option"):
        if not span.is_kind and not span.concept("material", "quality", "feature", "audience"):
            return Choice(name=name.owner, values=[name.label])
    return None
