"""`shopgraph train`: remakes all the weights from the examples, the same each time."""

from dataclasses import asdict

import numpy as np

from agent_graph.understanding.classifier.corpus import examples_digest, examples_in
from agent_graph.understanding.classifier.weights import Task, weights_file
from shop.infra.settings import load_settings
from shop.search.encoders import ENCODERS, Encoders
from shopgraph.training.answers import train_answers
from shopgraph.training.datasets import intent_dataset, label_dataset
from shopgraph.training.documents import train_ranking, train_topics
from shopgraph.training.drawbacks import train_drawbacks
from shopgraph.training.exclusions import train_exclusions
from shopgraph.training.needs import train_needs
from shopgraph.training.softmax import Dataset, train


async def train_all() -> None:
    """Raises `SetupError` if an encoder cannot be had, and `ValueError` for a bad heading."""
    encoders = Encoders(load_settings())
    for language, model in ENCODERS.items():
        examples, encoder = examples_in(language), await encoders.ready(model)
        save_weights("intents", language, intent_dataset(examples, encoder.embed))
        save_weights("labels", language, label_dataset(examples))
        print(f"Exclusions, {language}: {train_exclusions(language, encoder.vector):,} mentions")
    for language, accuracy in (await train_needs(encoders)).items():
        print(f"Needs, {language}: right kind in the top three for {accuracy:.1%} held out")
    for name, accuracy in (await train_drawbacks(encoders)).items():
        print(f"Drawbacks, {name}: {accuracy:.1%} of held-out sentences right")
    await train_answers()
    await train_topics(encoders)
    await train_ranking(load_settings())


def save_weights(task: Task, language: str, data: Dataset) -> None:
    for with_vector in (True, False) if data.vectors.size else (False,):
        trained = train(data if with_vector else data.without_vectors())
        file = weights_file(task, language, with_vector=with_vector)
        np.savez_compressed(file, trained_on=examples_digest(language), **asdict(trained.weights))
        print(
            f"{file.name}: on writers held out, {trained.accuracy:.1%} right, "
            f"confidence off by {trained.calibration_error:.1%}"
        )
