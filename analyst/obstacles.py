"""Why the rules' reading of a question cannot be run as it is."""

from agent_graph.events import Clarification
from analyst.semantics import semantics
from analyst.state import Case
from shop.text.glossary import word_list

METRICS_OFFERED = 4


def note_obstacles(case: Case) -> None:
    """Sets the case's refusal or its question, if it needs one."""
    case.refusal = objection_to(case)
    if case.lacks and not case.refusal:
        question = case.voice.say(f"which_{case.lacks}")
        case.asks = Clarification(question=question, options=_options(case))


def objection_to(case: Case) -> str | None:
    request, voice = case.request, case.voice
    if len(request.periods) > 2:
        return voice.say("too_many_periods")
    for metric in request.metrics:
        name = voice.name_of(metric)
        if not semantics().has_time(metric) and (request.periods or request.grain):
            return voice.say("no_history", name=name)
        for dimension in request.dimensions:
            if not semantics().splits(metric, dimension):
                return voice.say("cannot_split", name=name, dimension=voice.name_of(dimension))
    return None


def _options(case: Case) -> list[str]:
    if case.lacks != "metric":
        return word_list(case.voice.say("pairs" if case.lacks == "periods" else "periods"))
    model, dimensions = semantics(), case.request.dimensions
    fitting = [m for m in model.metrics if all(model.splits(m, each) for each in dimensions)]
    return [case.voice.name_of(metric) for metric in fitting[:METRICS_OFFERED]]
