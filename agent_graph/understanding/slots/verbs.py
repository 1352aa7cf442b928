"""Finds the verb of a stretch of words, where many words could be one."""

from collections.abc import Sequence

from agent_graph.roles import Role, Roles
from agent_graph.understanding.slots.spans import Span, may_follow_its_object, points
from shop.text.spans import NOTHING, any_has, at

EDIT_VERBS: Roles = ("restore", "add", "remove", "change", "clear", "keep", "put")
COMMANDS: Roles = (
    "cancel",
    "checkout",
    "compare",
    *EDIT_VERBS,
    "remember",
    "forget",
    "about",
)
WISHES: Roles = ("like", "dislike", "take", "find", "want")
# In order of precedence: "I want to add" is about adding.
VERBS = (*COMMANDS, *WISHES)
MOST_TRIED = 8  # words for one verb, since each is held against the whole stretch


def find_verb(spans: Sequence[Span]) -> tuple[Role | None, Span]:
    candidates = [(index, span) for index, span in enumerate(spans) if span.has(*VERBS)]
    for verb in VERBS:
        for index, span in [found for found in candidates if found[1].has(verb)][:MOST_TRIED]:
            before, after = spans[:index], spans[index + 1 :]
            if _acts_as(verb, before, span, after):
                return _with_particle(verb, after), span
    return None, NOTHING


def _acts_as(verb: Role, before: Sequence[Span], span: Span, after: Sequence[Span]) -> bool:
    previous, following = at(before, len(before) - 1), at(after, 0)
    if span.has("rather") and (following.is_content or following.has("sort_hint", "praise")):
        return bool(following.parts)  # 比较宽松 is "rather loose"
    if verb == "want" and previous.has("filler") and any_has(before[-2:-1], "than", "bound"):
        return False  # "more than I need"
    if verb in WISHES:
        return not (verb == "like" and previous.has("anything", "more", "one"))  # "more like it"
    if may_follow_its_object(span):
        describes = following.is_content or (
            any_has(after, "of_modifier") and at(after, len(after) - 1).is_kind
        )
        is_purpose = describes and any_has(before, "can", "find", "which_one", "suits")
        return not is_purpose or any_has(
            [*before, *after], "polite", "cart", "in_cart"
        )  # 能去掉黑头
    if verb in EDIT_VERBS and previous.has("prefix", "the"):  # "non-slip", "the clear one"
        return False
    if span.has("double") and following.is_content:  # "double sided"
        return False
    return not _is_inside_a_request(before, following) or _is_late_command(verb, before, after)


def _is_inside_a_request(before: Sequence[Span], following: Span) -> bool:
    """A command comes first. After "I'm looking for a", neither "throw" nor "remove" is one."""
    if any(word.is_relevant or word.has("a", "anything", "which") for word in before):
        return True
    if any_has(before, "find", "not", "take") and before[-1].is_content:
        return True
    return any_has(before, "find", "not") and not any_has(before, "dont") and following.is_content


def _is_late_command(verb: Role, before: Sequence[Span], after: Sequence[Span]) -> bool:
    if at(after, 0).has("cart"):  # "start over with an empty cart"
        return True
    if any_has(before, "a"):
        return False
    if any_has(after, "cart", "it"):  # "the green tea add it"
        return True
    is_last = all(word.has("filler") or word.shape == "mark" for word in after)
    has_object = (points(before) or any_has(before, "orders")) and not any_has(before, "find")
    return has_object and (is_last or verb in ("compare", "checkout"))  # "those two side by side"


def _with_particle(verb: Role, after: Sequence[Span]) -> Role:
    if any_has(after[:1], "a") or any_has(after[:2], "take"):  # "want a back support"
        return verb
    if verb in ("take", "put", "keep") and any_has(after, "out"):
        return "remove"
    return "restore" if verb in ("take", "put", "add", "want") and any_has(after, "back") else verb
