"""Builds what follows from an exclusion: what is remembered, searched for and asked about."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from agent_graph.acts import Ask, Consult, ReadAct, Reference, Remember, Search, kind_of
from agent_graph.understanding.classifier.intents import Intent
from agent_graph.understanding.exclusions.candidates import is_consumable
from agent_graph.understanding.exclusions.reading import Exclusions
from agent_graph.understanding.keyless.request import Acts, Builders, Request
from agent_graph.understanding.keyless.searches import find
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.nouns import heads_of, places_in
from agent_graph.understanding.slots.references import references_in
from agent_graph.understanding.slots.spans import COMMA, text_of
from shop.recommend.labels import kind_of_goods
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.text.atoms import has_han
from shop.text.ingredients.families import ingredients
from shop.text.ingredients.patterns import has_wording
from shop.text.spans import any_has
from tools.preferences import Preference, allergies_in

# These point at products by their own words, as in "add the vegan one".
POINTING: tuple[Intent, ...] = (
    "ask", "support", "compare", "like", "add", "remove", "change", "undo", "hold", "forget",
)  # fmt: skip


def avoid(request: Request, intent: Intent) -> Acts:
    """What was surely lasting is remembered already. This is the rest."""
    if any(span.is_negated for span in request.spans):
        return find(request, intent)
    materials = (span for span in request.spans if span.concept("material"))
    preferences = [Preference(kind="allergy", value=span.text[:100]) for span in materials]
    return [Remember(preferences=preferences, asks_first=True)] if preferences else None


def marked(request: Request, exclusions: Exclusions) -> Request:
    """Beside an exclusion, goods that are named are wanted, however long the story."""
    spans, intents = exclusions.marked(request.spans), dict(request.intents)
    # In 有能吃的巧克力吗 (any chocolate that I can eat?), 吃的 is no kind of goods.
    edible = {b for a, b in pairwise(spans) if a.has("can") and b.shape == "han" and b.is_good}
    if any(is_consumable(span) for span in spans if span not in edible):
        spans = [span for span in spans if span not in edible]
    if exclusions.acts or any(span.is_negated for span in spans):
        heads = heads_of(list(places_in(spans, ruled_out(spans))), spans)
        if any(is_consumable(head.span) for head in heads):
            intents["find"], intents["need"] = request.probability("find", "need"), 0
    # A need is read by its meaning, and "a gift for a vegan" would be drawn to plant milk.
    diets = {s for each in exclusions.stated if each.candidate.kind == "diet" for s in each.spans}
    diets.difference_update(spans)
    is_a_need = intents["need"] > intents["find"] and not diets.isdisjoint(request.spans)
    text = text_of(s for s in request.spans if s not in diets) if is_a_need else request.text
    return replace(request, text=text, spans=spans, intents=intents)


def allergies_among(acts: Sequence[ReadAct]) -> list[Remember]:
    """They are kept, whatever else the message turns out to be for."""
    stated = (act for act in acts if isinstance(act, Remember) and not act.asks_first)
    return [act for act in stated if allergies_in(act.preferences)]


def after_remembering(
    remembering: Sequence[Remember], acts: list[ReadAct], *, has_topic: bool
) -> list[ReadAct]:
    """An allergy on its own starts no search, but it narrows one that is under way."""
    if not remembering:
        return acts
    first, *others = remembering
    for act in (act for act in acts if isinstance(act, Remember) and not act.asks_first):
        first.preferences += act.preferences
    others += [act for act in acts if isinstance(act, Remember) and act.forget and not first.forget]
    asked = [act for act in acts if kind_of(act) not in ("remember", "chat", "unsure")]
    if all(isinstance(a, Search) and a.relation and not (a.criteria or a.sort) for a in asked):
        asked = []  # "so none of that" turns down no product
    if len(asked) > 1 and isinstance(asked[0], Search) and _is_for_any_food(asked[-1]):
        asked.pop()  # "…what can he eat?" asks again for the same goods
    return [first, *others, *(asked or [Search(no_questions=True)] * has_topic)]


def _is_for_any_food(act: ReadAct) -> bool:
    named = (
        ([good.name for good in c.goods()] for c in act.criteria) if isinstance(act, Search) else ()
    )
    return list(named) == [["food"]]


def with_ingredients(
    acts: list[ReadAct], request: Request, exclusions: Exclusions
) -> list[ReadAct]:
    """Marks a question as one on ingredients, and keeps what is unwanted out of each search."""
    fallbacks = (a for act in acts if isinstance(act, Consult) for a in act.otherwise)
    for search in (act for act in (*acts, *fallbacks) if isinstance(act, Search)):
        _leave_out_stated(search, exclusions)
        if has_wording(request.text, "pregnancy"):
            _leave_out_retinoids(search, request.text)
    questions = [act for act in acts if isinstance(act, Ask)]
    for act in questions:
        words = act.question if len(questions) > 1 else request.text
        act.ingredients = _asked_about(request, exclusions, words)
        act.asks_if_suits = has_wording(words, "pregnancy") or has_wording(words, "suitability")
        act.asks_if_suits |= bool(act.ingredients) and any_has(request.spans, "allergic")
        if act.ingredients and any_has(request.spans, "which_one"):
            act.products = _pointed(request, exclusions) or [Reference(how_many="all")]
        elif act.ingredients and len(questions) == 1:
            act.products = _pointed(request, exclusions) or act.products
    return acts


def _asked_about(request: Request, exclusions: Exclusions, words: str) -> list[Criterion]:
    """One is `excluded` if the question is whether a product is free of it."""
    negated = ruled_out(request.spans)
    return [
        Criterion(
            facet="feature",
            values=[each.name],
            excluded=each.candidate.kind == "diet" or not negated.isdisjoint(each.spans),
        )
        for each in exclusions.stated
        if each.candidate.ingredient and each.spans[0] in request.spans
        if words == request.text or says(words, [text_of(each.spans)])
        if each.stance in ("asked", "now") or each.candidate.kind == "diet"
    ]


def _pointed(request: Request, exclusions: Exclusions) -> list[Reference]:
    """The ingredient that is asked about names no product."""
    asked = {span for each in exclusions.stated if each.stance != "wanted" for span in each.spans}
    references = references_in([COMMA if span in asked else span for span in request.spans])
    return [reference for reference in references if reference.position or reference.product_ids]


def _leave_out_stated(search: Search, exclusions: Exclusions) -> None:
    """An ingredient is ruled out for the whole message, in whichever part it is named."""
    unwanted = (e for e in exclusions.stated if e.stance == "now" and e.candidate.ingredient)
    for name in dict.fromkeys(each.name for each in unwanted):
        if not any(c.excluded and name in c.values for c in search.criteria):
            criterion = Criterion(facet="feature", values=[name], label=name, excluded=True)
            search.criteria.append(criterion)


def _leave_out_retinoids(search: Search, text: str) -> None:
    """Their labels warn against use in pregnancy."""
    retinoid, kinds = ingredients()["retinoid"], (c for c in search.criteria if c.is_kind)
    is_cosmetic = any(kind_of_goods(name) == "cosmetics" for c in kinds for name in c.wordings())
    if is_cosmetic and not any(c.excluded and c.is_ingredient for c in search.criteria):
        name = retinoid.name_in("zh" if has_han(text) else "en")
        search.criteria.append(
            Criterion(facet="feature", values=[name], label=name, excluded=True, source="inferred")
        )


BUILDERS: Builders = {"avoid": avoid}
