"""Each rule takes the clauses that it recognises, and returns None for the others."""

from collections.abc import Callable, Sequence
from typing import cast

from agent_graph.reading.acts import (
    Ask,
    CancelOrder,
    Chat,
    CheckOut,
    Compare,
    Decide,
    EditCart,
    ListOrders,
    Rate,
    ReadAct,
    Reference,
    Remark,
    Remember,
    Topic,
    ViewCart,
)
from agent_graph.reading.acts import CartEdit as Edit
from agent_graph.reading.choices import take_sizes
from agent_graph.reading.clauses import EDIT_VERBS, Clause, points
from agent_graph.reading.constraints import criteria_in
from agent_graph.reading.edits import cart_edit
from agent_graph.reading.references import items_in
from agent_graph.reading.situation import Situation
from agent_graph.reading.spans import Span, any_has, at, value_of
from shop.search.criteria import Criterion
from tools.preferences import Preference, PreferenceKind

Acts = list[ReadAct] | None


def _objects(clause: Clause) -> list[Span]:
    return [span for span in clause.spans if span is not clause.verb_span]


def _references(spans: Sequence[Span]) -> list[Reference]:
    items = items_in(spans, numbers_are_positions=True)
    return [
        i.reference
        for i in items
        if i.reference.identifies or points(i.spans) or i.reference.choices
    ]


def memory(clause: Clause, situation: Situation) -> Acts:
    """Showing and forgetting. What is worth remembering is found by `stated_preferences`."""
    kinds: list[PreferenceKind] = []
    kinds += ["size"] if value_of(clause.spans, "facet") == "size" and clause.has("my") else []
    kinds += ["allergy"] if clause.has("allergic") else []
    no_longer = clause.has("allergic") and clause.has("not", "dont") and clause.has("anymore")
    if (clause.verb in ("forget", "remove", "clear") and clause.mood == "command") or no_longer:
        if clause.has("preferences") or (clause.verb == "forget" and clause.has("all")):
            return [Remember(forget=["size", "allergy", "language"])]
        if kinds and not clause.has("cart"):
            return [Remember(forget=kinds, forget_values=[span.text for span in clause.content])]
    is_asked = clause.mood == "question" or clause.verb == "find"
    if clause.has("preferences") or (is_asked and clause.verb == "remember"):
        return [Remember()]
    return None


def stated_preferences(clause: Clause, situation: Situation) -> list[Preference]:
    if clause.mood in ("question", "hypothetical") or clause.has("anymore"):
        return []
    found = []
    if (language := value_of(clause.spans, "language")) and clause.has("speak"):
        found.append(Preference(kind="language", value=language))
    is_own_size = clause.has("wear", "own_size") or clause.verb == "remember"
    if is_own_size and not clause.has("recipient"):
        sizes = take_sizes(clause.spans)[0]
        found += [Preference(kind="size", value=size.values[0].upper()) for size in sizes]
    for index, span in enumerate(clause.spans):
        if span.has("allergic") and not at(clause.spans, index - 1).has("not", "dont"):
            # Only the stretch around the word: "no red, I'm allergic to wool" is one allergy.
            near = _stretch_around(clause.spans, index)
            banned = [c for c in criteria_in(near, situation.vocabulary) if c.excluded]
            found += [Preference(kind="allergy", value=c.label[:100]) for c in banned]
    return found


def _stretch_around(spans: Sequence[Span], index: int) -> Sequence[Span]:
    start = max(
        (i for i in range(index) if spans[i].text == "," or spans[i].has("not")), default=-1
    )
    end = next((i for i in range(index + 1, len(spans)) if spans[i].has("not")), len(spans))
    return spans[start + 1 : end]


def orders(clause: Clause, situation: Situation) -> Acts:
    names_order = clause.has("orders")
    if clause.verb == "cancel" and (names_order or not (clause.content or clause.has("facet"))):
        if clause.mood != "command":
            return [Chat(remark="policy" if clause.mood == "question" else "unchanged")]
        if clause.has("cart", "position", "position_before") and not names_order:
            item = next(iter(_references(_objects(clause))), Reference())
            return [EditCart(edits=[Edit(verb="remove", item=item)])]
        if names_order or clause.has("it"):
            return [CancelOrder(products=_references(_objects(clause))[:1])]
        return [Chat(remark="unchanged")]
    is_looked_up = clause.verb in (None, "find", "about", "want") and not clause.content
    return [ListOrders()] if names_order and is_looked_up else None


def checkout(clause: Clause, situation: Situation) -> Acts:
    objects = _objects(clause)
    buys_the_cart = clause.verb_span.has("buy") and (
        (clause.has("cart") and not clause.has("position"))
        or (
            not any(span.is_content or span.number or span.has("anything") for span in objects)
            and not clause.has("position", "both", "sort", "comparative", "other", "size", "a")
            and (
                situation.subject in ("cart", "nothing")
                or clause.has("now")
                or clause.mood != "command"
            )
        )
    )
    if clause.verb != "checkout" and not buys_the_cart:
        return None
    has_object = clause.content or clause.has("position", "position_before", "number_sign")
    if has_object and clause.verb_span.has("also_means_look") and not clause.has("cart"):
        after_verb = at(clause.spans, clause.spans.index(clause.verb_span) + 1)
        if after_verb.is_content or after_verb.has("the", "a", "it", "them", "position", "filler"):
            clause.verb = "find"
            return None
    if clause.has("how") or (clause.mood == "question" and not clause.has("can")):
        return [Chat(remark="how_to_order")]
    if clause.mood in ("negated", "hypothetical") or any_has(objects, "retract", "not_after"):
        return [Chat(remark="not_ordering")]
    if clause.verb_span.has("buy") and has_object and (added := _added(clause, situation)):
        return [*added, CheckOut()]
    return [CheckOut()]


def _added(clause: Clause, situation: Situation) -> Acts:
    """下单第二个 (order the second) adds it first."""
    taking = Clause(clause.spans, "take", clause.verb_span, clause.mood)
    return cart_edit(taking, situation)


def cart_view(clause: Clause, situation: Situation) -> Acts:
    asks_total = clause.has("total") and not clause.content
    is_looked_at = clause.verb not in (*EDIT_VERBS, "take") or clause.mood == "question"
    is_looked_at &= clause.mood == "question" or not clause.points
    if (clause.has("cart", "in_cart") or asks_total) and is_looked_at and not clause.has("how"):
        return [ViewCart()] if clause.verb not in ("compare", "decide") else None
    return None


def comparison(clause: Clause, situation: Situation) -> Acts:
    objects = _objects(clause)
    is_between = clause.has("versus") and situation.subject != "nothing" and clause.points
    if clause.verb == "compare" or (is_between and clause.verb is None):
        if clause.mood == "negated":
            return [Chat(remark="unchanged")]
        joined = [Span(",") if s.has("with", "to", "than") else s for s in objects]
        return [Compare(products=_references(joined))]
    is_choice = clause.has("which_one") and clause.has("praise") and situation.subject != "nothing"
    is_either = clause.has("or") and clause.points and clause.mood == "question"
    if clause.verb == "decide" or is_choice or (is_either and clause.verb in (None, "take")):
        pointed = [ref for ref in _references(objects) if ref.position or ref.product_ids]
        criteria = criteria_in(
            [s for s in objects if not s.parts], situation.vocabulary, has_topic=True
        )
        has_kind = any(criterion.facet == "kind" for criterion in criteria)
        if not pointed and not has_kind and situation.subject == "nothing":
            return None
        return [Decide(products=pointed, criteria=criteria)]
    if clause.has("which_one") and clause.has("comparative", "measured") and not clause.content:
        return [Compare(products=[r for r in _references(objects) if r.position])]
    return None


def opinion(clause: Clause, situation: Situation) -> Acts:
    is_liked = clause.verb == "like" or (clause.verb is None and clause.has("praise"))
    is_pointed = clause.has("position", "position_before", "number_sign", "it") or (
        clause.has("the") and clause.has("one")
    )
    if is_liked and is_pointed and clause.mood == "command" and situation.subject != "nothing":
        is_search = clause.has("but", "comparative", "not", "similar", "more", "anything")
        return None if is_search else [Rate(signal="like", products=_references(_objects(clause)))]
    return None


def product_question(clause: Clause, situation: Situation) -> Acts:
    objects = _objects(clause)
    topics = [cast(Topic, span.roles["topic"]) for span in objects if span.has("topic")]
    is_named = any(span.parts for span in objects) and not clause.has("a", "not")
    is_placed = clause.has("position", "position_before", "number_sign", "position_after")
    is_it = clause.has("it", "them") and not clause.has("any", "which_one")
    is_asked = clause.mood == "question" or clause.verb == "about"
    is_definite = clause.has("the") and bool(clause.content or clause.has("one"))
    if clause.has("similar", "than", "like", "dislike", "comparative") or clause.mood == "negated":
        return None
    if situation.subject == "nothing":
        is_about_one = (is_named and (is_asked or topics)) or (is_definite and is_asked and topics)
    else:
        is_about_one = (
            (is_placed and (is_asked or not clause.has("not", "not_after")))
            or (is_asked and (is_named or (is_it and _is_about_it(clause, situation))))
            or (
                is_asked
                and is_definite
                and (topics or clause.has("is_it") or clause.verb == "about")
            )
            or ((topics or clause.verb == "about") and not clause.content and _is_bare(clause))
        )
    if not is_about_one:
        return None
    subject, rest = _subject_and_rest(objects)
    about = criteria_in(rest, situation.vocabulary, has_topic=True)
    about += _properties(rest)
    return [Ask(products=_references(subject), topics=topics, about=about)]


def _is_about_it(clause: Clause, situation: Situation) -> bool:
    """With a whole list on show, "do you have it in blue?" asks for another list."""
    return situation.subject != "list" or clause.verb != "find"


def _is_bare(clause: Clause) -> bool:
    has_number = any(span.number is not None and not span.has("one") for span in clause.spans)
    is_search = clause.has("sort", "dont_mind", "size", "criteria", "remove", "forget")
    return not (has_number or is_search or clause.has("no", "not") or _waives(clause))


def _waives(clause: Clause) -> bool:
    pairs = zip(clause.spans, clause.spans[1:], strict=False)
    return clause.mood != "question" and any(a.has("any") and b.has("facet") for a, b in pairs)


def _subject_and_rest(spans: Sequence[Span]) -> tuple[list[Span], list[Span]]:
    """Splits "is the black one waterproof" after the words that point at the product."""
    marks = ("position", "position_before", "number_sign", "position_after", "it", "them", "both")
    start = next((i for i, s in enumerate(spans) if s.parts or s.has(*marks)), None)
    if start is None:
        start = max((i for i, s in enumerate(spans) if s.has("the")), default=len(spans))
        end = next((i + 1 for i in range(start, len(spans)) if _ends_phrase(spans, i)), len(spans))
    else:
        end = start + 1
        while _extends_pointer(at(spans, end), at(spans, end + 1)):
            end += 1
        start -= at(spans, start - 1).number is not None
    return list(spans[start:end]), [*spans[:start], *spans[end:]]


def _ends_phrase(spans: Sequence[Span], index: int) -> bool:
    return spans[index].has("one") or (spans[index].is_kind and not at(spans, index + 1).is_kind)


def _extends_pointer(span: Span, following: Span) -> bool:
    if span.has("and", "or"):
        return following.has("the", "position", "position_before")
    is_figure = span.number is not None and not following.unit
    return is_figure or span.is_kind or span.has("counter", "position", "position_before", "the")


def _properties(spans: Sequence[Span]) -> list[Criterion]:
    names = [s.roles.get("measured") or s.text for s in spans if _is_property(s)]
    return [Criterion(facet="feature", values=[name], label=name) for name in names]


def _is_property(span: Span) -> bool:
    return span.has("measured") or (span.is_content and span.concept("property") is not None)


def small_talk(clause: Clause, situation: Situation) -> Acts:
    remarks = [cast(Remark, span.roles["remark"]) for span in clause.spans if span.has("remark")]
    wants_goods = any(span.is_kind for span in clause.spans) and clause.mood != "question"
    for remark in ("policy", "haggling"):
        if remark in remarks and not wants_goods and not (clause.verb == "find" and clause.content):
            return [Chat(remark=remark)]
    is_empty = all(
        span.shape == "mark"
        or span.has(
            "remark",
            "yes",
            "no",
            "filler",
            "retract",
            "asks",
            "is",
            "it",
            "praise",
            "a",
            "for",
            "can",
            "my",
            "to",
        )
        for span in clause.spans
    )
    if not is_empty:
        return None
    if remarks:
        return [Chat(remark=remarks[0])]
    return [
        Chat(
            remark="nothing_pending"
            if clause.has("yes")
            else "unchanged"
            if clause.has("no", "retract")
            else "unclear"
        )
    ]


RULES: Sequence[Callable[[Clause, Situation], Acts]] = (
    memory,
    orders,
    checkout,
    comparison,
    cart_view,
    cart_edit,
    opinion,
    small_talk,
    product_question,
)
