"""Every way through the supervisor."""

import json
from pathlib import Path
from typing import get_args

from agent_graph.acts import Advise, ReadAct, Unsure, Verdict
from agent_graph.diagram import diagram
from agent_graph.graph import WORKERS
from agent_graph.nodes.supervisor import NODE_FOR_ACT
from agent_graph.state import MESSAGE_WINDOW, SUMMARY_LINES
from tests.support import RETRIEVAL

ROUTES = [
    ("search", "watches", RETRIEVAL),
    ("ask", "how much is the second one?", RETRIEVAL),
    ("compare", "compare the first and the second", ["comparison"]),
    ("decide", "which should I get?", ["comparison"]),
    ("consult", "can I return it?", ["knowledge"]),
    ("rate", "I like the first one", ["memory"]),
    ("remember", "what are my preferences?", ["memory"]),
    ("make_plan", "put together a watch and a mug", ["plan"]),
    ("edit_plan", "drop the watch", ["plan"]),
    ("edit_cart", "add the Speckled Mug", ["cart"]),
    ("view_cart", "what's in my cart?", ["cart"]),
    ("amend", "use code NONE1", ["checkout"]),
    ("check_out", "check out", ["checkout"]),
    ("verdict", "yes", ["place"]),
    ("list_orders", "show my orders", ["orders"]),
    ("cancel_order", "cancel my order", ["orders"]),
    ("chat", "thanks", ["place", "small_talk"]),
]


async def test_each_act_reaches_its_node(talk):
    for _, message, nodes in ROUTES:
        turn = await talk.say(message)
        assert turn.path == ["intent", *nodes, *([] if turn.question else ["respond"])], message


def test_every_act_has_a_node_and_a_test():
    kinds = {*get_args(ReadAct), Verdict} - {Advise}
    acts = {kind.model_fields["act"].default for kind in kinds}
    assert acts == set(NODE_FOR_ACT)
    assert acts - {Unsure(readings=[]).act} == {act for act, *_ in ROUTES}  # see test_classifier.py
    assert set(NODE_FOR_ACT.values()) == {*WORKERS, "prepare_retrieval"}


async def test_one_message_can_hold_several_acts_in_order(talk):
    turn = await talk.say("add the Dawn Watch, show me granola and then check out")
    assert turn.path == ["intent", "cart", *RETRIEVAL, "checkout", "respond"]
    assert turn.question["quote"]["total"]["amount"] == "43.00"


async def test_pitfall_11_state_is_plain_json_and_bounded(talk):
    await talk.say(*(f"watches under {50 + n}" for n in range(20)), "add the Harbor Jacket")
    state = await talk.state()
    assert len(state.pop("messages")) == MESSAGE_WINDOW
    assert len(state["memory"]["summary"]) == SUMMARY_LINES
    assert json.loads(json.dumps(state)) == state
    assert (await talk.say("M, red")).event("cart_action")["action"] == "add"


def test_the_readme_shows_this_graph():
    assert diagram() in (Path(__file__).parents[2] / "README.md").read_text("utf-8")
