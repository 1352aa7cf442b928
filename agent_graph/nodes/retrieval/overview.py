"""Says what the shop sells."""

from agent_graph.step import Step
from shop.search.departments import departments_of
from shop.search.splits import best_split

MOST_DEPARTMENTS = 10
MOST_EXAMPLES = 24  # shared between the departments


async def what_is_sold(step: Step, *, with_examples: bool) -> list[str]:
    voice, departments = step.voice, await departments_of(step.shop.database)
    if len(departments) < 2:
        split = await best_split(step.shop.database, [])
        departments = {value: [] for value in split.values} if split else departments
    shown = list(departments)[:MOST_DEPARTMENTS]
    each = MOST_EXAMPLES // len(shown) if shown and with_examples else 0
    examples = ({kind: kind for kind in departments[name][:each]} for name in shown)
    named = [voice.item(voice.term(n), {}, of) for n, of in zip(shown, examples, strict=True)]
    return [*named, voice.say("much_more")] if len(departments) > len(shown) else named
