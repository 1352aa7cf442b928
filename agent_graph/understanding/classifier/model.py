"""A softmax over a message's words, its sentence vector and the dialogue's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np

from agent_graph.situation import Situation
from agent_graph.understanding.classifier.features import (
    PRODUCT,
    features_of,
    in_state,
    with_names_masked,
)
from agent_graph.understanding.classifier.intents import DialogueState, Intent
from agent_graph.understanding.classifier.weights import softmax, weights
from agent_graph.understanding.slots.nouns import heads_of, places_in
from agent_graph.understanding.slots.spans import Span, points, text_of
from agent_graph.understanding.slots.tagger import language_of
from agent_graph.understanding.slots.verbs import EDIT_VERBS
from shop.search.embeddings import OnnxEmbeddings
from shop.search.encoders import encoder_language
from shop.text.spans import any_has

INTENTS: tuple[Intent, ...] = get_args(Intent)

# Taken off these logits if a request is for goods that this shop sells. The examples come with no
# catalogue, so they cannot teach it.
ON_SALE_PENALTY = 2
# Added to the logit of `find` if a first message is only words of the shop's listings.
LISTED_BONUS = 3
# Added to the logit of `ask`. The examples do not tell an open page from a product in the chat.
VIEWING_BONUS = 2
_NOT_SHOPPING = list(map(INTENTS.index, ("off_topic", "chitchat", "help", "yes", "no")))


def classifier_language(text: str, spans: Sequence[Span]) -> str:
    """The English one suits "check out, 谢谢", but cannot read "do you have any 面膜"."""
    content = text_of(span for span in spans if span.is_content)
    return encoder_language(content if language_of(spans) == "en" else text)


@dataclass(frozen=True)
class Classifier:
    language: str
    encoder: OnnxEmbeddings | None = None  # without one, it goes by the words alone

    def probabilities(
        self, text: str, spans: Sequence[Span], situation: Situation
    ) -> dict[Intent, float]:
        """Calibrated, and in falling order."""
        if PRODUCT in (masked := with_names_masked(spans)):
            text = text_of(masked)
        features = in_state(features_of(text, masked, situation.vocabulary), _state(situation))
        learned = weights("intents", self.language, with_vector=self.encoder is not None)
        logits = learned.logits(features)
        if self.encoder:
            logits += self.encoder.vector(text) @ learned.vector
        logits[_NOT_SHOPPING] -= ON_SALE_PENALTY * _asks_for_goods_on_sale(masked)
        logits[INTENTS.index("find")] += LISTED_BONUS * _is_from_a_listing(spans, situation)
        is_command = any_has(masked[:1], *EDIT_VERBS)
        logits[INTENTS.index("ask")] += VIEWING_BONUS * (situation.is_viewing and not is_command)
        shares = softmax(logits)
        return {INTENTS[index]: float(shares[index]) for index in np.argsort(-shares)}


def _state(situation: Situation) -> DialogueState:
    if situation.is_quoted or situation.shows_plan:
        return "quote" if situation.is_quoted else "plan"
    # A search that found nothing can be refined just as one that did.
    return "list" if situation.has_topic and situation.subject == "nothing" else situation.subject


def _is_from_a_listing(spans: Sequence[Span], situation: Situation) -> bool:
    is_listed = all(s.parts or (s.is_content and (s.in_facts or s.in_prose)) for s in spans)
    return is_listed and situation.subject == "nothing"


def _asks_for_goods_on_sale(spans: Sequence[Span]) -> bool:
    """The question "a good phone?" is shopping in a phone shop, and off topic in a tea shop."""
    heads = heads_of(list(places_in(spans, set())), spans)
    return not points(spans) and any(head.span.is_kind and head.span.names for head in heads)
