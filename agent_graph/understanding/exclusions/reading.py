"""Takes a message's allergies and diets out of it, so that the rest is read as a plain request."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from agent_graph.acts import Remember
from agent_graph.roles import Roles
from agent_graph.situation import Situation
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.classifier.model import Classifier
from agent_graph.understanding.exclusions.candidates import clauses_of
from agent_graph.understanding.exclusions.described import described_in
from agent_graph.understanding.exclusions.model import mentions_in
from agent_graph.understanding.exclusions.stances import EXCLUDED, LASTING, Stated, settle
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import COMMA, Span, text_of
from shop.text.atoms import key_of
from shop.text.glossary import Concept
from shop.text.spans import any_has
from tools.preferences import AVOIDED_KINDS, Preference, PreferenceKind

MOST_STRETCHES = 12  # a message with more is read whole
IS_A_REQUEST = 0.6

# These ask for something even where they name no goods.
_REQUESTS: tuple[Intent, ...] = (
    "browse", "ask", "ask_which", "compare", "decide", "add", "remove", "change", "view_cart",
    "check_out", "order_status", "policy", "plan", "remember", "goes_with", "similar", "more",
)  # fmt: skip

_ASKS: Roles = ("want", "find", "occasion", "asks", "own_size")


@dataclass(frozen=True)
class Exclusions:
    stated: Sequence[Stated]
    text: str  # what is left of the message
    spans: Sequence[Span]

    @property
    def acts(self) -> list[Remember]:
        stated = (each for each in self.stated if each.stance in LASTING)
        # Of a thing that is named twice, the allergy is kept.
        by_name = {each.name: _kind(each) for each in sorted(stated, key=_kind, reverse=True)}
        lasting = [Preference(kind=kind, value=name) for name, kind in by_name.items()]
        acts = [Remember(preferences=lasting)] if lasting else []
        if withdrawn := [each for each in self.stated if each.stance == "withdrawn"]:
            names, is_sure = [each.name for each in withdrawn], all(e.is_sure for e in withdrawn)
            acts.append(
                Remember(forget=list(AVOIDED_KINDS), forget_values=names, asks_first=not is_sure)
            )
        return acts

    def marked(self, spans: Sequence[Span]) -> list[Span]:
        """With one negated span for each thing to avoid, which no search can then look for."""
        changed: dict[Span, list[Span]] = {}
        for each in self.stated:
            if (span := _replacement(each, spans)) is not None:
                changed |= {old: [] for old in each.spans} | {each.spans[0]: [span]}
        return [new for span in spans for new in changed.get(span, [span])]


def _kind(each: Stated) -> PreferenceKind:
    """One who has a condition, such as coeliac disease, is not allergic to what is left out."""
    return "allergy" if each.stance == "reaction" and each.candidate.kind != "diet" else "diet"


def _replacement(each: Stated, spans: Sequence[Span]) -> Span | None:
    if each.stance == "withdrawn":
        return COMMA
    is_diet = each.candidate.kind == "diet"
    is_waived = is_diet and any_has(spans, "dont_mind", "need_not")
    is_excluded = each.stance in EXCLUDED or (is_diet and each.stance == "asked")
    if not (is_excluded or is_waived):
        return None
    concepts = [Concept(each.name, "material")]
    shape = each.spans[0].shape
    return Span(each.name, key_of(each.name), shape, concepts=concepts, is_negated=not is_waived)


def read_exclusions(
    text: str, spans: Sequence[Span], situation: Situation, classifier: Classifier
) -> Exclusions:
    mentions = mentions_in(spans, classifier)
    is_named = any(m.candidate.is_known or m.probability("wanted") < 1 / 2 for m in mentions)
    described = list(described_in(spans, [m.candidate for m in mentions], classifier))
    if not (is_named or described):
        return Exclusions([], text, spans)
    intents = classifier.probabilities(text, spans, situation)
    stated = settle(mentions, described, spans, intents)
    rest = _without_statements(spans, stated, situation, classifier)
    allowed = set(_allowances(spans, stated))
    rest = [span for span in rest if span not in allowed]
    return Exclusions(stated, text if rest == list(spans) else text_of(rest), rest)


def _allowances(spans: Sequence[Span], stated: Sequence[Stated]) -> Iterator[Span]:
    """Beside an exclusion, "eggs are fine" asks for no eggs."""
    excluded = {span for each in stated if each.stance in EXCLUDED for span in each.spans}
    named = {span for each in stated if each.candidate.ingredient for span in each.spans}
    for clause in clauses_of(spans) if excluded else ():
        own = spans[clause.start : clause.stop]
        if any_has(own, "dont_mind") and excluded.isdisjoint(own) and not named.isdisjoint(own):
            last = max(index for index, span in enumerate(own) if span.has("dont_mind"))
            yield from (*own[: last + 1], *(span for span in own if span in named))


def _without_statements(
    spans: Sequence[Span],
    stated: Sequence[Stated],
    situation: Situation,
    classifier: Classifier,
) -> list[Span]:
    """Otherwise "my throat closes up" would be searched for, or read as a need."""
    told = {s for each in stated if each.stance in (*LASTING, "withdrawn") for s in each.spans}
    unwanted = [each.spans for each in stated if each.stance == "now"]
    storied = {s for own in unwanted if ruled_out(spans).isdisjoint(own) for s in own}
    stretches, mentioned = list(_stretches(spans)), told.union(*unwanted)
    if not (told or storied) or len(stretches) > MOST_STRETCHES:
        return list(spans)
    with_goods = [any(s.is_kind and s not in mentioned for s in each) for each in stretches]
    is_plain = [mentioned.isdisjoint(each) for each in stretches]
    is_asked_apart = any(map(operator.and_, with_goods, is_plain))
    is_only_told = bool(told) and not any(with_goods)
    by_words, rest = replace(classifier, encoder=None), list[Span]()
    for stretch, has_goods in zip(stretches, with_goods, strict=True):
        if is_asked_apart and (told | storied).isdisjoint(stretch):
            may_go = not any(span.is_relevant or span.number for span in stretch)
        else:
            may_go = is_asked_apart or is_only_told
        asking = (*_REQUESTS, *(("find",) if has_goods else ()))
        asking += ("refine",) if told.isdisjoint(stretch) else ()
        if any_has(stretch, *_ASKS):
            may_go &= not mentioned.isdisjoint(stretch)
            asking += ("need",) if is_only_told else ()
        if not may_go or _probability(stretch, asking, situation, by_words) >= IS_A_REQUEST:
            rest += stretch
        elif kept := [span for span in stretch if span in mentioned - told]:
            rest += [COMMA, *kept]
    return list(dropwhile(lambda span: span.shape == "mark" or _is_a_break(span), rest))


def _probability(
    spans: Sequence[Span], asking: Sequence[Intent], situation: Situation, classifier: Classifier
) -> float:
    if all(span.shape == "mark" or _is_a_break(span) for span in spans):
        return 1  # a question mark belongs to what is left
    intents = classifier.probabilities(text_of(spans), spans, situation)
    return sum(intents[intent] for intent in asking)


def _stretches(spans: Sequence[Span]) -> Iterator[Sequence[Span]]:
    """Each starts with the comma or the conjunction that comes before it."""
    starts = [i for i, span in enumerate(spans) if not i or _is_a_break(span)]
    yield from (spans[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))


def _is_a_break(span: Span) -> bool:
    is_a_mark = span.text in (",", "-", ";") or span.has("stop", "pause")
    return is_a_mark or span.has("and", "but", "because", "then")
