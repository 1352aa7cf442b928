"""Edits with a weak verb ("take", "want") or none. The weaker it is, the surer its object."""

from collections.abc import Sequence
from itertools import takewhile

from agent_graph.situation import Situation
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.references import Item, items_in
from agent_graph.understanding.slots.spans import may_follow_its_object, points
from shop.text.spans import any_has

SHORT_NAME = 3  # words


def implied_verb(clause: Clause, situation: Situation) -> str | None:
    on_cart = situation.subject == "cart"
    if clause.has("instead_of") and (on_cart or clause.names_cart):
        return "change"
    if clause.mood == "negated" or any_has(clause.objects, "not", "not_after", "gone"):
        # "I don't want it any more" is the one negation that commands.
        is_final = clause.has("anymore", "gone") and clause.mood in ("negated", "command")
        has_object = on_cart or clause.names_cart or clause.names_something
        return "unwant" if is_final and has_object else None
    items = items_in(clause.objects)
    if not items or _says_more(clause, items[0]):
        return None
    if on_cart and (follow_up := _follow_up(clause, items)):
        return follow_up
    return "add" if _adds(clause, items, situation) else None


def _says_more(clause: Clause, item: Item) -> bool:
    """Any word left over may change the sense, as in "I need it by Friday"."""
    if clause.names_cart:
        return clause.has("find")
    is_relative = clause.has("comparative") and (
        clause.has("but") or (clause.verb is None and not clause.has("one"))
    )
    if is_relative or clause.has("find", "about", "similar"):
        return True
    is_firm = clause.verb == "take" and (item.reference.identifies or item.quantity is not None)
    if is_firm or (item.is_counted and item.reference.position):
        return False
    if not item.reference.choices and any(
        s.concept("property") and not s.is_kind for s in item.spans
    ):
        return True
    named = {word.label for word in item.reference.words}
    own = takewhile(lambda span: not span.has("for"), item.spans)
    return any(s.is_content and not (s.is_relevant or s.is_stray or s.text in named) for s in own)


def _follow_up(clause: Clause, items: Sequence[Item]) -> str | None:
    """What is said right after an edit."""
    is_same = not any(item.reference.identifies for item in items)
    is_exact = any(item.reference.position or item.reference.product_ids for item in items)
    is_counted = any(item.quantity is not None for item in items)
    has_detail = not all(item.is_blank for item in items)
    if clause.has("fewer") and (is_same or is_counted):  # "one less tea"
        return "remove"
    if clause.has("instead") and (is_exact or (has_detail and (is_same or clause.has_name))):
        return "change"  # "the blue instead"
    if clause.has("only") and (is_counted or is_exact):  # "just two"
        return "change" if is_counted else "keep"
    if clause.has("also", "more", "another") or clause.opener.has("and"):  # "and one in M too"
        is_more = clause.has("another") or (clause.has("more") and is_counted)
        is_named = is_exact or (clause.has_name and (is_counted or clause.has("the")))
        return "add" if is_more or is_named or (is_same and has_detail) else None
    is_corrected = clause.verb != "take" and (is_counted or clause.has("actually"))  # "actually, L"
    return "change" if is_same and has_detail and is_corrected else None


def _adds(clause: Clause, items: Sequence[Item], situation: Situation) -> bool:
    if clause.names_cart and not clause.has("is", "with"):  # "two mugs into the cart"
        return clause.verb == "take" or points(clause.spans) or not all(i.is_blank for i in items)
    has_context = situation.subject != "nothing"
    if clause.verb is None:
        if (
            situation.subject == "product"
            and clause.has("please")
            and clause.has("the")
            and clause.has("one")
        ):
            return True  # after a comparison: "the cheaper one, please"
        return _is_ordered_tersely(clause, items[0], has_context)
    if clause.verb == "take" or (clause.has("counter") and clause.has("also", "please")):
        return _is_taken(clause, items[0], has_context)
    return _is_wanted(items[0], situation) or (items[0].is_counted and _is_fronted(clause))


def _is_titled(item: Item) -> bool:
    """Not for "a leather jacket", even if one product is called just that."""
    has_own_name = any(part.is_name for span in item.spans for part in span.parts)
    is_particular = item.is_counted or item.reference.definite or has_own_name
    return bool(item.reference.product_ids) and is_particular


def _is_pointed_at(item: Item) -> bool:
    is_plural = any_has(item.spans, "both", "all", "each", "other") and not item.reference.words
    return is_plural or any_has(item.spans, "it", "them")


def _is_ordered_tersely(clause: Clause, item: Item, has_context: bool) -> bool:
    """As in "three of those", "the last tea too" and "the Metro in olive, please"."""
    if _is_titled(item):
        return item.is_counted
    is_polite = clause.has("please", "also") and not clause.has("other", "more", "is")
    if not (has_context and (item.is_counted or is_polite)):
        return False
    is_definite = any(span.has("the") or span.is_name for span in item.spans)
    is_specified = any_has(item.spans, "of", "count") or bool(item.reference.choices)
    return bool(item.reference.position) or _is_pointed_at(item) or (is_definite and is_specified)


def _is_taken(clause: Clause, item: Item, has_context: bool) -> bool:
    """As in "I'll take the black one", but not "I want to buy a drill"."""
    reference = item.reference
    if _is_titled(item) or (has_context and (reference.position or _is_pointed_at(item))):
        return True
    names = [span for span in item.spans if span.is_name and not span.named("brand")]
    is_counted = item.is_counted and not clause.has("a", "pack")
    if is_counted and (names or (has_context and not reference.words)):  # "I'll have two"
        return True
    if _is_fronted(clause):
        return True
    is_short = len(reference.words) <= SHORT_NAME
    is_proper = bool(names) and (is_short or any(name.is_capitalised for name in names))
    if any_has(takewhile(lambda span: not span.is_content, item.spans), "the"):
        return reference.definite and (has_context or is_proper)
    is_written_as_a_name = any(name.is_capitalised for name in names)  # "I'll have a Lagoon"
    is_particular = is_written_as_a_name or (reference.definite and has_context and is_proper)
    return is_particular and not clause.verb_span.has("buy")


def _is_fronted(clause: Clause) -> bool:
    """A name before its verb is as definite as one after "the": Sprint耳机我要了."""
    if not (may_follow_its_object(clause.verb_span) and clause.before_verb):
        return False
    lead = [span for span in clause.before_verb if span.is_relevant]
    return len(lead) >= SHORT_NAME or any(span.is_name and not span.named("brand") for span in lead)


def _is_wanted(item: Item, situation: Situation) -> bool:
    """As in "I want that one in red", but not "I want it in red", which describes a wish."""
    reference = item.reference
    if _is_titled(item) and (item.is_counted or reference.choices or situation.subject == "cart"):
        return True
    is_sized = any(choice.name == "size" for choice in reference.choices)
    if (
        is_sized
        and any_has(item.spans[:2], "the")
        and any(s.is_capitalised and s.is_name for s in item.spans)
    ):
        return True  # "get me the Longmile in a 42"
    if situation.subject == "nothing":
        return False
    is_plain = not (reference.words or reference.choices or reference.extreme)
    if _is_pointed_at(item):
        is_demonstrative = any_has(item.spans, "it") and not any_has(item.spans, "pronoun")
        return is_plain or is_demonstrative or item.is_counted or bool(reference.position)
    is_more_of_it = item.is_counted and not reference.words and situation.subject == "product"
    return bool(reference.position) or is_more_of_it
