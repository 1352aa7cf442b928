"""Decides whether a clause edits the cart, and how. Weak verbs, and no verb, need support."""

from collections.abc import Sequence
from itertools import takewhile

from agent_graph.reading.amounts import take_amounts
from agent_graph.reading.clauses import EDIT_VERBS, Clause
from agent_graph.reading.references import Item, items_in
from agent_graph.reading.situation import Situation
from agent_graph.reading.spans import any_has, is_placed, points

SHORT_NAME = 3  # words
SMALLEST_BUDGET = 20  # with nothing else to go by, a larger number is no quantity


def verb_meant(clause: Clause, situation: Situation) -> str | None:
    spans, on_cart = clause.objects, situation.subject == "cart"
    names_cart = any_has(spans, "cart", "in_cart") or clause.verb_span.has("cart")
    if not names_cart and not is_placed(spans) and _is_about_the_search(clause, on_cart):
        return None
    names_line = on_cart or names_cart or _names_a_line(clause)
    match clause.verb:
        case "put" | "remove" if clause.verb_span.has("put") and any_has(spans, "in", "in_cart"):
            return "add" if names_cart or points(spans) or clause.content else None
        case "add" if _is_a_wish(clause):
            return None
        case "put":
            return "add" if names_cart else None
        case "change" if (
            situation.has_lines and clause.has("pronoun", "double") and clause.has("into", "double")
        ):
            return "change"
        case "change" | "remove" if not names_line:
            return "remove" if clause.verb == "remove" and _is_definite(clause) else None
        case "keep" if not clause.has("only"):
            return None
        case "clear" if clause.content and not names_cart:
            return None
        case "cancel" | "forget":
            is_line = clause.names_something or clause.has("all") or names_cart
            return "remove" if names_line and is_line else None
        case verb if verb in EDIT_VERBS:
            return verb
        case None | "take" | "want":
            return _implied(clause, situation, names_cart)
    return None


def _is_a_wish(clause: Clause) -> bool:
    """ "Add some popcorn" names no product, so there is a choice to be made first."""
    items = items_in(clause.objects)
    is_open = len(items) == 1 and any_has(clause.objects, "some") and not points(clause.objects)
    return is_open or clause.has("shopping_list")


def _is_about_the_search(clause: Clause, on_cart: bool) -> bool:
    """As in "drop the budget", "make it under 50" and 加到三百."""
    spans = clause.objects
    if any(
        s.has("criteria") or s.roles.get("facet") in ("price", "brand", "rating") for s in spans
    ):
        return True
    is_money = any_has(spans, "currency") or not (
        on_cart or _has_name(clause) or clause.has("into")
    )
    if is_money and any(c.facet == "price" for c in take_amounts(clause.spans, "")[0]):
        return True
    is_large = any((span.number or 0) > SMALLEST_BUDGET for span in spans)
    is_raised = is_large and clause.has("to") and not any_has(spans, "counter")
    return is_raised and not on_cart and not clause.names_something


def _names_a_line(clause: Clause) -> bool:
    spans = clause.objects
    is_owned = any_has(spans, "the", "my", "object_first") or clause.verb_span.may_follow_its_object
    is_named = any(span.is_kind or span.is_name for span in spans)
    before_pivot = next((i for i, s in enumerate(clause.spans) if s.has("into")), len(clause.spans))
    if clause.verb == "change" and not Clause(clause.spans[:before_pivot]).names_something:
        return any_has(spans, "quantity", "counter") or is_placed(
            spans
        )  # "switch to pants" is a search
    return (is_owned and is_named) or any(s.parts for s in spans) or is_placed(spans)


def _is_definite(clause: Clause) -> bool:
    """ "Remove it" is about the cart even beside a list, and "drop the leather" is not."""
    is_described = any(span.concepts and not span.is_kind for span in clause.content)
    return clause.names_something or not is_described


def _implied(clause: Clause, situation: Situation, names_cart: bool) -> str | None:
    spans, on_cart = clause.objects, situation.subject == "cart"
    if any_has(spans, "instead_of") and (on_cart or names_cart):
        return "change"
    if clause.mood == "negated" or any_has(spans, "not", "not_after", "gone"):
        is_final = clause.has("anymore", "gone") and clause.mood in ("negated", "command")
        is_line = on_cart or names_cart or clause.names_something
        return "unwant" if is_final and is_line else None
    items = items_in(spans)
    if not items or not _is_accounted_for(clause, items[0]):
        return None
    if on_cart and (follow_up := _follow_up(clause, items)):
        return follow_up
    if names_cart and not any_has(spans, "is", "with"):
        return (
            "add"
            if clause.verb == "take" or not all(i.is_blank for i in items) or points(spans)
            else None
        )
    is_committed = clause.verb == "take" or (clause.has("counter") and clause.has("also", "please"))
    return (
        "add"
        if any(_is_taken(item, clause, situation, is_committed) for item in items[:1])
        else None
    )


def _is_accounted_for(clause: Clause, item: Item) -> bool:
    """Without a verb that says "cart", any word left over may change the sense: "I need it by Friday"."""
    if clause.has("cart", "in_cart"):
        return not clause.has("find")
    if clause.has("find", "about", "similar") or (
        clause.has("comparative") and (clause.has("but") or clause.verb is None)
    ):
        return False
    own = takewhile(lambda span: not span.has("for"), item.spans)
    labels = {word.label for word in item.reference.words}
    is_firm = clause.verb == "take" and (item.reference.identifies or item.quantity is not None)

    unread = (
        s
        for s in own
        if s.is_content and not s.is_relevant and len(s.text) > 1 and s.text not in labels
    )
    is_about_a_property = any(span.concept("property") and not span.is_kind for span in item.spans)
    return is_firm or not (any(unread) or (is_about_a_property and not item.reference.choices))


def _is_taken(item: Item, clause: Clause, situation: Situation, committed: bool) -> bool:
    """ "I'll take the black one" picks a product; "I want it in black" describes a wish."""
    reference, is_counted = item.reference, item.quantity is not None and not item.may_be_size
    has_context = situation.subject != "nothing"
    is_pointed = has_context and any_has(item.spans, "it", "them", "both", "all", "each", "other")
    is_pointed &= not reference.words or any_has(item.spans, "it", "them")
    is_named = bool(reference.product_ids) and (
        is_counted or reference.definite or _has_own_name(item)
    )
    is_exact = bool(reference.position and has_context) or is_named
    if clause.verb is None:
        is_polite = clause.has("please", "also") and not clause.has("other", "more", "is")
        is_chosen = has_context and (any_has(item.spans, "of", "count") or bool(reference.choices))
        is_chosen &= any_has(item.spans, "the") or any(span.is_name for span in item.spans)
        return (is_exact or is_pointed or is_chosen) and (
            is_counted or (is_polite and not is_named)
        )
    if committed:
        opening = list(takewhile(lambda span: not span.is_content, item.spans))
        has_name = any(span.is_name and not span.named("brand") for span in item.spans)
        # A name that comes before its verb is as definite as one after "the".
        is_fronted = (
            (has_name or len(reference.words) > 2)
            and clause.verb_span.may_follow_its_object
            and clause.spans.index(clause.verb_span) > clause.spans.index(item.spans[0]) + 1
        )
        is_picked = reference.definite and (
            (any_has(opening, "the") and _is_proper(item))
            or (
                has_context
                and (
                    any_has(opening, "the")
                    or (has_name and _is_proper(item) and not clause.verb_span.has("buy"))
                )
            )
        )
        is_repeated = (
            is_counted
            and not clause.has("a", "pack")
            and (has_name or (has_context and not reference.words))
        )
        return is_exact or is_pointed or is_picked or is_fronted or is_repeated
    # "I want that one in red" picks, and "I want it in red" wishes.
    is_plain = not (reference.words or reference.choices or reference.extreme)
    is_this = is_pointed and any_has(item.spans, "it") and not any_has(item.spans, "pronoun")
    is_demanded = is_named and (
        is_counted or situation.subject == "cart" or bool(reference.choices)
    )
    is_counted_out = is_counted and (is_pointed or (is_plain and situation.subject == "product"))
    is_placed_in_list = bool(reference.position and has_context)
    return (
        is_placed_in_list or is_demanded or is_this or is_counted_out or (is_pointed and is_plain)
    )


def _is_proper(item: Item) -> bool:
    """With nothing shown yet, "the" needs a name that is short or written as one."""
    names = [span for span in item.spans if span.is_name]
    return bool(names) and (
        len(item.reference.words) <= SHORT_NAME or any(s.is_capitalised for s in names)
    )


def _has_own_name(item: Item) -> bool:
    """ "A leather jacket" is a kind of thing, even if one product is called just that."""
    return any(part.is_name for span in item.spans for part in span.parts)


def _follow_up(clause: Clause, items: Sequence[Item]) -> str | None:
    """Right after an edit: "and one in medium too", "two more", "actually, L", "one less tea"."""
    references = [item.reference for item in items]
    is_same = not any(reference.identifies for reference in references)
    is_exact = any(ref.position or ref.product_ids for ref in references)
    is_counted = any(item.quantity is not None for item in items)
    has_detail = not all(item.is_blank for item in items)
    if clause.has("fewer") and (is_same or is_counted):
        return "remove"
    if clause.has("instead") and (is_exact or (has_detail and (is_same or _has_name(clause)))):
        return "change"
    if clause.has("only") and (is_counted or is_exact):
        return "change" if is_counted else "keep"
    if clause.has("also", "more", "another") or clause.opener.has("and"):
        is_more = clause.has("more", "another") and (is_counted or clause.has("another"))
        is_named = is_exact or (_has_name(clause) and (is_counted or clause.has("the")))
        return "add" if is_more or is_named or (is_same and has_detail) else None
    is_corrected = clause.verb != "take" and (is_counted or clause.has("actually"))
    return "change" if is_same and has_detail and is_corrected else None


def _has_name(clause: Clause) -> bool:
    return any(span.is_name for span in clause.spans)
