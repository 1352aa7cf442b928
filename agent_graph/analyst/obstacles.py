"""Why the rules' reading of a question cannot be run as it is."""

from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.state import Case
from agent_graph.events import Clarification
from shop.text.phrases import word_list

METRICS_OFFERED = 4
WORDS_QUOTED = 8


def refuse_or_ask(case: Case) -> None:
    """Sets the case's refusal or its question, if it needs one."""
    voice, words = case.voice, case.voice.join(case.leftovers[:WORDS_QUOTED])
    doubt = [voice.say("not_understood", words=words)] if words else []
    if reason := refusal_reason(case):
        case.refusal = "\n".join([*doubt, reason])
    elif case.lacks:
        question = "\n".join([*doubt, voice.say(f"which_{case.lacks}")])
        case.asks = Clarification(question=question, options=_options(case))
    elif doubt:
        question = "\n".join([*doubt, voice.say("rephrase")])
        case.asks = Clarification(question=question, options=[voice.first_word("go_on")])
    case.ignored, case.leftovers = list(dict.fromkeys(case.ignored + case.leftovers)), []


def refusal_reason(case: Case) -> str | None:
    """Says why the request cannot be answered. Returns None if it can."""
    request, voice = case.request, case.voice
    if len(request.periods) > 2:
        return voice.say("too_many_periods")
    if request.order and request.keys[1:]:
        return voice.say("one_ranking")
    for metric in request.metrics:
        name = voice.name_of(metric)
        is_over_time = request.periods or request.grain or request.compares
        if is_over_time and not semantics().has_time(metric):
            return voice.say("no_history", name=name)
        for dimension in request.dimensions:
            if not semantics().can_split(metric, dimension):
                return voice.say("cannot_split", name=name, dimension=voice.name_of(dimension))
    return None


def _options(case: Case) -> list[str]:
    if case.lacks != "metric":
        return word_list(case.voice.say("pairs" if case.lacks == "periods" else "periods"))
    model, dimensions = semantics(), case.request.dimensions
    fitting = [m for m in model.metrics if all(model.can_split(m, each) for each in dimensions)]
    names = map(case.voice.name_of, fitting)
    words = " ".join(case.leftovers).split()
    alike_first = sorted(names, key=lambda name: not any(word in name for word in words))
    return alike_first[:METRICS_OFFERED]
