"""A model's judgement of whether a reply keeps to the shop's facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

from agent_graph.llm.calls import Caller
from agent_graph.llm.gateway import Gateway
from agent_graph.llm.prompting import fit_to_budget, format_instructions, messages_for
from agent_graph.step import as_json
from api.service import Service
from shopgraph.client import Json

FACT_TOKENS = 6000
# What the shop said of itself in other events, such as a quote's total.
FACTUAL_EVENTS = (
    "criteria_card",
    "final_decision",
    "plan_card",
    "cart_action",
    "confirmation",
    "order",
)


class Judgement(BaseModel):
    """The statements that the facts do not bear out."""

    unsupported: list[str]


@dataclass
class Judge:
    faithful: int = 0
    undecided: int = 0
    unsupported: list[list[str]] = field(default_factory=list)  # one list for each such reply

    async def judge_dialogue(
        self, service: Service, exchanges: Sequence[tuple[str, list[Json]]]
    ) -> None:
        """Judges each reply against all the products that the dialogue has shown so far."""
        assert service.gateway
        ids: list[str] = []
        for message, events in exchanges:
            ids = list(dict.fromkeys([*_product_ids(events), *ids]))
            facts = [event for event in events if event["event"] in FACTUAL_EVENTS]
            facts += map(as_json, await service.shop.products.by_ids(ids))
            if reply := "".join(event.get("delta", "") for event in events):
                data = {"facts": list(fit_to_budget(FACT_TOKENS, facts)), "message": message}
                await self._judge_reply(service.gateway, {**data, "reply": reply})

    async def _judge_reply(self, gateway: Gateway, data: Json) -> None:
        messages = messages_for("judge", data, format_instructions(Judgement))
        found = await gateway.structured(
            "critique", Caller("judge"), messages, Judgement, lambda form: form.unsupported
        )
        self.faithful += found == []
        self.undecided += found is None
        self.unsupported += [found] if found else []

    def report(self, *, verbose: bool) -> None:
        judged = self.faithful + len(self.unsupported)
        print(
            f"Model-judged faithful: {self.faithful} of {judged} replies, "
            f"and {self.undecided} could not be judged"
        )
        for statements in self.unsupported if verbose else []:
            print(f"  ✗ {statements!r}")


def _product_ids(events: Sequence[Json]) -> Iterator[str]:
    for event in events:
        if event["event"] == "tool" and "product_id" in event["arguments"]:
            yield event["arguments"]["product_id"]
        for product in [event["product"]] if "product" in event else event.get("products", []):
            yield product["id"]
