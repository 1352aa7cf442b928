"""Rules for talk about particular products: comparing, deciding, liking and asking."""

from collections.abc import Sequence
from typing import cast

from agent_graph.acts import Ask, Chat, Compare, Decide, Rate, ReadAct, Reference, Topic
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.references import items_in
from agent_graph.understanding.slots.spans import (
    COMMA,
    PLACE_ROLES,
    Span,
    is_placed,
    names_a_property,
    points,
)
from shop.search.criteria import Criterion
from shop.text.spans import at

Acts = list[ReadAct] | None


def references_in(spans: Sequence[Span]) -> list[Reference]:
    items = items_in(spans, numbers_are_positions=True)
    return [
        i.reference
        for i in items
        if i.reference.identifies or i.reference.choices or points(i.spans)
    ]


def comparison(clause: Clause, situation: Situation) -> Acts:
    is_versus = clause.has("versus") and clause.names_something
    is_contest = clause.has("which_one") and clause.has(
        "comparative", "measured"
    )  # "which is lighter?"
    is_contest &= situation.subject != "nothing" and not clause.has("most", "least")
    if not (clause.verb == "compare" or is_versus or is_contest):
        return None
    if clause.mood == "negated":
        return [Chat(remark="unchanged")]
    listed = [COMMA if s.has("with", "to", "than", "from", "compare") else s for s in clause.spans]
    references = [reference for reference in references_in(listed) if not _is_aspect(reference)]
    for reference in references if is_contest else []:
        reference.extreme = None
    is_only_them = len(references) == 1 and not (references[0].identifies or references[0].choices)
    return [Compare(products=[] if is_only_them else references)]


def _is_aspect(reference: Reference) -> bool:
    """The "battery" of "compare them on battery" is no product."""
    is_named = any(word.strength != "hint" for word in reference.words)
    return bool(reference.words) and not (is_named or reference.position or reference.product_ids)


def decision(clause: Clause, situation: Situation) -> Acts:
    has_context = situation.subject != "nothing"
    is_choice = clause.has("which_one") and clause.has("praise", "take") and has_context
    is_either = clause.has("or") and is_placed(clause.spans) and clause.mood == "question"
    is_superlative = clause.has("sort", "most", "least")
    if is_superlative or not (clause.verb == "decide" or is_choice or is_either):
        return None
    pointed = [ref for ref in references_in(clause.objects) if ref.position or ref.product_ids]
    criteria = criteria_in([s for s in clause.objects if not s.parts], situation.vocabulary)
    if pointed or has_context or any(criterion.facet == "kind" for criterion in criteria):
        return [Decide(products=pointed, criteria=criteria)]
    return None


def opinion(clause: Clause, situation: Situation) -> Acts:
    is_liked = clause.verb == "like" or (clause.verb is None and clause.has("praise"))
    if not is_liked or clause.mood != "command" or situation.subject == "nothing":
        return None
    if clause.has("but", "comparative", "not", "similar", "more", "anything", "other"):
        return None  # "I like it, but cheaper" is a search
    is_it = clause.has("it") and situation.subject != "list" and not clause.content
    is_named = clause.verb == "like" and any(span.parts for span in clause.spans)
    if is_it or is_named or is_placed(clause.spans) or (clause.has("the") and clause.has("one")):
        return [Rate(signal="like", products=references_in(clause.objects))]
    return None


def product_question(clause: Clause, situation: Situation) -> Acts:
    is_relative = clause.has(
        "similar", "than", "like", "dislike", "comparative", "sort", "most", "least"
    )
    topics = [cast(Topic, span.roles["topic"]) for span in clause.objects if span.has("topic")]
    if is_relative or clause.mood == "negated" or not _is_about_one(clause, situation, topics):
        return None
    subject, rest = _subject_and_rest(clause.objects)
    about = criteria_in(rest, situation.vocabulary)
    names = [span.roles.get("measured") or span.text for span in rest if _is_asked_about(span)]
    about += [Criterion(facet="feature", values=[name], label=name) for name in names]
    return [Ask(products=references_in(subject), topics=topics, about=about)]


def _is_asked_about(span: Span) -> bool:
    is_unknown = span.is_content and not span.is_relevant and not span.is_everyday
    return is_unknown or names_a_property(span)


def _is_about_one(clause: Clause, situation: Situation, topics: Sequence[Topic]) -> bool:
    if clause.verb in ("want", "find") and clause.has("a") and not is_placed(clause.spans):
        return False
    is_asked = clause.mood in ("question", "hypothetical") or clause.verb == "about"
    is_titled = any(span.parts for span in clause.spans) and not clause.has("a", "not")
    is_named = clause.has("the") and any(span.is_name for span in clause.spans)
    if (is_titled or is_named) and is_asked and (topics or clause.verb != "find"):
        return True
    if situation.subject == "nothing":
        return is_asked and bool(topics) and any(span.is_name for span in clause.spans)
    if is_placed(clause.spans):
        return is_asked or not clause.has("not", "not_after")
    if clause.has("it", "them") and not clause.has("any", "which_one", "anything"):
        # With a whole list on show, "do you have it in blue?" asks for another list.
        is_one = situation.subject != "list" or (clause.verb != "find" and clause.has("it"))
        return clause.mood != "hypothetical" and is_asked and is_one
    if clause.has("the") and (clause.content or clause.has("one")):
        return is_asked and bool(topics or clause.has("is_it") or clause.verb == "about")
    is_bare = not clause.content and all(span.number is None for span in clause.spans)
    is_waived = clause.has("dont_mind", "size", "criteria", "remove", "forget", "no", "not")
    is_waived |= clause.has("any") and clause.has("facet") and clause.mood != "question"
    return bool(topics or clause.verb == "about") and is_bare and not is_waived


def _subject_and_rest(spans: Sequence[Span]) -> tuple[list[Span], list[Span]]:
    """Splits "is the black one waterproof" after the words that point at the product."""
    marks = (*PLACE_ROLES, "it", "them", "both")
    start = next((i for i, s in enumerate(spans) if s.parts or s.has(*marks)), None)
    if start is None:
        start = next(
            (i for i, s in enumerate(spans) if s.is_name or s.is_kind or s.has("one")), len(spans)
        )
        while at(spans, start - 1).is_content:
            start -= 1
        ends = (i + 1 for i in range(start, len(spans)) if _ends_phrase(spans, i))
        end = next(ends, start + 1)
    else:
        end = start + 1
        while _extends_pointer(at(spans, end), at(spans, end + 1)):
            end += 1
        while at(spans, start - 1).number is not None or at(spans, start - 1).is_name:
            start -= 1
    return list(spans[start:end]), [*spans[:start], *spans[end:]]


def _ends_phrase(spans: Sequence[Span], index: int) -> bool:
    return spans[index].has("one") or (spans[index].is_kind and not at(spans, index + 1).is_kind)


def _extends_pointer(span: Span, following: Span) -> bool:
    if span.has("and", "or"):
        return following.has("the", "position", "position_before")
    is_figure = span.number is not None and not following.unit
    return is_figure or span.is_kind or span.has("counter", "position", "position_before", "the")
