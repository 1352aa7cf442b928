"""Cuts a message that makes several requests into one part for each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from agent_graph.situation import Situation
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.classifier.labels import labelled
from agent_graph.understanding.classifier.model import Classifier, classifier_language
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.moods import asks
from agent_graph.understanding.slots.spans import Span, is_placed, points, text_of
from agent_graph.understanding.slots.verbs import EDIT_VERBS, VERBS
from shop.text.spans import any_has, at

MOST_CUTS = 8  # tried in one stretch
MOST_DEPTH = 3
MOST_SENTENCES = 3  # from the end, that are read by themselves
LONGEST_TO_CUT = 100  # spans; each cut that is tried reads them all again
SURE = 0.9  # a message that is this sure to be one request is not cut
TWO_COMMANDS = 0.4  # the least probability of `several`, where two clauses have different verbs
APART = 0.8  # the least probability of a request that follows a search
LIKELY_APART = 0.4  # the least probability of both a pick and the request that follows it
SPLIT_BIAS = 4  # `several` is a rare class, which the classifier underrates

_COMMANDING = ("command", "negated")
# Before a request, these are only its reasons.
_STORY: tuple[Intent, ...] = ("hold", "chitchat", "greeting", "thanks", "yes", "no")
_SAID_TWICE: tuple[Intent, ...] = ("add", "plan", "plan_drop", "plan_change", "plan_to_cart")
_QUESTIONS: tuple[Intent, ...] = ("policy", "ask", "view_cart", "order_status", "address", "coupon")
_EDITS: tuple[Intent, ...] = ("add", "remove", "change")
_AFTER_A_PICK: tuple[Intent, ...] = (*_QUESTIONS, "find", "goes_with", "support", "check_out")
_SEARCHES: tuple[Intent, ...] = ("find", "need", "refine", "more", "reject")
_GOES_ON = (("need", "find"), ("goes_with", "find"))  # the second may only say more of the first
_CONDITIONS: tuple[Intent, ...] = ("refine", "relax", "reject", "browse")


class Part(NamedTuple):
    text: str
    spans: Sequence[Span]
    intents: dict[Intent, float]  # in falling order

    @property
    def intent(self) -> Intent:
        """Its likeliest reading as one request."""
        return next(intent for intent in self.intents if intent != "several")

    @property
    def as_one_request(self) -> dict[Intent, float]:
        rest = {intent: share for intent, share in self.intents.items() if intent != "several"}
        total = sum(rest.values())
        return {intent: share / total for intent, share in rest.items()}

    @property
    def is_story(self) -> bool:
        """Whether it asks for nothing by itself."""
        if self.intent not in ("find", "need"):
            return self.intent in _STORY
        words = labelled(self.spans, classifier_language(self.text, self.spans))
        if self.intent == "need":
            return all(word.label != "goods" for word in words)
        return not any(word.is_relevant and word.label != "story" for word in words)

    def is_surely(self, intent: Intent) -> bool:
        return self.intents[intent] >= APART

    @property
    def sureness(self) -> float:
        return max(self.intents[self.intent], self.intents["several"])


def split_requests(
    text: str, spans: Sequence[Span], situation: Situation, classifier: Classifier, depth: int = 0
) -> list[Part]:
    whole = Part(text, spans, classifier.probabilities(text, spans, situation))
    if len(spans) > LONGEST_TO_CUT:
        return [whole]
    parts = _by_sentence(whole, situation, classifier) if depth < MOST_DEPTH else []
    if len(parts) == 1:
        return parts
    if parts:
        return [
            own
            for part in parts
            for own in split_requests(part.text, part.spans, situation, classifier, depth + 1)
        ]
    verbs = {(c.verb, c.mood) for c in split_clauses(spans) if c.verb and c.mood in _COMMANDING}
    several = max(whole.intents["several"], TWO_COMMANDS * (len(verbs) > 1))
    as_one = min(whole.intents[whole.intent], 1 - several)
    if as_one >= SURE or depth == MOST_DEPTH or not (cuts := list(_cuts(spans))[:MOST_CUTS]):
        return [whole]

    # The words alone choose the cut, which spares two sentence vectors for each one tried.
    by_words = replace(classifier, encoder=None)
    best = max(cuts, key=lambda cut: _sureness(*_sides(spans, cut, situation, by_words)))
    left, right = _sides(spans, best, situation, classifier)
    if left.is_story and (right.intent == "need" or not right.is_story):
        is_surer = right.intents[right.intent] >= SURE
        return [whole._replace(intents=right.intents) if is_surer else whole]
    if _are_one_request(left, right) or not _is_better_cut(whole, left, right, several):
        return [whole]
    return [
        part
        for side in (left, right)
        for part in split_requests(side.text, side.spans, situation, classifier, depth + 1)
    ]


def _sides(spans: Sequence[Span], cut: int, situation: Situation, by: Classifier) -> list[Part]:
    halves = spans[:cut], spans[cut:]
    return [Part(text_of(h), h, by.probabilities(text_of(h), h, situation)) for h in halves]


def _by_sentence(whole: Part, situation: Situation, classifier: Classifier) -> list[Part]:
    """A short sentence that decides something counts, however much longer the rest is."""
    spans = whole.spans
    starts = [
        index
        for index in range(1, len(spans))
        if spans[index].shape != "mark"
        and (spans[index - 1].has("stop") or _opens_a_question(spans, index))
    ]
    for cut in reversed(starts[-MOST_SENTENCES:]):
        left, right = _sides(spans, cut, situation, classifier)
        is_wanted = asks(left.spans) or any_has(left.spans, "want", "find")
        if right.is_surely("goodbye") and whole.intent in _SEARCHES and not is_wanted:
            return [right]  # the goods are only the reason for leaving
        if right.is_surely("check_out") and left.intent in (*_CONDITIONS, "more"):
            return [right]
        if _only_names_a_product(left) and right.intent == "ask" and asks(right.spans):
            return [whole._replace(intents=right.intents)]
        is_picked = left.intent == "add" and not _only_names_a_product(left)
        is_apart = right.intent in _AFTER_A_PICK and _sureness(left, right) >= LIKELY_APART
        if is_picked and is_apart and not right.is_story:
            return [left, right]
        intents = {left.intent, right.intent}
        are_questions = len(intents) == 2 and intents <= set(_QUESTIONS) and asks(left.spans)
        if are_questions and is_apart and asks(right.spans):
            return [left, right]
    return []


def _only_names_a_product(part: Part) -> bool:
    """As "number 2 sounds right" does, before a question on it."""
    return part.intent == "add" and not any_has(part.spans, "take", "want", "add", "put", "please")


def _opens_a_question(spans: Sequence[Span], index: int) -> bool:
    return spans[index - 1].text == "," and spans[index].has("asks")


def _is_better_cut(whole: Part, left: Part, right: Part, several: float) -> bool:
    as_one = min(whole.intents[whole.intent], 1 - several)
    if whole.intents[whole.intent] >= SURE and min(left.sureness, right.sureness) < APART:
        return False  # the doubtful side is only a reason for the other
    if left.intent != right.intent:
        if _sureness(left, right) >= SURE and {left.intent, right.intent} <= set(_EDITS):
            return True
        # The whole may be torn between its two requests.
        several = max(several, min(whole.intents[left.intent], whole.intents[right.intent]))
    return SPLIT_BIAS * several * _sureness(left, right) >= as_one


def _cuts(spans: Sequence[Span]) -> Iterator[int]:
    """After punctuation, before a conjunction outside a list, and where a verb starts a clause."""
    starts = {clause.spans[0] for clause in split_clauses(spans) if not clause.opener.text}
    for index in range(1, len(spans)):
        before, span = spans[index - 1], spans[index]
        is_after_a_break = before.has("stop", "pause") or before.text == ","
        is_break = is_after_a_break or span.has("and", "then", "but") or span in starts
        is_break &= not (before.is_kind and span.has("and") and at(spans, index + 1).is_content)
        if is_break and span.shape != "mark" and not before.has("and", "then", "but", "or"):
            yield index


def _sureness(left: Part, right: Part) -> float:
    return left.sureness * right.sureness


def _are_one_request(left: Part, right: Part) -> bool:
    """The slots must see these whole: "add the mug and the second tea", "add it, no, don't"."""
    if left.intent in ("add", "remove", "compare", "plan_to_cart") and not any_has(
        right.spans, *VERBS
    ):
        return right.intent not in _QUESTIONS
    if left.intent in ("find", "plan", *_CONDITIONS) or (left.intent, right.intent) in _GOES_ON:
        return not _is_apart_from_a_search(left, right)
    is_same = left.intent == right.intent and left.intent in _SAID_TWICE
    return right.is_story or is_same


def _is_apart_from_a_search(search: Part, other: Part) -> bool:
    """What follows a search mostly goes on describing it, so another request must be plain."""
    if other.intents[other.intent] < APART or other.intent in _CONDITIONS or other.is_story:
        return False
    if other.intent in _EDITS:
        return any_has(other.spans, *EDIT_VERBS) or is_placed(other.spans)
    if other.intent not in ("find", "plan"):
        # A limit that is stated, and not asked about, is the search's.
        asks = any_has(other.spans, "asks", "asks_anywhere", "question_mark", "question_particle")
        return asks or not any_has(other.spans, "bound", "between")
    # As in "fruit and nut bars".
    is_one_phrase = search.spans[-1].is_content and other.spans[0].has("and")
    first, second = ([g for s in p.spans if (g := s.concept("good"))] for p in (search, other))
    wider = {name for good in first for name in good.lineage()}
    is_wider = all(good.name in wider for good in second)  # "snacks for a trip. Any food will do"
    return bool(first) and not (is_wider or is_one_phrase or points(other.spans))
