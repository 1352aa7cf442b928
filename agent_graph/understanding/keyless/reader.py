"""Reads a message with no language model."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from agent_graph.acts import Act, Chat, EditCart, Reading, Remember, Search, kind_of
from agent_graph.questions import WhichOption
from agent_graph.understanding.classifier.model import Classifier, classifier_language
from agent_graph.understanding.keyless.answers import read_answer
from agent_graph.understanding.keyless.exclusions import allergies_among
from agent_graph.understanding.keyless.requests import read_requests
from agent_graph.understanding.keyless.service import is_pleasantry
from agent_graph.understanding.keyless.sizes import read_by_size_guide
from agent_graph.understanding.keyless.terms import read_coupon_or_address
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots.answers import is_wholly_yes
from agent_graph.understanding.slots.captions import read_caption
from agent_graph.understanding.slots.code_searches import by_code
from agent_graph.understanding.slots.spans import Span, is_placed
from agent_graph.understanding.slots.verbs import EDIT_VERBS
from shop.search.encoders import ENCODERS
from shop.shop import Shop
from shop.text.spans import any_has
from tools.preferences import AVOIDED_KINDS


@dataclass(frozen=True)
class KeylessReader:
    shop: Shop

    async def read(self, message: Message) -> Reading:
        if direct := _read_removed_filter(message) or _read_photo(message):
            return direct
        return await read_by_size_guide(message, self.shop, self._read) or await self._read(message)

    async def _read(self, message: Message) -> Reading:
        language = classifier_language(message.text, message.spans)
        classifier = Classifier(language, await self.shop.encoders.get(ENCODERS[language]))
        request = await asyncio.to_thread(self._read_text, message, classifier)
        if request.is_exact:
            return request
        answer = await read_answer(message, request.acts, self.shop)
        if not (answer := answer or _read_accepted_offer(message, request)):
            return request
        answer.acts[:0] = [act for act in allergies_among(request.acts) if act not in answer.acts]
        return answer

    def _read_text(self, message: Message, classifier: Classifier) -> Reading:
        if message.fields is not None and isinstance(message.question, WhichOption):
            return Reading(acts=[])  # chosen values ask for nothing else
        terms = read_coupon_or_address(message, classifier, self.shop.settings.require_address)
        direct = terms or _read_bare_code(message)
        return direct or read_requests(message.text, message.spans, message.situation, classifier)


def _read_removed_filter(message: Message) -> Reading | None:
    if not (removed := message.removed_filter):
        return None
    search = Search(lifted=[removed], no_questions=True)
    if removed.source != "remembered" or removed.facet != "feature" or not removed.values:
        return Reading.exact(search)
    forget = Remember(forget=list(AVOIDED_KINDS), forget_values=removed.values)
    return Reading.exact(forget, search) if message.situation.has_topic else Reading.exact(forget)


def _read_photo(message: Message) -> Reading | None:
    if not message.image_id:
        return None
    search = read_caption(message.spans, message.situation.vocabulary)
    return Reading.exact(search.model_copy(update={"image_id": message.image_id}))


def _read_bare_code(message: Message) -> Reading | None:
    """It has no words for the classifier to go by."""
    words = [span for span in message.spans if span.shape != "mark"]
    if not (words and all(word.code for word in words)):
        return None
    return Reading(acts=[by_code(Search(), words, message.situation)])


def _read_accepted_offer(message: Message, request: Reading) -> Reading | None:
    """A yes to a reply such as "Shall I look above your budget?", perhaps with a further wish."""
    if not (offer := message.memory.offer):
        return None
    if is_wholly_yes(message.spans) or request.acts == [Chat(remark="nothing_pending")]:
        return Reading.exact(offer)
    match request.acts:
        case [Search(scope="refine") as search] if any_has(message.spans, "yes"):
            wishes = {"criteria": [*offer.criteria, *search.criteria], "sort": search.sort}
            return Reading(acts=[offer.model_copy(update=wishes)])
        case [act] if _only_agrees(act, message.spans):
            return Reading.exact(offer)
    return None


def _only_agrees(act: Act, spans: Sequence[Span]) -> bool:
    """After a yes, another request must be plain: "yes please, cheaper is fine" buys nothing."""
    if isinstance(act, Search):  # "show me", with nothing more
        is_bare = not (act.criteria or act.lifted or act.relation or act.sort or act.is_need)
        return is_bare and not any_has(spans, "no", "start_over", "whole_shop")
    if isinstance(act, EditCart):
        is_unclear = not (any_has(spans, *EDIT_VERBS, "take") or is_placed(spans))
    else:
        is_unclear = kind_of(act) == "unsure" or is_pleasantry(act)
    return is_unclear and any_has(spans[:2], "yes")
