"""Settles how each mention is meant, from the model of stances and the message's intent."""

from collections.abc import Sequence
from typing import NamedTuple

from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.exclusions.candidates import Candidate, is_consumable
from agent_graph.understanding.exclusions.model import Mention, Stance
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span, text_of
from shop.recommend.labels import may_have_ingredients
from shop.text.atoms import has_han
from shop.text.ingredients.families import ingredient_called
from shop.text.spans import any_has, at

LASTING: tuple[Stance, ...] = ("reaction", "diet")
EXCLUDED: tuple[Stance, ...] = ("now", *LASTING)

# The least probability of an exclusion. It is low for an ingredient, since a miss could do harm.
LEAST = {"ingredient": 0.2, "diet": 0.45, "material": 0.7, "goods": 0.6, "word": 0.6}
LEAST_LASTING, SURE_IF_LASTING = 0.35, 0.9
IS_A_NEED = 0.9
INTENT_ODDS = 20  # by which a sure `avoid` or `forget` multiplies its stances
MAY_BE_STATED = 0.3  # of those intents, for a word that is no known ingredient
SURE_IF_WITHDRAWN = 0.85  # below this, the shopper is asked before anything is forgotten


class Stated(NamedTuple):
    """A thing that a message names, with how it is meant."""

    spans: Sequence[Span]
    name: str  # for a diet or a condition, what it rules out
    stance: Stance
    candidate: Candidate
    is_sure: bool


def settle(
    mentions: Sequence[Mention], spans: Sequence[Span], intents: dict[Intent, float]
) -> list[Stated]:
    found, negated = [], ruled_out(spans)
    starts = {mention.candidate.start for mention in mentions if mention.candidate.is_known}
    for mention in mentions:
        candidate = mention.candidate
        own = spans[candidate.start : candidate.end]
        if not candidate.is_known and candidate.end in starts:
            continue  # it only describes the next word, as in "raw celery"
        stance = _stance(mention, spans, intents)
        is_ruled_out = candidate.ingredient and not negated.isdisjoint(own)
        if stance == "wanted" and is_ruled_out and not any_has(spans, "dont_mind", "need_not"):
            stance = "now"
        if candidate.kind == "diet" and stance in ("now", "wanted"):
            stance = "now" if _is_a_diet(candidate, spans) else "wanted"
        is_sure = mention.probability("withdrawn") >= SURE_IF_WITHDRAWN
        found.append(Stated(own, _name(candidate, own), stance, candidate, is_sure))
    # "It has almonds. None with those, almonds are out" wants no almonds.
    excluded = (each.candidate.ingredient for each in found if each.stance in EXCLUDED)
    banned = {member for ingredient in excluded if ingredient for member in ingredient.members}
    return [
        each._replace(stance="now")
        if each.stance in ("wanted", "asked") and each.candidate.ingredient in banned
        else each
        for each in found
    ]


def _stance(mention: Mention, spans: Sequence[Span], intents: dict[Intent, float]) -> Stance:
    candidate, shares = mention.candidate, dict(mention.stances)
    if candidate.is_known:
        for stance in LASTING:
            shares[stance] *= 1 + INTENT_ODDS * intents["avoid"] ** 2
        shares["withdrawn"] *= 1 + INTENT_ODDS * intents["forget"] ** 2
    elif intents["avoid"] + intents["forget"] < MAY_BE_STATED and not any_has(spans, "allergic"):
        return "wanted"  # "these shoes give me blisters"
    if intents["forget"] < MAY_BE_STATED and not any_has(spans, "not", "dont", "no", "anymore"):
        shares["withdrawn"] /= INTENT_ODDS
    total = sum(shares.values())
    lasting = sum(shares[stance] for stance in LASTING)
    now = shares["now"] * candidate.is_known  # for other words, the rules of negation decide
    if shares["withdrawn"] > total / 2:
        return "withdrawn"
    if shares["asked"] > total / 2:
        return "asked"
    if lasting + now >= LEAST[candidate.kind] * total:
        # To forget an allergy does harm, and to remember a passing wish is a nuisance.
        is_lasting = shares["reaction"] + shares["diet"] / 2 > now
        # In a tale of trouble, "the fish always burns", it takes more to be sure.
        is_a_tale = intents["need"] >= IS_A_NEED and not any(map(is_consumable, spans))
        is_a_tale &= not any_has(spans, "not", "allergic")
        is_lasting &= lasting >= (SURE_IF_LASTING if is_a_tale else LEAST_LASTING) * total
        return max(LASTING, key=shares.__getitem__) if is_lasting else "now"
    return "asked" if shares["asked"] > shares["wanted"] else "wanted"


def _is_a_diet(candidate: Candidate, spans: Sequence[Span]) -> bool:
    """False for "vegan leather" and "a vegan cookbook", which are to be searched for."""
    goods = [span for span in spans if span.is_good]
    is_for_other_goods = goods and not any(may_have_ingredients(span.text) for span in goods)
    is_waived = any_has(spans, "dont_mind", "need_not")
    return not (is_for_other_goods or is_waived or at(spans, candidate.end).concept("material"))


def _name(candidate: Candidate, spans: Sequence[Span]) -> str:
    text, ingredient = text_of(spans)[:100], candidate.ingredient
    # "No dairy" tells the shopper what is left out, and "no whey" would not.
    if ingredient and not (ingredient_called(text) and ingredient.is_called(text)):
        return ingredient.name_in("zh" if has_han(text) else "en")
    return text
