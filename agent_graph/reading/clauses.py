"""Splits spans into clauses, each with at most one verb and with its mood."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from agent_graph.reading.choices import option_at
from agent_graph.reading.spans import NOTHING, Span, any_has, at, is_placed, points

Mood = Literal["command", "question", "negated", "hypothetical"]

EDIT_VERBS = ("restore", "add", "remove", "change", "clear", "keep", "put")
WISH_VERBS = ("decide", "like", "dislike", "take", "find", "want")
# In order of precedence: "I want to add" is about adding.
VERBS = (
    "cancel",
    "checkout",
    "compare",
    "decide",
    *EDIT_VERBS,
    "remember",
    "forget",
    "about",
    *WISH_VERBS[1:],
)
LEAD_INS = ("dont", "asks", "asks_anywhere", "maybe", "want", "more", "filler")
COMMA = Span(",")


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
    def objects(self) -> list[Span]:
        return [span for span in self.spans if span is not self.verb_span]

    @property
    def content(self) -> list[Span]:
        """The words about products that the shop or the glossary knows."""
        return [span for span in self.spans if span.is_relevant]

    @property
    def names_something(self) -> bool:
        """Whether it says which product, beyond "it" and a colour."""
        is_named = any(span.is_name or span.is_kind for span in self.spans)
        return is_named or is_placed(self.spans) or self.has("sort", "comparative", "both")


def split_clauses(spans: Sequence[Span]) -> list[Clause]:
    clauses: list[Clause] = []
    for sentence in _sentences(spans):
        own: list[Clause] = []
        for piece in _pieces(sentence):
            earlier = (own or clauses)[-1] if own or clauses else None
            if earlier and _continues(earlier, piece, same_sentence=bool(own)):
                earlier.spans += [piece.opener if own else COMMA, *piece.spans]
            else:
                own.append(piece)
        _set_moods(own, sentence)
        clauses += own
    return _with_fronted_objects(clauses)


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
    return span.text == "," or span.has("and", "then", "but", "because", "pause")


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
    has_object = points(spans) or any(word.is_kind for word in spans)
    is_counter = span.has("counter") and at(spans, len(spans) - 1).number is not None
    return any_has(spans, "add", "remove", "change") and has_object and not is_counter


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
    if span.has("rather") and (at(after, 0).is_content or at(after, 0).has("sort_hint", "praise")):
        return bool(at(after, 0).parts)
    if verb in WISH_VERBS:
        return not (verb == "like" and at(before, index - 1).has("anything", "more", "one"))
    if span.may_follow_its_object:
        is_purpose = any_has(before, "can", "find", "which_one") and at(after, 0).is_content
        return not is_purpose or any_has([*before, *after], "polite", "cart", "in_cart")
    # Otherwise a command comes first. After "I'm looking for a", "throw" and "slip" are no verbs.
    has_begun = any(word.is_relevant or word.has("a", "anything", "which") for word in before)
    has_begun |= any_has(before, "find", "not", "take") and at(before, index - 1).is_content
    has_begun |= (
        any_has(before, "find", "not") and at(after, 0).is_content and not any_has(before, "dont")
    )
    if (verb in EDIT_VERBS and at(before, index - 1).has("prefix", "the")) or (
        span.has("double") and at(after, 0).is_content
    ):
        return False  # "non-slip", "the clear one", "double sided"
    if at(after, 0).has("cart"):
        return True
    is_last = all(word.has("filler") or word.shape == "mark" for word in after)
    is_late_object = (
        (is_last or verb in ("compare", "checkout"))
        and points(before)
        and not any_has(before, "a", "find")
    )
    return (
        not has_begun
        or is_late_object
        or (any_has(after, "cart", "it") and not any_has(before, "a"))
    )


def _with_particle(verb: str, rest: Sequence[Span]) -> str:
    if any_has(rest[:1], "a") or any_has(rest[:2], "take"):
        return verb
    if verb in ("take", "put", "keep") and any_has(rest, "out"):
        return "remove"
    return "restore" if verb in ("take", "put", "add", "want") and any_has(rest, "back") else verb


def _opens_question(spans: Sequence[Span]) -> bool:
    leads = (span for span in spans if span.has("asks") or not span.has("filler", "remark", "yes"))
    return next(leads, NOTHING).has("asks") or any_has(spans, "asks_anywhere")


def _continues(earlier: Clause, piece: Clause, same_sentence: bool) -> bool:
    """A piece with no verb of its own belongs to the clause before it."""
    if piece.opener.has("because") or _opens_question(piece.spans):
        return False
    if piece.verb:
        # "Add the silk one, I want it in black."
        is_detail = any(option_at(s) or s.has("size") or s.number for s in piece.spans)
        is_plain = piece.verb == "want" and not (
            piece.names_something or piece.has("dont", "not", "also")
        )
        return earlier.verb in ("add", "put", "take") and is_detail and is_plain
    if earlier.verb and piece.has("maybe") and piece.has("it", "is"):
        return False
    is_edit = earlier.verb in (*EDIT_VERBS, "take") or earlier.has("fewer", "more")
    if is_edit and piece.has("fewer", "not_after", "anymore", "gone"):
        return False
    if is_edit and (not same_sentence or piece.opener.has("then")):
        return not piece.names_something or len(earlier.spans) <= 2  # "Sold. The Wren in blue."
    if earlier.verb in ("checkout", "cancel") and piece.content:
        return False
    says_little = earlier.verb is None and not (earlier.content or points(earlier.spans))
    has_figure = any(span.number is not None for span in earlier.spans)
    return same_sentence and (
        not says_little or has_figure or earlier.has("not", "allergic", "another", "more", "also")
    )


def _with_fronted_objects(clauses: Sequence[Clause]) -> list[Clause]:
    """The object may come first: "the Metro looks good, add it", 第一个和第二个加入购物车."""
    joined: list[Clause] = []
    for clause in clauses:
        if joined and _is_object_of(joined[-1], clause):
            earlier = joined.pop()
            named = [span for span in earlier.objects if not span.has("stop", "praise", "is")]
            clause.spans = [*named, COMMA, *clause.spans]
            clause.opener = earlier.opener
        joined.append(clause)
    return joined


def _is_object_of(earlier: Clause, clause: Clause) -> bool:
    if clause.verb not in (*EDIT_VERBS, "take", "want", "compare", "decide"):
        return False
    if earlier.has("not", "not_after", "retract"):
        return False
    if clause.verb in ("compare", "decide") and earlier.verb in (None, "put"):
        is_choice = earlier.names_something and earlier.has("or", "and", "versus")
        return is_choice or clause.opener.has("and")
    if earlier.mood != "command":
        return False
    verb_at = clause.spans.index(clause.verb_span)
    if Clause(clause.spans[:verb_at]).names_something:
        is_listed = clause.opener.has("and") or clause.has("all", "each")
        return is_listed and earlier.verb is None and earlier.names_something
    is_bare = not clause.names_something and not (clause.verb == "want" and clause.content)
    is_mention = earlier.verb in (None, "like") or (
        earlier.verb in ("take", "want") and clause.verb in ("add", "put")
    )
    return is_bare and is_mention and (earlier.names_something or earlier.has("it", "one"))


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
    before_verb = spans[: spans.index(clause.verb_span)] if clause.verb else []
    if any_has(before_verb, "dont"):
        return "negated"
    is_hedged = any_has(sentence, "if") or clause.has("maybe", "elsewhere")
    if is_hedged or clause.opener.has("because") or _is_told_of(clause, before_verb):
        return "hypothetical"
    is_polite = any_has(sentence, "polite") and not clause.has("how", "past")
    is_asked = _opens_question(spans) or (is_last and any_has(sentence[-1:], "question_mark"))
    return "question" if is_asked and not (is_polite and clause.verb) else "command"


def _is_told_of(clause: Clause, before_verb: Sequence[Span]) -> bool:
    """An act of someone else, or of another time: "my sister says to remove it", 上个月下单过."""
    if clause.verb not in (*EDIT_VERBS, "take", "checkout", "cancel"):
        return False
    has_other_subject = any(
        span.has("reported")
        or (span.has("recipient", "someone_else") and not any_has(before_verb[:index], "for"))
        for index, span in enumerate(before_verb)
    )
    # An unknown verb governs this one: "I keep meaning to add it".
    is_governed = (
        at(before_verb, len(before_verb) - 1).has("to")
        and at(before_verb, len(before_verb) - 2).is_content
    )
    is_past = any_has(before_verb, "past") or at(clause.spans, len(before_verb) + 1).has(
        "past_ending"
    )
    return has_other_subject or is_governed or is_past
