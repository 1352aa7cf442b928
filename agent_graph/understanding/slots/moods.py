"""Decides whether a clause commands, or only asks, denies or supposes. Only commands write."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, Self

from agent_graph.roles import Role
from agent_graph.understanding.slots.clause import Clause, Mood
from agent_graph.understanding.slots.spans import Span, is_placed
from agent_graph.understanding.slots.verbs import EDIT_VERBS
from shop.text.spans import NOTHING, any_has, at

REACH = 2  # spans


class _Sentence(NamedTuple):
    """What its clauses share, worked out once for all of them."""

    roles: set[Role]
    ends_in_a_question_mark: bool
    # The spans whose stretch between commas asks in that way.
    asked_twice: set[Span]
    asked_by_particle: set[Span]

    @classmethod
    def of(cls, spans: Sequence[Span]) -> Self:
        stretches = [list(run) for _, run in groupby(spans, lambda span: span.text == ",")]
        return cls(
            {role for span in spans for role in span.roles},
            spans[-1].has("question_mark"),
            {span for run in stretches if _says_a_word_twice(run) for span in run},
            {span for run in stretches if any_has(run, "question_particle") for span in run},
        )


def opens_question(spans: Sequence[Span]) -> bool:
    leads = (span for span in spans if span.has("asks") or not span.has("filler", "remark", "yes"))
    return next(leads, NOTHING).has("asks") or any_has(spans, "asks_anywhere")


def asks(spans: Sequence[Span]) -> bool:
    return any_has(spans, "question_mark", "question_particle") or opens_question(spans)


def set_moods(clauses: Sequence[Clause], sentence: Sequence[Span]) -> None:
    inherited: Mood = "command"
    whole = _Sentence.of(sentence)
    for clause in clauses:
        mood = _own_mood(clause, whole, is_last=clause is clauses[-1])
        # "Don't add it and check out" may forbid both, so it is taken to.
        is_joined = clause.opener is NOTHING or clause.opener.has("and")
        clause.mood = inherited if mood == "command" and is_joined else mood
        inherited = clause.mood if clause.verb else "command"


def _own_mood(clause: Clause, sentence: _Sentence, is_last: bool) -> Mood:
    if any_has(clause.before_verb, "dont"):
        return "negated"
    is_postponed = "until" in sentence.roles and any_has(clause.before_verb, "only_then")
    is_hedged = is_postponed or "if" in sentence.roles or clause.has("maybe", "elsewhere")
    if is_hedged or clause.opener.has("because") or _is_only_told_of(clause):
        return "hypothetical"
    if clause.spans[0] in sentence.asked_twice:
        return "question"
    if clause.verb and "polite" in sentence.roles and not clause.has("how", "past"):
        return "command"  # "could you add it?"
    is_marked = clause.spans[0] in sentence.asked_by_particle or (
        is_last and sentence.ends_in_a_question_mark
    )
    return "question" if is_marked or opens_question(clause.spans) else "command"


def _says_a_word_twice(spans: Sequence[Span]) -> bool:
    """Chinese asks by saying a word twice, once denied: 加没加, 划不划算."""
    return any(
        denial.has("dont") and denial.shape == "han" and second.text.startswith(first.text)
        for first, denial, second in zip(spans, spans[1:], spans[2:], strict=False)
    )


def _is_only_told_of(clause: Clause) -> bool:
    if clause.verb not in (*EDIT_VERBS, "take", "checkout", "cancel"):
        return False
    lead = clause.before_verb
    if any_has(lead, "reported", "past") or at(clause.spans, len(lead) + 1).has("time_ending"):
        return True  # "she says to remove it", 下单过, 结算的时候
    if (
        any_has(lead[-1:], "only_then")
        and any(_is_unplaced(s) or s.number for s in lead[-3:-1])
        and not is_placed(lead)
    ):
        return True  # 双十一再买 names a time
    if any_has(lead, "as_soon_as") and any_has(lead[:-1], "completed"):
        return True  # 降价了就买
    if clause.verb != "take" and any(map(_is_unplaced, lead[-REACH:])):
        return True  # it may govern the verb: "I hesitate to add it"
    return any(  # "my sister buys these", but not 给妈妈买
        span.has("recipient", "someone_else") and not any_has(lead[:index], "for")
        for index, span in enumerate(lead)
    )


def _is_unplaced(span: Span) -> bool:
    return span.is_content and not (span.is_relevant or span.is_stray)
