"""Adds what a vision model sees in a photo to the search for it."""

from agent_graph.acts import Search
from agent_graph.context import caller_at
from agent_graph.events import Thinking
from agent_graph.step import Step
from agent_graph.understanding.llm.photos import describe_photo, with_sight


async def with_description(step: Step, act: Search) -> Search:
    """Raises `StopAct`, with a recovery question, if the photo cannot be searched for at all."""
    gateway, shop = step.context.gateway, step.shop
    if not (act.image_id and gateway and gateway.has_vision):
        return act
    step.emit(Thinking(stage="looking"))
    jpeg = await shop.uploads.jpeg(step.actor.shopper_id, act.image_id)
    caller = caller_at("retrieval", step.context)
    seen = await describe_photo(gateway, caller, jpeg, shop.vocabulary.last_read)
    if not isinstance(shop.photos, str):
        criteria = with_sight(act.criteria, seen, only_ranks=True) if seen else act.criteria
        return act.model_copy(update={"criteria": criteria})
    # With no index of pictures, the description is all that there is to search by.
    step.memory.described_photo = act.image_id
    by_words = act.model_copy(update={"image_id": None, "no_questions": True})
    if not seen:
        raise step.failure("photo", rest=by_words)
    by_words.criteria = with_sight(act.criteria, seen, only_ranks=False)
    return by_words
