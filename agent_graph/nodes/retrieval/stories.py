"""The reason for a request says which kind is wanted: one who gets soaked wants a raincoat."""

from agent_graph.acts import Search
from agent_graph.state import Topic
from agent_graph.step import Step
from shop.recommend.needs.helpful import Need
from shop.recommend.needs.model import needs_model
from shop.search.criteria import Criterion
from shop.text.atoms import key_of

KINDS_TRIED = 3


async def with_helpful_kind(step: Step, act: Search) -> Search:
    """Adds a hint, if one of the kinds likeliest to help is a narrower kind of what is wanted."""
    kind = Topic(criteria=act.criteria).kind
    if not (act.gives_a_reason and kind and (need := await Need.read(step.shop, act.said))):
        return act
    narrower = {key_of(word) for good in kind.goods() for word in good.covered_words()}
    for index in need.chances.argsort()[::-1][:KINDS_TRIED]:
        names = needs_model().kinds[index]
        if name := next((name for name in names["en"] if key_of(name) in narrower), None):
            label = names.get(step.voice.language, names["en"])[0]
            hint = Criterion(
                facet="feature", values=[name], strength="hint", source="inferred", label=label
            )
            return act.model_copy(update={"criteria": [*act.criteria, hint]})
    return act
