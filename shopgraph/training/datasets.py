"""Makes the examples into rows for training: one for a message, or one for each of its words."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import get_args

from agent_graph.understanding.classifier.corpus import Example
from agent_graph.understanding.classifier.features import PRODUCT, features_of, in_state
from agent_graph.understanding.classifier.intents import DialogueState
from agent_graph.understanding.classifier.labels import LABELS, span_features
from agent_graph.understanding.classifier.model import INTENTS
from agent_graph.understanding.classifier.weights import Floats
from agent_graph.understanding.slots.spans import Span
from agent_graph.understanding.slots.tagger import spans_of
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import normalise
from shop.text.spans import Label
from shopgraph.training.softmax import NO_VECTOR, Dataset, Row

NO_CATALOGUE = Vocabulary()  # so that the weights suit any
MOST_STATES = 3  # in which one example is shown


def intent_dataset(examples: Sequence[Example], embed: Callable[[str], Floats]) -> Dataset:
    """Has a row for an example in each of its states, or in a sample of them."""
    rows, counts = [], Counter[str]()
    for example in examples:
        states = example.states or get_args(DialogueState)
        # Seeded by the text, so that a new example leaves the others as they were.
        chosen = random.Random(example.text).sample(states, min(len(states), MOST_STATES))
        chosen *= 2 if len(chosen) == 1 else 1  # or examples for every state would outweigh it
        chosen *= 1 + example.is_from_a_chat
        features = features_of(example.text, _spans(example.text), NO_CATALOGUE)
        own = [in_state(features, state) for state in chosen]
        counts.update(set[str]().union(*own))
        vector, label = embed(example.text), INTENTS.index(example.intent)
        rows += [Row(each, vector, label, example.writer) for each in own]
    return Dataset.of(rows, counts, len(INTENTS))


def label_dataset(examples: Sequence[Example]) -> Dataset:
    rows = []
    for example in (example for example in examples if example.stretches):
        spans = _spans(example.text)
        words = zip(span_features(spans), labels_of(spans, example), strict=True)
        rows += [Row(seen, NO_VECTOR, LABELS.index(label), example.writer) for seen, label in words]
    return Dataset.of(rows, Counter(name for row in rows for name in row.features), len(LABELS))


def labels_of(spans: Sequence[Span], example: Example) -> list[Label]:
    """Aligned by their letters, since spans have their spelling corrected."""
    letters = [(letter, label) for text, label in example.stretches for letter in normalise(text)]
    owners = [index for index, span in enumerate(spans) for _ in span.text]
    texts = [letter for letter, _ in letters], [letter for span in spans for letter in span.text]
    labels: list[Label] = ["story"] * len(spans)
    for start, other, length in SequenceMatcher(None, *texts, autojunk=False).get_matching_blocks():
        for step in range(length):
            if (label := letters[start + step][1]) != "story":
                labels[owners[other + step]] = label
    return labels


def _spans(text: str) -> list[Span]:
    first, *others = (spans_of(words, NO_CATALOGUE) for words in text.split(PRODUCT.text))
    return [*first, *(span for words in others for span in (PRODUCT, *words))]
