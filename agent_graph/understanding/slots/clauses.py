"""Cuts a message at every break, then joins the pieces that belong to one verb."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from agent_graph.roles import Roles
from agent_graph.understanding.slots.choices import option_at
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.moods import opens_question, set_moods
from agent_graph.understanding.slots.spans import COMMA, LONGEST_PHRASE, Span, points
from agent_graph.understanding.slots.verbs import EDIT_VERBS, find_verb
from shop.text.spans import NOTHING, any_has

LEAD_INS: Roles = ("dont", "asks", "asks_anywhere", "maybe", "want", "more", "filler")


def split_clauses(spans: Sequence[Span]) -> list[Clause]:
    clauses: list[Clause] = []
    for sentence in _sentences(spans):
        start = len(clauses)
        for piece in _pieces(sentence):
            same_sentence = len(clauses) > start
            if clauses and _continues(clauses[-1], piece, same_sentence):
                clauses[-1].spans += [piece.opener if same_sentence else COMMA, *piece.spans]
            else:
                clauses.append(piece)
        set_moods(clauses[start:], sentence)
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


def _pieces(sentence: Sequence[Span]) -> Iterator[Clause]:
    spans: list[Span] = []
    opener = NOTHING
    for span in sentence:
        if span.text == "," or span.has("and", "then", "but", "because", "pause"):
            if spans:
                yield Clause(spans, *find_verb(spans), opener=opener)
            if spans or not opener.has("because"):
                spans, opener = [], span
            continue
        if _starts_anew(spans[-LONGEST_PHRASE:], span):
            # What leads up to the new verb goes with it: "... | don't check out".
            cut = len(spans) - len(list(takewhile(lambda s: s.has(*LEAD_INS), reversed(spans))))
            yield Clause(spans[:cut], *find_verb(spans[:cut]), opener=opener)
            spans, opener = spans[cut:], NOTHING
        spans.append(span)
    if spans:
        yield Clause(spans, *find_verb(spans), opener=opener)


def _starts_anew(spans: Sequence[Span], span: Span) -> bool:
    """For commands with no comma between: "remove the first add the second"."""
    if span.has("asks_anywhere") or not span.has(
        "add", "remove", "checkout", "find", "object_first"
    ):
        return False
    if not any_has(spans, "add", "remove", "change"):
        return False
    if not (points(spans) or any(word.is_kind for word in spans)):
        return False
    return not (span.has("counter") and spans[-1].number is not None)  # the 把 of 两把


def _continues(earlier: Clause, piece: Clause, same_sentence: bool) -> bool:
    """A piece with no verb of its own belongs to the clause before it, with these exceptions."""
    if piece.opener.has("because") or opens_question(piece.spans):
        return False
    if piece.verb:
        return earlier.verb in ("add", "put", "take") and _only_gives_details(piece)
    if earlier.verb and piece.has("maybe") and piece.has("it", "is"):  # "..., it was a mistake"
        return False
    if earlier.verb in (*EDIT_VERBS, "take") or earlier.has("fewer", "more"):
        if piece.has("fewer", "not_after", "anymore", "gone"):  # "add the mug, the tea can go"
            return False
        if not same_sentence or piece.opener.has("then"):  # "Add it. Size M." "Sold. The Wren."
            return not piece.names_something or len(earlier.spans) <= 2
    if earlier.verb in ("checkout", "cancel") and piece.content:
        return False
    return same_sentence and not _is_small_talk(earlier)


def _only_gives_details(piece: Clause) -> bool:
    """As in "add the silk one, I want it in black"."""
    is_a_new_wish = piece.names_something or piece.has("dont", "not", "also")
    return piece.verb == "want" and not is_a_new_wish and _has_details(piece)


def _has_details(clause: Clause) -> bool:
    return any(option_at(span) or span.has("size") or span.number for span in clause.spans)


def _is_small_talk(clause: Clause) -> bool:
    if clause.verb or len(clause.spans) > LONGEST_PHRASE or clause.content or points(clause.spans):
        return False
    has_figure = any(span.number is not None for span in clause.spans)
    return not (has_figure or clause.has("not", "allergic", "another", "more", "also"))


def _with_fronted_objects(clauses: Sequence[Clause]) -> list[Clause]:
    joined: list[Clause] = []
    for clause in clauses:
        if joined and _is_object_of(joined[-1], clause):
            earlier = joined.pop()
            named = [span for span in earlier.objects if not span.has("stop", "praise", "is")]
            clause.spans, clause.opener = [*named, COMMA, *clause.spans], earlier.opener
        joined.append(clause)
    return joined


def _is_object_of(earlier: Clause, clause: Clause) -> bool:
    if clause.verb not in (*EDIT_VERBS, "take", "want", "compare"):
        return False
    if earlier.has("not", "not_after", "retract"):
        return False
    if clause.verb == "compare" and earlier.verb in (None, "put"):
        is_choice = earlier.names_something and earlier.has("or", "and", "versus")
        return is_choice or clause.opener.has("and")  # "The Wren or the Halo? Compare them."
    if earlier.mood != "command":
        return False
    if Clause(clause.before_verb).names_something:  # 第一个和第二个加入购物车
        is_listed = clause.opener.has("and") or clause.has("all", "each")
        return is_listed and earlier.verb is None and earlier.names_something
    if clause.names_something or (clause.verb == "want" and clause.content):
        return False
    # "The Metro looks good, add it."
    is_said_twice = earlier.verb in ("take", "want") and clause.verb in ("add", "put")
    is_mention = earlier.verb in (None, "like") or is_said_twice
    is_detail = (
        clause.verb in ("add", "change") and _has_details(earlier) and not _has_details(clause)
    )
    return is_mention and (earlier.names_something or earlier.has("it", "one") or is_detail)
