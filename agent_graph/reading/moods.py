"""Decides whether a clause commands, or only asks, denies or supposes. Only commands write."""

from collections.abc import Sequence

from agent_graph.reading.clause import Clause, Mood
from agent_graph.reading.spans import NOTHING, Span, any_has, at
from agent_graph.reading.verbs import EDIT_VERBS


def opens_question(spans: Sequence[Span]) -> bool:
    leads = (span for span in spans if span.has("asks") or not span.has("filler", "remark", "yes"))
    return next(leads, NOTHING).has("asks") or any_has(spans, "asks_anywhere")


def set_moods(clauses: Sequence[Clause], sentence: Sequence[Span]) -> None:
    inherited: Mood = "command"
    for clause in clauses:
        mood = _own_mood(clause, sentence, is_last=clause is clauses[-1])
        # "Don't add it and check out" may forbid both, so it is taken to.
        is_joined = clause.opener is NOTHING or clause.opener.has("and")
        clause.mood = inherited if mood == "command" and is_joined else mood
        inherited = clause.mood if clause.verb else "command"


def _own_mood(clause: Clause, sentence: Sequence[Span], is_last: bool) -> Mood:
    if any_has(clause.before_verb, "dont"):
        return "negated"
    is_hedged = any_has(sentence, "if") or clause.has("maybe", "elsewhere")
    if is_hedged or clause.opener.has("because") or _is_only_told_of(clause):
        return "hypothetical"
    if clause.verb and any_has(sentence, "polite") and not clause.has("how", "past"):
        return "command"  # "could you add it?"
    is_marked = is_last and sentence[-1].has("question_mark")
    return "question" if is_marked or opens_question(clause.spans) else "command"


def _is_only_told_of(clause: Clause) -> bool:
    if clause.verb not in (*EDIT_VERBS, "take", "checkout", "cancel"):
        return False
    lead = clause.before_verb
    if any_has(lead, "reported", "past") or at(clause.spans, len(lead) + 1).has("past_ending"):
        return True  # "she says to remove it", 下单过
    if at(lead, len(lead) - 1).has("to") and at(lead, len(lead) - 2).is_content:
        return True  # an unknown verb governs this one: "I hesitate to add it"
    return any(  # "my sister buys these", but not 给妈妈买
        span.has("recipient", "someone_else") and not any_has(lead[:index], "for")
        for index, span in enumerate(lead)
    )
