"""Whether a question builds on the one before it, and what it keeps of that."""

from typing import Any

from agent_graph.analyst.language import Role
from agent_graph.analyst.periods import Period
from agent_graph.analyst.reading.tagging import Tag, values_of
from agent_graph.analyst.request import Request
from agent_graph.analyst.semantics import semantics
from agent_graph.analyst.skills import skills
from shop.text.spans import any_has

Said = dict[str, Any]  # the fields of a request that the words themselves fill

_OPENERS: tuple[Role, ...] = ("joiner", "opener", "only", "pronoun")


def follows_up(tags: list[Tag], said: Said, earlier: Request, *, is_answer: bool) -> bool:
    methods = [skills()[name].defaults for name in values_of(tags, "skill")]
    has_subject = "metrics" in said or any(each.metrics and not each.compares for each in methods)
    if is_answer:
        return not (has_subject and (said.keys() - {"metrics"} or methods))
    if not tags:
        return False
    is_marked = any_has(tags, "again") or tags[0].has(*_OPENERS) or tags[-1].has("pronoun")
    if has_subject:
        return is_marked and not ("periods" in said and said.keys() & {"by", "grain"})
    if is_marked:
        return True
    named = Request(**said).dimensions
    fits = all(semantics().can_split(metric, each) for metric in earlier.metrics for each in named)
    may_be_new = any_has(tags, "unknown")  # "profit last month" starts a new request
    return fits and not may_be_new and len(said.get("periods", ())) < 2


def on_top_of(earlier: Request, said: Said, tags: list[Tag]) -> Said:
    kept = {field: value for field, value in earlier if value}
    dropped = {"focus"} if said.keys() & {"by", "grain", "only", "without"} else set()
    if any_has(tags, "all_time", "vague"):
        dropped |= {"periods", "compares"}
    if "periods" in said and not any_has(tags, "versus") and not earlier.by:
        dropped.add("compares")
    if said.keys() & {"by", "grain"}:  # another split
        dropped |= {"by", "grain", "limit", "order", "shares"}
    if "grain" in said and earlier.compares and earlier.periods:
        kept["periods"] = [Period(start=earlier.periods[0].start, end=earlier.periods[-1].end)]
        dropped.add("compares")
    elif any_has(tags, "year_before") or "compares" in dropped:
        kept["periods"] = earlier.periods[-1:]
    if any_has(tags, "versus") and len(said.get("periods", ())) == 1:
        said = said | {"periods": earlier.periods[-1:] + said["periods"]}
    kept = {field: value for field, value in kept.items() if field not in dropped}
    return kept | said | _filters(earlier, said, narrows=any_has(tags, "only"))


def _filters(earlier: Request, said: Said, *, narrows: bool) -> Said:
    """A filter is narrowed by "only Sony", replaced by "and Sony?", and lifted by "by brand"."""
    only, without = said.get("only", {}), said.get("without", {})
    renamed = {*only, *without, *said.get("by", ())}
    kept = {name: values for name, values in earlier.only.items() if name not in renamed}
    excluded = {name: values for name, values in earlier.without.items() if name not in only}
    for name, values in without.items():
        excluded[name] = list(dict.fromkeys(excluded.get(name, []) + values))
    return {"only": only if only and not narrows else kept | only, "without": excluded}
