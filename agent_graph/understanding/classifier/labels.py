"""Labels each word of a request: the goods, a condition, their purpose, or only part of a story.

It goes by the words alone, since an encoder's word vectors gained only one point.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import get_args

import numpy as np

from agent_graph.understanding.classifier.features import Features, word_class
from agent_graph.understanding.classifier.weights import Floats, softmax, weights
from agent_graph.understanding.slots.negation import ruled_out
from agent_graph.understanding.slots.spans import Span
from shop.text.dictionaries import part_of_speech
from shop.text.spans import Label, at

LABELS: tuple[Label, ...] = get_args(Label)
STORY, GOODS, PURPOSE = map(LABELS.index, ("story", "goods", "purpose"))
SURE = 0.75  # below this probability a word gets no label, and the slots go by its grammar
LIKELY = 0.7
POSSIBLE = 0.01
LONGEST_TO_LABEL = 100  # spans


def labelled(spans: Sequence[Span], language: str, *, has_goods: bool = False) -> list[Span]:
    """Returns copies. A product's name or code is known without the model, and gets no label.

    With `has_goods`, the likeliest goods are labelled so, even if they could be something else.
    """
    start, learned = spans[:LONGEST_TO_LABEL], weights("labels", language, with_vector=False)
    shares = softmax(np.array([learned.logits(features) for features in span_features(start)]))
    if has_goods and shares[:, GOODS].max() < SURE:
        chances = shares[:, GOODS] * [span.is_kind for span in start]
        shares[(chances == chances.max()) & (chances >= POSSIBLE), GOODS] = 1
    for index, span in enumerate(start[1:]):  # the goods of "desk lamp" are not the desk alone
        if shares[index, GOODS] >= SURE and start[index].is_content and span.is_good:
            shares[index + 1, GOODS] = 1
    negated = ruled_out(start)
    copies = (
        span if span.parts else replace(span, label=_label(own, is_negated=span in negated))
        for span, own in zip(start, shares, strict=True)
    )
    return [*copies, *spans[LONGEST_TO_LABEL:]]


def _label(shares: Floats, *, is_negated: bool) -> Label | None:
    """A negated word need only be likely to be in the story: "I can't study" rules nothing out."""
    if is_negated and shares[STORY] + shares[PURPOSE] >= LIKELY:
        return "story"
    return LABELS[shares.argmax()] if shares.max() >= SURE else None


def span_features(spans: Sequence[Span]) -> Iterator[Features]:
    """What is seen of each span: itself, its neighbours, and the phrases around it."""
    phrases = [list(run) for _, run in groupby(spans, lambda span: span.shape == "mark")]
    is_short = f"short:{len(spans).bit_length()}"
    index = 0
    for number, phrase in enumerate(phrases):
        later = [span for run in phrases[number + 1 :] for span in run]
        for place, span in enumerate(phrase):
            kind = _kind(span)
            context = [
                is_short,
                f"phrases:{min(number // 2, 2)}:{len(later) > 1}",
                f"opens:{phrase[0].text}",
                f"ends:{at(later, 0).text}",
                *(f"earlier:{word_class(other)}" for other in phrase[:place]),
                *(f"after:{word_class(other)}" for other in phrase[place + 1 :]),
                *(f"later:{role}" for other in later for role in other.roles),
                f"later_goods:{any(other.is_good for other in later)}",
                f"earlier_goods:{any(other.is_good for other in spans[:index])}",
            ]
            yield {
                **dict.fromkeys(context, 0.3),
                **dict.fromkeys((f"{kind}|{name}" for name in context), 0.3),
                **dict.fromkeys(_window(spans, index), 0.7),
            }
            index += 1


def _window(spans: Sequence[Span], index: int) -> Iterator[str]:
    span = spans[index]
    yield from (
        f"ending:{span.text[-2:]}",
        f"speech:{span.shape == 'han' and part_of_speech(span.text)}",
    )
    for offset in range(-2, 3):
        other = at(spans, index + offset)
        yield from (f"{offset}:{other.text}", f"{offset}:{_kind(span)}:{_kind(other)}")
        yield from (f"{offset}:role:{role}" for role in other.roles)
    for offset in (-1, 1):
        yield f"{offset}:{_kind(span)}:{at(spans, index + offset).text}"


def _kind(span: Span) -> str:
    """Only what the glossary knows counts, so that the weights suit any catalogue."""
    if span.number is not None or span.unit:
        return "<unit>" if span.number is None else "<number>"
    if span.is_content:
        return "<" + " ".join(sorted({concept.role for concept in span.concepts})) + ">"
    return next(iter(span.roles), span.text)
