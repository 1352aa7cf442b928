"""Adds a model's understanding to a search, and takes nothing firm away from it."""

from collections.abc import Iterable, Iterator

from agent_graph.acts import Search
from agent_graph.state import Topic
from agent_graph.understanding.llm.evidence import Evidence
from agent_graph.understanding.llm.form import Request
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.spans import Span, without_titles
from agent_graph.understanding.slots.tagger import spans_of
from shop.search.criteria import Criterion
from shop.text.atoms import key_of
from shop.text.spans import any_has

REACH = 3  # spans


def known_words(phrases: Iterable[str], evidence: Evidence) -> Iterator[Span]:
    """A model's words reach the shopper as labels, so only the shop's and the glossary's pass."""
    for phrase in phrases:
        spans = without_titles(spans_of(phrase, evidence.scene.vocabulary))
        if not any_has(spans, "not", "free_of"):  # the nuts of "nut free" are no wish
            yield from (span for span in spans if span.is_relevant)


def features(phrases: Iterable[str], evidence: Evidence) -> list[Criterion]:
    """Never options: a colour or size in the search would later choose a variant for the cart."""
    return [
        Criterion(
            facet="feature",
            values=[*span.translations, span.text],
            label=span.text,
            strength="preferred",
            source="said" if evidence.says([span.text]) else "inferred",
        )
        for span in known_words(phrases, evidence)
    ]


def names_its_goods(search: Search, evidence: Evidence) -> bool:
    """As "a jacket for drizzle" does, and "something for my jacket" does not."""
    kind, spans = Topic(criteria=search.criteria).kind, without_titles(evidence.spans)
    return kind is not None and any(
        span.text in kind.values and not any_has(spans[:index][-REACH:], "anything", "my")
        for index, span in enumerate(spans)
        if span.is_kind
    )


def merged_search(request: Request, by_rules: Search | None, evidence: Evidence) -> Search | None:
    """None if the model asks for goods that neither the shop nor the glossary knows."""
    base = by_rules or Search(criteria=criteria_in(evidence.spans, evidence.scene.vocabulary))
    criteria = list(base.criteria)
    if request.kind and not names_its_goods(base, evidence):
        if not (kind := kind_named(request.kind, evidence)):
            return None
        if not any(_overlap(kind, old) for old in criteria if old.facet == "kind" or old.excluded):
            criteria = [kind, *filter(_is_firm, criteria)]
    ruled_out = [
        word.model_copy(update={"excluded": True, "strength": "required"})
        for word in features(request.without, evidence)
    ]
    for new in (*ruled_out, *features(request.words, evidence)):
        rivals = [old for old in criteria if _overlap(new, old)]
        # "Leather gives me a rash" reads to the rules as a wish for leather.
        is_misread = new.excluded and all(c.facet == "feature" and not c.excluded for c in rivals)
        if is_misread or not rivals:
            criteria = [*(old for old in criteria if old not in rivals), new]
    if all(criterion.facet != "price" for criterion in criteria):
        criteria += _price(request, evidence)
    search = base.model_copy(update={"criteria": criteria, "sort": base.sort or request.sort})
    search.is_need &= not request.kind
    return search if search != Search() or by_rules else None


def kind_named(phrase: str, evidence: Evidence) -> Criterion | None:
    nouns = [span for span in known_words([phrase], evidence) if span.is_kind]
    if not nouns:
        return None
    noun = nouns[-1]
    return Criterion(
        facet="kind",
        values=[*noun.translations, noun.text],
        label=noun.text,
        source="said" if evidence.says([noun.text]) else "inferred",
    )


def _is_firm(criterion: Criterion) -> bool:
    """What holds whichever goods are meant. The rest may only have described the need."""
    is_wish = criterion.facet in ("kind", "feature") and not criterion.excluded
    return not is_wish or (criterion.facet == "feature" and criterion.strength == "required")


def _overlap(first: Criterion, second: Criterion) -> bool:
    keys = set(map(key_of, first.wordings(covered=False)))
    return not keys.isdisjoint(map(key_of, second.wordings(covered=False)))


def _price(request: Request, evidence: Evidence) -> list[Criterion]:
    low, high = evidence.figure(request.min_price), evidence.figure(request.max_price)
    is_sound = low < high if low and high else bool(low or high)
    return [Criterion(facet="price", minimum=low, maximum=high)] if is_sound else []
