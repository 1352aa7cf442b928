"""Says why some of a plan's needs have no product."""

from collections.abc import Sequence
from decimal import Decimal

from agent_graph.plan import Need, Plan
from agent_graph.step import Step
from shop.infra.money import Money


def money(step: Step, amount: Decimal | int | None) -> Money:
    return Money(amount=Decimal(amount or 0), currency=step.currency)


def name_of(step: Step, need: Need) -> str:
    voice = step.voice
    kind = voice.listed(map(voice.term, need.kind.label.split(" / ")), "or_gap")
    wishes = (c.label for c in need.criteria if c.facet == "feature" and not c.excluded)
    return need.names.get(voice.language) or voice.prose([*map(voice.term, wishes), kind])


def lacks_by_reason(plan: Plan, total: Decimal) -> dict[str, list[Need]]:
    groups: dict[str, list[Need]] = {}
    for need in (need for need in plan.needs if need.lack):
        reason = str(need.lack)
        if need.cheapest and plan.budget and total + need.cheapest <= plan.budget:
            reason = "spare"  # an edit has since saved enough
        elif need.lack == "over_budget" and not need.essential:
            reason = "extras"
        groups.setdefault(reason, []).append(need)
    return groups


def lack_of(step: Step, needs: Sequence[Need], reason: str) -> str:
    voice = step.voice
    names = [name_of(step, need) for need in needs]
    priced = [
        voice.say("lack_priced", need=name, price=money(step, need.cheapest))
        for name, need in zip(names, needs, strict=True)
    ]
    facts = {"either": voice.listed(names, "or_gap"), "any_priced": voice.listed(priced, "or_gap")}
    return voice.say(f"lack_{reason}", priced=priced, **facts)
