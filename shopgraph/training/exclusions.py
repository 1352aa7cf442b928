"""Trains the model that tells how a mention of an ingredient is meant."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array, hstack

from agent_graph.understanding.classifier.corpus import Example, examples_in, lines_by_heading
from agent_graph.understanding.classifier.features import Features
from agent_graph.understanding.classifier.weights import (
    Floats,
    Weights,
    hashed,
    known_features,
    softmax,
)
from agent_graph.understanding.exclusions.candidates import (
    Candidate,
    candidates_in,
    clauses_of,
    contexts_of,
    passages_of,
)
from agent_graph.understanding.exclusions.described import NO_FAMILY, described_file, wording_of
from agent_graph.understanding.exclusions.model import FOLDER, STANCES, weights_file
from agent_graph.understanding.exclusions.stances import EXCLUDED
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span, text_of
from agent_graph.understanding.slots.tagger import spans_of
from shop.text.atoms import key_with_marks
from shop.text.ingredients.families import ingredients, ingredients_named
from shop.text.spans import any_has, at
from shopgraph.training.datasets import NO_CATALOGUE

JOINS = {"en": (", ", ". ", " and ", ", so ", " - ", " "), "zh": ("，", "。", "，", "")}
JOINED_COPIES = 2  # of each example, with a plain request before or after it
ONE_PLAIN_IN = 12  # of the classifier's examples that name no ingredient
WEAK = 0.4  # the weight of a stance that is only inferred from an intent
DESCRIBED = 3  # the weight of a description, since most clauses are none
WEIGHT_STEP = 0.04

_MARKED = re.compile(r"[\[\]]")
Embed = Callable[[str], Floats]


class Row(NamedTuple):
    context: Features
    vector: Floats | None
    stances: Sequence[str]  # or families. It has one of these
    weight: float = 1


class Fitting(NamedTuple):
    vector_scale: float
    penalty: float  # on squared weights
    least_count: int  # of a feature


# A high penalty leaves an unknown wording in doubt, and what is in doubt is ruled out.
FOR_STANCES, FOR_FAMILIES = Fitting(3, 0.35, 3), Fitting(6, 0.15, 1)


def train_exclusions(language: str, embed: Embed) -> int:
    """Writes the weights, and returns the number of mentions that they were fitted to."""
    embed = cache(embed)
    examples = examples_in(language)
    rows = [*marked_rows(language, embed), *inferred_rows(examples, embed)]
    for with_vector in (True, False):
        fitted = fit(rows, STANCES, len(embed("a")) * with_vector, FOR_STANCES)
        np.savez_compressed(weights_file(language, with_vector=with_vector), **asdict(fitted))
    described = list(described_rows(language, examples, embed))
    families = sorted({row.stances[0] for row in described})
    fitted = fit(described, families, len(embed("a")), FOR_FAMILIES)
    np.savez_compressed(described_file(language), families=families, **asdict(fitted))
    return len(rows)


def described_rows(language: str, examples: Sequence[Example], embed: Embed) -> Iterator[Row]:
    """Raises `ValueError` for an unknown family. Other examples' clauses describe none."""
    described = list(lines_by_heading(FOLDER / "examples" / f"described-{language}.txt"))
    if unknown := {family for family, _ in described}.difference([*ingredients(), NO_FAMILY]):
        raise ValueError(f"Unknown families in the examples of exclusions: {sorted(unknown)}")
    for family, line in described:
        spans = spans_of(line, NO_CATALOGUE)
        yield Row(wording_of(spans), embed(text_of(spans)), [family], DESCRIBED)
    others = [line for _, line in lines_by_heading(FOLDER / "examples" / f"{language}.txt")]
    others += [e.text for e in examples[::ONE_PLAIN_IN] if e.intent not in ("avoid", "forget")]
    for line in others:
        spans = spans_of(re.sub(r"\[.*?\]", "soy", line), NO_CATALOGUE)  # it may be a description
        for own in (spans[clause.start : clause.stop] for clause in clauses_of(spans)):
            if not _names_any(text := text_of(own)):
                yield Row(wording_of(own), embed(text), [NO_FAMILY], WEAK)


def marked_rows(language: str, embed: Embed) -> Iterator[Row]:
    """Raises `ValueError` for an unknown stance."""
    examples = list(lines_by_heading(FOLDER / "examples" / f"{language}.txt"))
    if unknown := {stance for stance, _ in examples}.difference(STANCES):
        raise ValueError(f"Unknown stances in the examples of exclusions: {sorted(unknown)}")
    plain = [line for stance, line in examples if stance == "wanted" and not _names_any(line)]
    liked = [line for stance, line in examples if stance == "wanted" and _names_any(line)]
    for stance, line in examples:
        chance = random.Random(line)
        yield from _rows_of(line, stance, embed, 1)
        for other in chance.sample(plain[-len(plain) // 2 :], JOINED_COPIES):
            joined = chance.choice(JOINS[language]).join(chance.sample([line, other], 2))
            yield from _rows_of(joined, stance, embed, 1 / JOINED_COPIES)
        if stance in EXCLUDED:  # beside a liking, so that each clause speaks for its own mention
            joined = chance.choice(JOINS[language][:2]).join(
                chance.sample([line, chance.choice(liked)], 2)
            )
            yield from _rows_of(joined, stance, embed, WEAK)


def _rows_of(line: str, stance: str, embed: Embed, weight: float) -> Iterator[Row]:
    pieces = [len(key_with_marks(piece).split()) for piece in _MARKED.split(line)]
    marked = [index % 2 == 1 for index, size in enumerate(pieces) for _ in range(size)]
    spans = spans_of(_MARKED.sub("", line), NO_CATALOGUE)
    starts = [0, *accumulate(len(span.key.split()) for span in spans)]
    candidates = candidates_in(spans)
    passages = passages_of(spans, candidates)
    for index, context in enumerate(contexts_of(spans, candidates)):
        each = candidates[index]
        own = [stance if any(marked[starts[each.start] : starts[each.end]]) else "wanted"]
        yield Row(context, embed(passages[index]) if each.is_known else None, own, weight)
        if each.kind == "ingredient" and own == ["reaction"]:  # it could be to anything
            as_word = [*candidates[:index], each._replace(kind="word"), *candidates[index + 1 :]]
            yield Row(contexts_of(spans, as_word)[index], None, own, weight / 2)


def inferred_rows(examples: Sequence[Example], embed: Embed) -> Iterator[Row]:
    for index, example in enumerate(examples):
        is_told = example.intent in ("avoid", "forget") or _names_any(example.text)
        if example.intent == "several" or not (is_told or index % ONE_PLAIN_IN == 0):
            continue
        spans = spans_of(example.text, NO_CATALOGUE)
        candidates = candidates_in(spans)
        contexts, passages = contexts_of(spans, candidates), passages_of(spans, candidates)
        for each, context, passage in zip(candidates, contexts, passages, strict=True):
            if stances := _inferred(example, spans, each):
                vector = embed(passage) if each.is_known else None
                yield Row(context, vector, stances, 1 if example.intent == "avoid" else WEAK)


def _inferred(example: Example, spans: Sequence[Span], each: Candidate) -> Sequence[str]:
    """The stances that the intent and the rules of negation leave open, if they tell."""
    is_stated = example.intent in ("avoid", "forget")
    if not each.is_known:
        is_alone = not any(other.is_known for other in candidates_in(spans))
        return [] if is_alone and (is_stated or any_has(spans, "allergic")) else ["wanted"]
    if is_stated:
        return ["reaction", "diet"] if example.intent == "avoid" else ["withdrawn"]
    if example.intent in ("ask", "ask_which"):
        return [] if any_has(spans, "allergic") else ["asked", "wanted"]
    if example.intent not in ("find", "need", "refine", "plan", "plan_change"):
        return [] if any_has(spans, "allergic") else ["wanted", "now"]
    is_one_clause = not any(s.text == "," or s.has("allergic", "pause") for s in spans)
    if each.kind == "diet" or spans[each.start] in ruled_out(spans):
        return ["now"] if is_one_clause and example.intent != "need" else EXCLUDED
    is_plain = is_one_clause and not any_has(spans, "not", "not_after")
    return ["wanted"] if is_plain or at(spans, each.end).is_good else []


def _names_any(text: str) -> bool:
    return any(ingredients_named(key_with_marks(text).split()))


def fit(rows: Sequence[Row], classes: Sequence[str], dimensions: int, how: Fitting) -> Weights:
    """Softmax regression, which maximises the probability of each row's stances together."""
    counts = Counter(name for row in rows for name in row.context)
    hashes = np.unique(hashed(name for name, count in counts.items() if count >= how.least_count))
    columns, values = zip(*(known_features(row.context, hashes) for row in rows), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    words = csr_array((np.concatenate(values), np.concatenate(columns), starts))
    vectors = [np.zeros(dimensions) if r.vector is None else r.vector[:dimensions] for r in rows]
    inputs = hstack(
        [words, csr_array(np.array(vectors, dtype=np.float32) * how.vector_scale)], format="csr"
    )
    allowed = np.array([[stance in row.stances for stance in classes] for row in rows])
    shares = np.array([[row.weight] for row in rows])

    def loss(flat: Floats) -> tuple[float, Floats]:
        predicted = softmax(inputs @ flat.reshape(-1, len(classes)))
        right = (predicted * allowed).sum(axis=1, keepdims=True)
        gradient = inputs.T @ (shares * (predicted - predicted * allowed / right))
        value = how.penalty * flat @ flat - (shares * np.log(right)).sum()
        return value, gradient.ravel() + 2 * how.penalty * flat

    start = np.zeros(inputs.shape[1] * len(classes))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 60}).x
    by_words, by_vector = np.split(best.reshape(-1, len(classes)), [len(hashes)])
    rounded = np.round(by_words / WEIGHT_STEP).clip(-127, 127).astype(np.int8)
    step = np.array(WEIGHT_STEP, dtype=np.float32)
    return Weights(hashes, rounded, step, (by_vector * how.vector_scale).astype(np.float32))
