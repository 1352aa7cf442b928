"""Trains what chooses a document's passage: the topics, then the weights of all the signals."""

import json
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array, hstack
from scipy.special import logsumexp

from agent_graph.understanding.classifier.corpus import lines_by_heading
from shop.answers.scorer import AnswerScorer, Signals
from shop.documents import ranking
from shop.documents.library import DEMO_DOCUMENTS
from shop.documents.passages import SECTION_GAP, passages_of
from shop.documents.products import is_on_other_goods
from shop.documents.ranking import SHORTLIST, PassageRanker, Text
from shop.documents.readers.formats import read
from shop.documents.topics import model
from shop.documents.topics.model import NO_TOPIC, WEIGHT_STEP, WORDS_ONLY, Array, tf_idf
from shop.infra.settings import Settings
from shop.search.encoders import ENCODERS, Encoders, encoder_language
from shopgraph.evaluation.documents import Questions
from shopgraph.evaluation.scripts import read_yaml
from shopgraph.training.needs import examples_digest

QUESTIONS = Path(__file__).parents[2] / "evals" / "documents"
CARE = "products.txt"  # the examples whose topics are not policies
SHARE_OF_WORDS = 0.4  # beside the sentence vector
RIDGE = 0.25
SHARPNESS = 14  # turns the regression's scores into logits
MERCHANT_WEIGHT = 3  # the demo has most of the questions, but is only one shop
# Each regression goes without the signals of the models that it lacks. Beside the cross-encoder,
# shared words add nothing.
LACKING = {
    "logit": ("words",),
    "cosine": ("logit",),
    "words": ("logit", "cosine", "statement", "lead"),
}
UNUSED = ("aspect",)  # of the scorer's signals, since it is about products

Shortlist = list[tuple[Signals, bool]]  # with whether each passage is the labelled answer


class _Passage(NamedTuple):
    title: str
    quote: str
    text: Text


async def train_topics(encoders: Encoders) -> None:
    """Raises `SetupError` if an encoder cannot be had."""
    files = sorted(model.EXAMPLES.glob("*.txt"))
    lines = [line for file in files for line in lines_by_heading(file)]
    texts, names = [t.removeprefix("> ") for _, t in lines], sorted({name for name, _ in lines})
    labels = np.eye(len(names))[[names.index(name) for name, _ in lines]]
    care = {NO_TOPIC, *(name for name, _ in lines_by_heading(model.EXAMPLES / CARE))}
    hashes, counts = np.unique(np.hstack([*map(model.hashed_features, texts)]), return_counts=True)
    rarities = np.log(len(texts) / counts).astype(np.float16)
    columns, values = zip(*(tf_idf(text, hashes, rarities) for text in texts), strict=True)
    starts = np.cumsum([0, *map(len, columns)])
    words = csr_array((np.hstack(values), np.hstack(columns), starts))
    arrays = {
        "trained_on": np.array(examples_digest(model.EXAMPLES)),
        "names": np.array(names),
        "is_policy": np.array([name not in care for name in names]),
        "hashes": hashes,
        "rarities": rarities,
        f"{WORDS_ONLY}_words": _rounded(_ridge(words, labels)),
    }
    by_words, by_vector = SHARE_OF_WORDS**0.5, (1 - SHARE_OF_WORDS) ** 0.5
    for code, name in ENCODERS.items():
        # The multilingual model places English lines beside Chinese ones, and so learns from both.
        own = [at for at, text in enumerate(texts) if encoder_language(text) in ("en", code)]
        vectors = np.array((await encoders.ready(name)).embed_documents([texts[at] for at in own]))
        weights = _ridge(hstack([words[own] * by_words, vectors * by_vector]).tocsr(), labels[own])
        arrays[f"{code}_words"] = _rounded(weights[: len(hashes)] * by_words)
        arrays[f"{code}_vector"] = (weights[len(hashes) :] * by_vector).astype(np.float16)
    np.savez_compressed(model.WEIGHTS, allow_pickle=False, **arrays)
    model.topic_model.cache_clear()


def _ridge(features: csr_array, labels: Array) -> Array:
    """Solved in its dual form, since there are fewer examples than features."""
    gram = (features @ features.T).toarray() + RIDGE * np.eye(len(labels))
    return np.asarray(SHARPNESS * (features.T @ np.linalg.solve(gram, labels)))


def _rounded(weights: Array) -> Array:
    return np.asarray(np.round(weights / WEIGHT_STEP).clip(-127, 127), dtype=np.int8)


async def train_ranking(settings: Settings) -> None:
    """Fits the weights to the labelled questions. Raises `SetupError` if a model cannot be had."""
    weights = {}
    off = settings.model_copy(update={"text_model": "off"})
    with_models = [case async for case in _cases(settings)]
    for name, lacking in LACKING.items():
        cases = [case async for case in _cases(off)] if name == "words" else with_models
        complete = [
            c for c in cases if [name in signals for signals, _ in c[0]] == [True] * SHORTLIST
        ]
        keys = [key for key in complete[0][0][0][0] if key not in (*lacking, *UNUSED)]
        weights[name] = dict(zip(keys, _fitted(complete, keys).round(2).tolist(), strict=True))
    ranking.WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")


async def _cases(settings: Settings) -> AsyncIterator[tuple[Shortlist, int]]:
    """Each question's shortlist, and how much it counts."""
    await (scorer := AnswerScorer(settings)).ready()
    ranker = PassageRanker(Encoders(settings), scorer)
    for file in sorted(QUESTIONS.glob("*.yaml")):
        labelled = read_yaml(file, Questions, "bad_questions")
        passages = _passages([file.parent / name for name in labelled.documents] or DEMO_DOCUMENTS)
        for question in labelled.questions:
            language = encoder_language(question.ask)
            own = [p for p in passages if encoder_language(p.quote) == language]
            language = language if own else "zh"
            own = passages if labelled.documents else own
            own = [
                p
                for p in own
                if not is_on_other_goods(p.title, p.quote, question.ask, question.after)
            ]
            signals = await ranker.signals(question.ask, [p.text for p in own], language)
            shortlist = [
                (found, question.is_answered_by(own[at].quote)) for at, found in signals.items()
            ]
            yield shortlist, MERCHANT_WEIGHT if labelled.documents else 1


def _passages(files: Sequence[Path]) -> list[_Passage]:
    found = []
    for file in files:
        content = read(file.name, file.read_bytes())
        title = content.title or file.stem
        for headings, lead, _, start, end in passages_of(content):
            quote, section = content.text[start:end], SECTION_GAP.join(headings)
            found.append(_Passage(title, quote, Text.of(title, section, lead, quote)))
    return found


def _fitted(cases: Sequence[tuple[Shortlist, int]], keys: Sequence[str]) -> Array:
    """A softmax over each shortlist and "no answer", whose logit is 0."""
    values = np.array([[[s[key] for key in keys] for s, _ in listed] for listed, _ in cases])
    is_right = np.array([[right for _, right in listed] for listed, _ in cases])
    is_right = np.column_stack([is_right, ~is_right.any(axis=1)])
    counts = np.array([count for _, count in cases])

    def loss(weights: Array) -> float:
        logits = np.column_stack([values @ weights, np.zeros(len(values))])
        surprise = logsumexp(logits, axis=1) - logsumexp(logits, axis=1, b=is_right)
        return float(counts @ surprise + 0.05 * weights @ weights)

    return np.asarray(minimize(loss, np.zeros(len(keys))).x)
