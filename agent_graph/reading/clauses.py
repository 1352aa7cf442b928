"""Splits spans into clauses, each with at most one verb and with its mood."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from agent_graph.reading.spans import NOTHING, Span, any_has, at

Mood = Literal["command", "question", "negated", "hypothetical"]

EDIT_VERBS = ("restore", "add", "remove", "change", "clear", "keep", "put")
# In order of precedence: "I want to add" is about adding.
VERBS = ("cancel", "checkout", "compare", "decide", *EDIT_VERBS, "remember", "forget")
VERBS += ("about", "like", "dislike", "take", "find", "want")
LEAD_INS = ("dont", "asks", "asks_anywhere", "maybe", "want", "more", "filler")
POINTERS = (
    "position",
    "position_before",
    "position_after",
    "it",
    "them",
    "both",
    "all",
    "number_sign",
)


@dataclass
class Clause:
    spans: list[Span]
    verb: str | None = None
    verb_span: Span = field(default_factory=lambda: NOTHING)
    mood: Mood = "command"
    opener: Span = field(default_factory=lambda: NOTHING)  # what joins it to the clause before

    def has(self, *roles: str) -> bool:
        return any_has(self.spans, *roles)

    @property
    def content(self) -> list[Span]:
        return [span for span in self.spans if span.is_content]

    @property
    def points(self) -> bool:
        return points(self.spans)


def points(spans: Sequence[Span]) -> bool:
    """Whether these words point at a particular product."""
    return any_has(spans, *POINTERS) or any(span.parts for span in spans)


def split_clauses(spans: Sequence[Span]) -> list[Clause]:
    clauses: list[Clause] = []
    for sentence in _sentences(spans):
        start = len(clauses)
        for piece in _pieces(sentence):
            earlier = clauses[-1] if clauses else None
            if earlier and _continues(earlier, piece, same_sentence=len(clauses) > start):
                _extend(earlier, piece)
            else:
                clauses.append(piece)
        _set_moods(clauses[start:], sentence)
    return clauses


def _sentences(spans: Sequence[Span]) -> Iterator[list[Span]]:
    sentence: list[Span] = []
    for span in spans:
        sentence.append(span)
        if span.has("stop"):
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def _is_separator(span: Span) -> bool:
    return span.text == "," or span.has("and", "then", "but", "because")


def _pieces(sentence: Sequence[Span]) -> Iterator[Clause]:
    piece = Clause([])
    for span in sentence:
        if _is_separator(span):
            if piece.spans:
                yield _with_verb(piece)
            keeps_opener = not piece.spans and piece.opener.has("because")
            piece = Clause([], opener=piece.opener if keeps_opener else span)
            continue
        if _starts_anew(piece.spans, span):
            # What leads up to the new verb goes with it: "... don't | check out".
            lead = list(takewhile(lambda word: word.has(*LEAD_INS), reversed(piece.spans)))[::-1]
            del piece.spans[len(piece.spans) - len(lead) :]
            yield _with_verb(piece)
            piece = Clause(lead)
        piece.spans.append(span)
    if piece.spans:
        yield _with_verb(piece)


def _starts_anew(spans: Sequence[Span], span: Span) -> bool:
    """For commands with no comma between: "remove the first add the second"."""
    if not span.has("add", "remove", "checkout", "find", "object_first"):
        return False
    return any_has(spans, "add", "remove", "change") and points(spans)


def _with_verb(piece: Clause) -> Clause:
    spans = piece.spans
    for verb in VERBS:
        for index, span in enumerate(spans):
            if span.has(verb) and _acts_as_verb(spans, index, verb):
                piece.verb, piece.verb_span = _with_particle(verb, spans[index + 1 :]), span
                return piece
    return piece


def _acts_as_verb(spans: Sequence[Span], index: int, verb: str) -> bool:
    """Not in "a cleanser that can remove blackheads", 能去掉黑头的洗面奶 or 比较宽松的衬衫."""
    before, span, after = spans[:index], spans[index], spans[index + 1 :]
    if span.has("rather") and (at(after, 0).is_content or at(after, 0).has("sort", "praise")):
        return points(after[:1])
    if verb in ("take", "find", "want", "decide", "like", "dislike"):
        return not (verb == "like" and at(before, index - 1).has("anything", "more", "one"))
    if any_has(after, "cart", "in_cart") or points(before):
        return not any_has(before, "which") or not any_has(before, "want", "find")
    if any_has(after, "of_modifier") and at(after, len(after) - 1).is_kind and not points(after):
        return not any_has(before, "can", "find", "want")
    has_subject = any(word.is_content or word.has("anything") for word in before)
    return not has_subject or (span.may_follow_its_object and not any_has(before, "find", "can"))


def _with_particle(verb: str, rest: Sequence[Span]) -> str:
    if verb in ("take", "put", "add") and any_has(rest, "back"):
        return "restore"
    return "remove" if verb in ("take", "put", "find") and any_has(rest, "out") else verb


def _opens_question(spans: Sequence[Span]) -> bool:
    first = next((span for span in spans if not span.has("filler", "remark", "yes")), NOTHING)
    return first.has("asks") or any_has(spans, "asks_anywhere")


def _continues(earlier: Clause, piece: Clause, same_sentence: bool) -> bool:
    if piece.opener.has("because") or _opens_question(piece.spans):
        return False
    if piece.verb:
        # Objects that come before their verb: 第一个和第二个加入购物车.
        verb_is_late = points(piece.spans[: piece.spans.index(piece.verb_span)])
        verb_is_late |= (
            piece.verb_span.may_follow_its_object and piece.spans[0] is not piece.verb_span
        )
        return same_sentence and not earlier.verb and verb_is_late and not earlier.has("no", "yes")
    if earlier.verb in (*EDIT_VERBS, "take") and (not same_sentence or piece.opener.has("then")):
        return not any(span.is_kind for span in piece.spans)
    if earlier.verb in ("checkout", "cancel") and any(span.is_content for span in piece.spans):
        return False
    return same_sentence and not _is_social(earlier)


def _is_social(clause: Clause) -> bool:
    return all(span.has("remark", "yes", "no", "filler") for span in clause.spans)


def _extend(clause: Clause, piece: Clause) -> None:
    clause.spans += [piece.opener if piece.opener is not NOTHING else Span(","), *piece.spans]
    if piece.verb:
        clause.verb, clause.verb_span = piece.verb, piece.verb_span


def _set_moods(clauses: Sequence[Clause], sentence: Sequence[Span]) -> None:
    inherited: Mood = "command"
    for clause in clauses:
        mood = _own_mood(clause, is_last=clause is clauses[-1], sentence=sentence)
        # "Don't add it and check out" may forbid both, so it is taken to.
        is_joined = clause.opener is NOTHING or clause.opener.has("and")
        clause.mood = inherited if mood == "command" and is_joined else mood
        inherited = clause.mood if clause.verb else "command"


def _own_mood(clause: Clause, is_last: bool, sentence: Sequence[Span]) -> Mood:
    spans = clause.spans
    verb_at = spans.index(clause.verb_span) if clause.verb else len(spans)
    last_break = max((i for i in range(verb_at) if _is_separator(spans[i])), default=-1)
    if clause.verb and any_has(spans[last_break + 1 : verb_at], "dont"):
        return "negated"
    if any_has(sentence, "if") or clause.has("maybe", "elsewhere") or clause.opener.has("because"):
        return "hypothetical"
    is_polite = any_has(sentence, "polite") and not clause.has("how")
    is_asked = _opens_question(spans) or (is_last and any_has(sentence[-1:], "question_mark"))
    return "question" if is_asked and not is_polite else "command"
