"""Finds the words of a question that its request does not use, so that none is silently ignored."""

from agent_graph.analyst.reading.tagging import Tag
from agent_graph.analyst.request import Request
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.skills import skills


def leftovers(text: str, tags: list[Tag], request: Request) -> list[str]:
    """Words that stand together in `text` stay together."""
    phrases: list[str] = []
    for words in (tag.text for tag in tags if not _is_used(tag, request)):
        longer = [f"{last}{gap}{words}" for last in phrases[-1:] for gap in ("", " ")]
        if joined := next((phrase for phrase in longer if phrase in text), None):
            phrases[-1] = joined
        else:
            phrases.append(words)
    return list(dict.fromkeys(phrases))


def _is_used(tag: Tag, request: Request) -> bool:
    ranking = request.order if request.keys else None
    [role] = tag.roles
    match role:
        case "grain":
            return request.grain == tag.value
        case "order":
            return ranking == tag.value
        case "degree":
            return request.compares or ranking == tag.value
        case "limit":
            return bool(ranking) and request.limit == int(tag.value)
        case "share":
            return request.shares or any(map(_is_rate, request.metrics))
        case "vague":
            return not request.periods  # then the period is asked for
        case "versus":
            return request.compares or bool(request.keys or request.metrics[1:])
        case "skill":
            return _is_applied(skills()[tag.value].defaults, request)
    return role != "unknown"


def _is_rate(metric: str) -> bool:
    return semantics().metrics[metric].unit == "percent"


def _is_applied(method: Request, request: Request) -> bool:
    if method.compares:
        return request.compares or not request.order  # growth by month is a trend
    views = {semantics().metrics[name].view for name in request.metrics}
    has_subject = all(semantics().metrics[name].view in views for name in method.metrics)
    is_ranked_so = method.order in (None, request.order)
    return has_subject and is_ranked_so and bool(request.grain or not method.grain)
