"""Fits the weights that score an answer."""

import asyncio
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import expit

from shop.answers.asked import RELATED, text_of
from shop.answers.listings import in_order, passages_of, signals_of
from shop.answers.questions import asking_part
from shop.answers.scorer import (
    ANSWERS,
    MODEL_SIGNALS,
    WEIGHTS,
    AnswerScorer,
    Signals,
    regressions,
)
from shop.catalog.products import Product
from shop.catalog.records import Listing
from shop.importing.demo import DEMO_FILES
from shop.infra.settings import load_settings
from shop.search.encoders import ENCODERS, Encoders, encoder_language

QUESTIONS = Path(__file__).parents[2] / "evals" / "answers"
# What each regression weighs with no model, and what each of `MODEL_SIGNALS` adds to that.
OF_PASSAGES = (["words", "aspect"], ["cosine"], ["logit"])
OF_LISTINGS = (
    [
        *("words", "all_words", "named", "aspect", "stated_aspect", "other_aspect", "only_aspect"),
        *("attribute", "faq", "review"),
    ],
    ["cosine", "title", "diluted"],
    ["logit", "lead"],
)
PENALTY = 4.0  # on the squared weights of standardised signals


class Labelled(NamedTuple):
    signals: Signals
    answers: bool


class Case(NamedTuple):
    language: str
    passages: list[Labelled]  # on the shortlist
    is_answerable: bool


def _product(fields: dict[str, Any]) -> Product:
    known = {name: value for name, value in fields.items() if name in Listing.model_fields}
    values: dict[str, Any] = dict(Listing(**known))
    titles = {code: translation.title for code, translation in values["translations"].items()}
    return Product.model_construct(**values, titles=titles, options={})


def _questions(folder: Path) -> Iterator[tuple[Product, str, list[str]]]:
    """Each question, with a few words of each passage that answers it."""
    lines = (line for file in DEMO_FILES for line in file.read_text("utf-8").splitlines())
    demo = {fields["id"]: fields for fields in map(json.loads, lines)}
    for file in sorted(folder.glob("*.yaml")):
        for entry in yaml.safe_load(file.read_text("utf-8")):
            product = _product(demo.get(entry["id"], entry))
            yield from ((product, asked, marks) for asked, marks in entry["questions"].items())


def _with_original(product: Product, text: str, language: str) -> str:
    """Labels quote reviews and FAQs untranslated."""
    texts = product.translations[language].texts if language in product.translations else {}
    return " ".join([text, *(original for original, other in texts.items() if other in text)])


async def measure(folder: Path) -> list[Case]:
    """Raises `ValueError` if a label fits no passage."""
    settings, cases = load_settings(), []
    scorer = AnswerScorer(settings)
    await asyncio.gather(scorer.ready(), *map(Encoders(settings).ready, ENCODERS.values()))
    for product, question, marks in _questions(folder):
        passages = passages_of(product, language := encoder_language(question))
        texts = [_with_original(product, text_of(passage), language) for passage in passages]
        if lost := [mark for mark in marks if not any(mark in text for text in texts)]:
            raise ValueError(f"No passage of {product.id} has {lost}")
        _, found = await signals_of(product, passages, asking_part(question), language, scorer)
        labelled = [Labelled(s, any(m in texts[i] for m in marks)) for i, s in found.items()]
        cases.append(Case(language, labelled, bool(marks)))
    return cases


def _fit(passages: Sequence[Labelled], names: Sequence[str]) -> dict[str, float]:
    values = np.array([[passage.signals.get(name, 0) for name in names] for passage in passages])
    labels, scale = np.array([passage.answers for passage in passages]), values.std(axis=0)
    scale[scale == 0] = 1  # a signal that never varies gets no weight
    inputs = np.column_stack([values / scale, np.ones(len(values))])
    penalty = np.append(np.full(len(names), PENALTY), 0)

    def loss(weights: Any) -> tuple[float, Any]:
        logits = inputs @ weights
        total = np.sum(np.logaddexp(0, logits) - labels * logits) + penalty @ weights**2
        return total, inputs.T @ (expit(logits) - labels) + 2 * penalty * weights

    fitted = minimize(loss, np.zeros(len(penalty)), jac=True).x / np.append(scale, 1)
    return dict(zip([*names, "bias"], fitted.round(3).tolist(), strict=True))


def fit(cases: Sequence[Case]) -> dict[str, dict[str, float]]:
    weights = {}
    for language in ENCODERS:
        passages = [p for case in cases if case.language == language for p in case.passages]
        for count in range(len(MODEL_SIGNALS) + 1):
            models = MODEL_SIGNALS[:count]
            measured = [p for p in passages if all(name in p.signals for name in models)]
            for kind, groups in ((language, OF_PASSAGES), (f"listing {language}", OF_LISTINGS)):
                names = [name for group in groups[: count + 1] for name in group]
                weights[" ".join([kind, *models])] = _fit(measured, names)
    return weights


def _first(case: Case) -> tuple[float, bool]:
    """The score of the passage that is quoted first, and whether it answers."""
    found = {index: passage.signals for index, passage in enumerate(case.passages)}
    index, score = in_order(f"listing {case.language}", found)[0]
    return score, case.passages[index].answers


def report(cases: Sequence[Case]) -> None:
    for language in ENCODERS:
        own = [case for case in cases if case.language == language]
        firsts = list(map(_first, own))
        answerable = [first for first, c in zip(firsts, own, strict=True) if c.is_answerable]
        others = [score for (score, _), c in zip(firsts, own, strict=True) if not c.is_answerable]
        for least in (RELATED, ANSWERS):
            right = sum(is_right and score >= least for score, is_right in answerable)
            silent = sum(score < least for score in others)
            print(
                f"{language}, from a score of {least}: {right} of {len(answerable)} right, "
                f"{silent} of {len(others)} rightly silent"
            )


async def train_answers() -> None:
    measured = await measure(QUESTIONS)
    WEIGHTS.write_text(json.dumps(fit(measured), indent=2) + "\n")
    regressions.cache_clear()
    report(measured)
