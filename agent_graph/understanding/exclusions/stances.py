"""Settles how each mention is meant, from the model of stances and the message's intent."""

from collections.abc import Sequence
from typing import NamedTuple

from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.exclusions.candidates import Candidate, clauses_of, is_consumable
from agent_graph.understanding.exclusions.model import Mention, Stance
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span, text_of
from shop.recommend.labels import may_have_ingredients
from shop.text.atoms import has_han
from shop.text.ingredients.families import ingredient_called, ingredients
from shop.text.ingredients.patterns import has_wording
from shop.text.spans import any_has, at

LASTING: tuple[Stance, ...] = ("reaction", "diet")
EXCLUDED: tuple[Stance, ...] = ("now", *LASTING)

# The least probability of an exclusion. It is low for an ingredient, since a miss could do harm.
LEAST = {"ingredient": 0.2, "diet": 0.45, "material": 0.7, "goods": 0.6, "word": 0.6}
LEAST_IN_A_REMARK = 0.12  # on an ingredient, beside a request for a food or a cosmetic
LEAST_LASTING, SURE_IF_LASTING = 0.35, 0.9
IS_A_NEED = 0.9
IS_NO_QUESTION = 0.8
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
    mentions: Sequence[Mention],
    described: Sequence[Stated],
    spans: Sequence[Span],
    intents: dict[Intent, float],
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
        is_feared = stance in ("now", "asked") and candidate.kind in ("ingredient", "material")
        if is_feared and _is_explained_by_an_allergy(spans):
            stance = "reaction"
        if candidate.kind == "material" and stance == "reaction" and not any_has(spans, "allergic"):
            # An itch is no allergy, and someone else's says nothing of the next purchase.
            stance = "now" if any_has(spans, "recipient", "someone_else") else "diet"
        if candidate.kind == "diet" and stance in ("now", "wanted"):
            stance = "now" if _is_a_diet(candidate, spans) else "wanted"
        is_sure = mention.probability("withdrawn") >= SURE_IF_WITHDRAWN
        found.append(Stated(own, _name(candidate, own), stance, candidate, is_sure))
    if _is_an_allergy_unexplained(found, spans):
        found = [each._replace(stance="now") if _may_be_feared(each) else each for each in found]
    found = _with_described(_with_families(found), described, spans, intents)
    return [_as_its_family(each, found) for each in found]


def _is_an_allergy_unexplained(found: Sequence[Stated], spans: Sequence[Span]) -> bool:
    """Whether someone has an allergy, and yet every ingredient seems to be wanted."""
    is_denied = any_has(spans, "not", "dont", "no", "anymore", "dont_mind")
    is_all_wanted = all(each.stance == "wanted" for each in found)
    return is_all_wanted and not is_denied and has_wording(text_of(spans), "allergy")


def _may_be_feared(each: Stated) -> bool:
    """Whether it is one of the allergens that labels must declare."""
    own = each.candidate.ingredient
    return own is not None and any(family.is_declared for family in (own, *own.families))


def _as_its_family(own: Stated, found: Sequence[Stated]) -> Stated:
    """In "It has almonds. None with those, nuts are out", the almonds are not wanted either."""
    if own.stance not in ("wanted", "asked", "now"):
        return own
    covering = [
        each
        for each in found
        if each.stance in EXCLUDED and (family := each.candidate.ingredient)
        if own.candidate.ingredient in family.members
    ]
    lasting = [each for each in covering if each.stance in LASTING]
    if lasting and own.stance != "asked":
        return lasting[0]._replace(spans=own.spans)
    return own._replace(stance="now") if covering else own


def _is_explained_by_an_allergy(spans: Sequence[Span]) -> bool:
    """As in "Is it latex-free? I'm allergic", where the allergy has no object of its own."""
    return any(
        any_has(clause, "allergic")
        and not any_has(clause, "not", "dont", "no", "someone_else")
        and not any(span.is_content and not span.is_everyday for span in clause)
        for clause in (spans[each.start : each.stop] for each in clauses_of(spans))
    )


def _with_families(found: Sequence[Stated]) -> list[Stated]:
    """One who reacts to walnuts and cashews is kept from all tree nuts, unless some are fine."""
    reactions = {each.candidate.ingredient for each in found if each.stance == "reaction"}
    fine = {each.candidate.ingredient for each in found if each.stance not in EXCLUDED}
    widened = list(found)
    for family in (each for each in ingredients().values() if each.is_declared):
        members = {ingredients()[name] for name in family.includes}
        are_kinds = not any(member.includes for member in members)
        if are_kinds and len(reactions & members) > 1 and fine.isdisjoint(family.members):
            for index, each in enumerate(found):
                if each.candidate.ingredient in members:
                    name = family.name_in("zh" if has_han(each.name) else "en")
                    candidate = each.candidate._replace(ingredient=family)
                    widened[index] = each._replace(name=name, candidate=candidate)
    return widened


def _with_described(
    found: list[Stated],
    described: Sequence[Stated],
    spans: Sequence[Span],
    intents: dict[Intent, float],
) -> list[Stated]:
    """A guess counts only beside goods with ingredients, or where the message is a statement."""
    if not (any(map(is_consumable, spans)) or intents["avoid"] >= MAY_BE_STATED):
        return found
    named = [each.candidate.ingredient for each in found if each.stance != "wanted"]
    # Beside a name, a description of the same family only tells more of it.
    related = {other for each in named if each for other in (*each.members, *each.families)}
    new = [each for each in described if each.candidate.ingredient not in related]
    return [*found, *new]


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
    if intents["find"] + intents["need"] + intents["avoid"] >= IS_NO_QUESTION:
        shares["asked"] = 0
    total = sum(shares.values())
    lasting = sum(shares[stance] for stance in LASTING)
    now = shares["now"] * candidate.is_known  # for other words, the rules of negation decide
    if shares["withdrawn"] > total / 2:
        return "withdrawn"
    if shares["asked"] > total / 2:
        return "asked"
    if lasting + now >= _least(candidate, spans) * total:
        # To forget an allergy does harm, and to remember a passing wish is a nuisance.
        is_lasting = shares["reaction"] + shares["diet"] / 2 > now
        # In a tale of trouble, "the fish always burns", it takes more to be sure.
        is_a_tale = intents["need"] >= IS_A_NEED and not any(map(is_consumable, spans))
        is_a_tale &= not any_has(spans, "not", "allergic")
        is_lasting &= lasting >= (SURE_IF_LASTING if is_a_tale else LEAST_LASTING) * total
        return max(LASTING, key=shares.__getitem__) if is_lasting else "now"
    return "asked" if shares["asked"] > shares["wanted"] else "wanted"


def _least(candidate: Candidate, spans: Sequence[Span]) -> float:
    """Trouble has endless wordings and liking has few, so a remark must clearly be a liking."""
    clause = next((each for each in clauses_of(spans) if candidate.start in each), range(0))
    goods = [index for index, span in enumerate(spans) if is_consumable(span)]
    goods = [index for index in goods if not candidate.start <= index < candidate.end]
    is_a_remark = goods and not any(index in clause for index in goods)
    return (
        LEAST_IN_A_REMARK
        if is_a_remark and candidate.kind == "ingredient"
        else LEAST[candidate.kind]
    )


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
