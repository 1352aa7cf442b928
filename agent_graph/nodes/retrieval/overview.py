"""Says what the shop sells."""

from agent_graph.replies.voice import Voice
from agent_graph.step import Step
from shop.search.departments import departments_of
from shop.search.splits import best_split
from shop.text.atoms import has_han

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
    names = (category_name(voice, name) for name in shown)
    named = [voice.item(name, {}, of) for name, of in zip(names, examples, strict=True)]
    return [*named, voice.say("much_more")] if len(departments) > len(shown) else named


def category_name(voice: Voice, category: str) -> str:
    """One with no translation of its own is put into Chinese word by word, if each has one."""
    if voice.language == "en" or has_han(whole := voice.term(category)):
        return voice.term(category)
    words = [voice.term(word) for word in category.split()]
    return "".join(words) if all(map(has_han, words)) else whole
