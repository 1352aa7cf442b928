"""Finds the words of a message that could name something to avoid, and describes their context."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from agent_graph.understanding.classifier.features import Features, with_names_masked
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span, may_be_a_noun, text_of
from shop.recommend.labels import may_have_ingredients
from shop.text.ingredients.families import Ingredient, ingredients_named
from shop.text.spans import at

# "diet" is a diet or a condition, which implies an ingredient. "word" is any other noun.
Kind = Literal["ingredient", "diet", "material", "goods", "word"]

MOST_CANDIDATES = 40
WINDOW = 12  # spans on each side
FURTHEST_CLAUSE = 2
STEM = 5  # letters
# Every ingredient is read as this one, since the encoder needs a real word.
_STAND_INS = {"word": Span("soy", "soy", "word"), "han": Span("大豆", "大 豆", "han")}


class Candidate(NamedTuple):
    start: int
    end: int
    kind: Kind
    ingredient: Ingredient | None = None

    @property
    def is_known(self) -> bool:
        return self.kind not in ("goods", "word")


def candidates_in(spans: Sequence[Span]) -> list[Candidate]:
    """The words of a product's name are none."""
    unnamed = set(with_names_masked(spans))
    found = [each for each in _ingredients(spans) if spans[each.start] in unnamed]
    taken = {index for each in found for index in range(each.start, each.end)}
    for index, span in enumerate(spans):
        if (
            index in taken
            or span not in unnamed
            or span.parts
            or not span.is_content
            or span.is_stray
        ):
            continue
        if span.concept("material"):
            found.append(Candidate(index, index + 1, "material"))
        elif span.is_good or not (span.is_everyday or span.concepts):
            found.append(Candidate(index, index + 1, "goods" if span.is_good else "word"))
    return sorted(sorted(found, key=lambda each: not each.is_known)[:MOST_CANDIDATES])


def _ingredients(spans: Sequence[Span]) -> Iterator[Candidate]:
    keys = [(span.key or ";").split() for span in spans]
    owners = [index for index, own in enumerate(keys) for _ in own]
    edges, done = {0, *accumulate(map(len, keys))}, 0
    for named in ingredients_named([key for own in keys for key in own]):
        start, end = owners[named.start], owners[named.end - 1] + 1
        is_a_part = not {named.start, named.end} <= edges
        # There is no fish in a fish tank, and no milk (奶) in a feeding bottle (奶瓶).
        is_other = spans[start].is_good or (
            named.end - named.start == 1 and spans[start].shape == "han"
        )
        if start >= done and not spans[start].parts and not (is_a_part and is_other):
            yield Candidate(
                start, end, "diet" if named.is_implied else "ingredient", named.ingredient
            )
            done = end


def contexts_of(spans: Sequence[Span], candidates: Sequence[Candidate]) -> list[Features]:
    """The items of a list share the words around it. No feature depends on the catalogue."""
    masked = {i: "<x>" for c in candidates if c.is_known for i in range(c.start, c.end)}
    words = [
        [masked[index]] if index in masked else span.key.split() or [span.text]
        for index, span in enumerate(spans)
    ]
    consumables = [i for i, span in enumerate(spans) if is_consumable(span)]
    negated, contexts = ruled_out(spans), []
    for listed in _lists(spans, candidates):
        start, end = listed[0].start, listed[-1].end
        before = range(start - 1, max(start - WINDOW, 0) - 1, -1)
        after = range(end, min(end + WINDOW, len(spans)))
        shared = _side("<", spans, words, before) | _side(">", spans, words, after)
        near = f"{at(spans, start - 1).key}_{at(spans, end).key}"
        clause = _clause_around(spans, start, end)
        goods = {"before": range(clause.start, start), "after": range(end, clause.stop)}
        for index in (i for i in consumables if i not in masked and not start <= i < end):
            place = next((name for name, within in goods.items() if index in within), "apart")
            shared[f"goods:{'next' if index == end else place}"] = 1
        shared[f"length:{len(clause).bit_length()}:{start == clause.start}"] = 1
        for each in listed:
            span = spans[each.start]
            own = [near, f"is:{each.kind}", f"negated:{span in negated}:{each.kind == 'diet'}"]
            own += [] if each.is_known else [f"={span.key}", f"noun:{may_be_a_noun(span)}"]
            # What fits an ingredient need not fit a diet or any noun: "I'm not …", "… gives me".
            group = each.kind if each.kind == "diet" else each.is_known
            apart = {f"{name}@{group}": value / 2 for name, value in shared.items()}
            contexts.append(shared | apart | dict.fromkeys(own, 1))
    return contexts


def is_consumable(span: Span) -> bool:
    return span.is_content and may_have_ingredients(span.text)


def passages_of(spans: Sequence[Span], candidates: Sequence[Candidate]) -> list[str]:
    """What is said of each, with no ingredient's name, since any may be loved or dreaded."""
    known = [each for each in candidates if each.is_known]
    words: list[list[Span]] = [[span] for span in spans]
    for each in (each for each in known if each.kind == "ingredient"):
        stand_in = _STAND_INS["han" if spans[each.start].shape == "han" else "word"]
        words[each.start : each.end] = [[stand_in], *[[]] * (each.end - each.start - 1)]
    named = {index for each in known for index in range(each.start, each.end)}
    return [
        text_of(span for index in _passage(spans, listed, named) for span in words[index])
        for listed in _lists(spans, candidates)
        for _ in listed
    ]


def _passage(spans: Sequence[Span], listed: Sequence[Candidate], named: set[int]) -> range:
    """Its clause and those beside it, unless they are the request or speak of something else."""
    own = _clause_around(spans, listed[0].start, listed[-1].end)
    before = _clause_around(spans, max(own.start - 1, 0), max(own.start - 1, 0))
    after = _clause_around(spans, min(own.stop + 1, len(spans)), min(own.stop + 1, len(spans)))
    first, last = (
        own if any(i in named or spans[i].is_good or is_consumable(spans[i]) for i in c) else c
        for c in (before, after)
    )
    return range(first.start, last.stop)


def clauses_of(spans: Sequence[Span]) -> list[range]:
    ends = [-1, *(index for index, span in enumerate(spans) if _ends_a_clause(span)), len(spans)]
    return [range(last + 1, end) for last, end in pairwise(ends) if end > last + 1]


def _clause_around(spans: Sequence[Span], start: int, end: int) -> range:
    while start and not _ends_a_clause(spans[start - 1]):
        start -= 1
    while end < len(spans) and not _ends_a_clause(spans[end]):
        end += 1
    return range(start, end)


def _side(side: str, spans: Sequence[Span], words: list[list[str]], places: range) -> Features:
    """Words count for less with distance, and are told apart beyond the end of the clause."""
    step, features = places.step, Features()
    nearest = [*(word for index in places for word in words[index][::step]), "$"]
    features |= {f"{side}{size}:{' '.join(nearest[:size])}": 1 for size in (1, 2, 3)}
    previous, clauses = "", list(accumulate(_ends_a_clause(spans[index]) for index in places))
    # A clause with a mention of its own speaks of that.
    others = (c for c, index in zip(clauses, places, strict=True) if c and words[index] == ["<x>"])
    last = min(next(others, FURTHEST_CLAUSE + 1) - 1, FURTHEST_CLAUSE)
    for distance, (index, clause) in enumerate(zip(places, clauses, strict=True)):
        if clause > last:
            break
        where, weight = ("far", 0.5) if clause else (side, 0.9**distance)
        stems = [word[:STEM] for word in words[index][::step]]
        names = [*stems, *map(" ".join, pairwise([previous, *stems]))]
        names += [f"role:{role}" for role in spans[index].roles]
        for name in names:
            features.setdefault(f"{where}{name}", weight * 0.7)
            features.setdefault(f"any:{name}", weight * 0.5)
        previous = stems[-1]
    return features


def _ends_a_clause(span: Span) -> int:
    return int(span.has("stop", "but", "pause") or span.text in (",", "(", ")"))


def _lists(spans: Sequence[Span], candidates: Sequence[Candidate]) -> list[list[Candidate]]:
    lists: list[list[Candidate]] = []
    for each in candidates:
        if lists and _goes_on(spans, lists[-1][-1], each):
            lists[-1].append(each)
        else:
            lists.append([each])
    return lists


def _goes_on(spans: Sequence[Span], earlier: Candidate, later: Candidate) -> bool:
    """There is no list in "allergic to nuts, granola please"."""
    between, following = spans[earlier.end : later.start], at(spans, later.end)
    if not between:  # "raw celery", but not "wool sweaters"
        return earlier.kind == "word" and at(spans, earlier.start - 1).has("and", "or")
    if "diet" in (earlier.kind, later.kind) or not all(map(_is_a_link, between)):
        return False
    is_closed = any(span.has("and", "or") or span.text == "、" for span in between)
    # A bare name says nothing of its own, so it shares what is said of the next.
    is_bare = not earlier.start or bool(_ends_a_clause(spans[earlier.start - 1]))
    is_alike = earlier.is_known and later.is_known and (is_bare or following.shape == "mark")
    return is_closed or is_alike or (_is_a_link(following) and earlier.kind != "goods")


def _is_a_link(span: Span) -> bool:
    return span.has("and", "or") or span.text in (",", "/", "、")
