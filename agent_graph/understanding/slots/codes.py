"""Decides which of the codes that the catalogue knows are meant as codes in this message."""

import re
from collections.abc import Sequence

from agent_graph.situation import Situation
from agent_graph.understanding.slots.amounts import take_amounts
from agent_graph.understanding.slots.choices import size_at
from agent_graph.understanding.slots.spans import Span, is_placed
from agent_graph.understanding.slots.tagger import offload_if_long, spans_of
from shop.cart.coupons import Coupons
from shop.infra.database.pool import Database
from shop.search.code_index import Grade
from shop.search.codes import NEARBY, SHORTEST_DISTINCTIVE, CodeMatch, find_codes
from shop.text.codes import code_key
from shop.text.spans import any_has, at

MOST_CODES = 12
_TIMES = re.compile(r"x ?\d{1,2}|\d{1,2} ?x", re.IGNORECASE)
_OF_TITLES = (Grade.MODEL, Grade.PART_OF_MODEL, Grade.MODEL_ON_ACCESSORY, Grade.PART_ON_ACCESSORY)


async def codes_in(
    database: Database, text: str, situation: Situation, *, is_answer: bool = False
) -> list[CodeMatch]:
    """`is_answer` is set while a question is open, which a bare number is likelier to answer."""
    matches = [
        match
        for match in (await find_codes(database, text, situation.vocabulary))[:MOST_CODES]
        if match.candidate.is_labelled or not await Coupons(database).exists(match.candidate.text)
    ]

    def meant() -> list[CodeMatch]:
        spans = spans_of(text, situation.vocabulary)
        return [
            match
            for match in matches
            if match.candidate.is_labelled
            or not (
                _is_in_a_known_phrase(match, spans)
                or _has_another_job(match, text, situation)
                or _may_be_a_reply(match, situation, is_answer)
            )
        ]

    return await offload_if_long(text, meant) if matches else []


def _is_in_a_known_phrase(match: CodeMatch, spans: Sequence[Span]) -> bool:
    """A title that is typed in full stays whole, and "2XL" stays a size."""
    key = match.candidate.key
    is_doubtful = match.grade < Grade.ID or len(key) < SHORTEST_DISTINCTIVE
    for span in (span for span in spans if key in code_key(span.text)):
        if span.parts and key != code_key(span.text):
            return True
        is_known = span.concepts or span.has("size", "position") or span.named("option")
        if is_doubtful and (is_known or span.named("brand") or span.named("category")):
            return True
    return False


def _has_another_job(match: CodeMatch, text: str, situation: Situation) -> bool:
    code, vocabulary = match.candidate, situation.vocabulary
    lead = spans_of(text[max(code.start - NEARBY, 0) : code.start], vocabulary)
    own = spans_of(code.text, vocabulary)
    rest = spans_of(text[code.end : code.end + NEARBY], vocabulary)
    before, after, spans = at(lead, len(lead) - 1), at(rest, 0), [*lead, *own, *rest]
    if code.key.isdigit() and (before.has("bound", "currency") or after.has("currency")):
        return True
    if match.grade <= Grade.ID and (before.has("bound") or after.has("bound_after")):
        return True  # "at least IP67"
    if code.is_plain_number and not code.is_alone:
        _, unused = take_amounts(spans, vocabulary.currency)
        is_counted = after.unit or after.has("counter", "of", "people", "pack", "times")
        is_an_order = before.has("number_sign", "buy") or any_has(spans, "orders")
        is_a_size = size_at(spans, len(lead))
        return bool(own[0] not in unused or is_counted or is_an_order or is_a_size)
    if _TIMES.fullmatch(code.text):
        return not code.is_alone or situation.subject in ("product", "cart")
    if " " in code.text and any_has(own, "currency", "bound", "facet"):
        return True
    # In "is it IP67?" and "one with RTX4060", a word of some title is a feature.
    is_pointed = any_has([*lead, *rest], "it", "them", "one") or is_placed([*lead, *rest])
    is_a_feature = is_pointed or before.has("with", "in", "not") or own[0].named("value")
    return match.grade in _OF_TITLES and bool(is_a_feature) and not code.is_alone


def _may_be_a_reply(match: CodeMatch, situation: Situation, is_answer: bool) -> bool:
    """Such as a budget, a quantity, a phone number or a coupon."""
    code = match.candidate
    if code.is_alone and not match.owners:
        return is_answer or situation.subject in ("cart", "order")
    if not code.is_plain_number:
        return False
    is_round = code.text.isdigit() and code.text.endswith("00")
    is_sure = match.is_whole and (code.is_alone or len(code.key) > SHORTEST_DISTINCTIVE)
    is_short = len(code.key) < SHORTEST_DISTINCTIVE
    return is_answer or is_round or is_short or (situation.has_topic and not is_sure)
