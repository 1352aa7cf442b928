"""Checks a model's prose, a sentence at a time. Other packages import only this module.

`Guard` checks advice against the products' `Facts`. `is_faithful` checks an answer against the
passages that it cites. Both read prose through `sentences` and `claims`.
"""

from agent_graph.grounding.facts import Facts
from agent_graph.grounding.faithfulness import is_faithful
from agent_graph.grounding.guard import Guard
from agent_graph.grounding.names import is_plain_name
from agent_graph.grounding.sentences import MOST_SENTENCES, sentences_from, sentences_in

__all__ = [
    "MOST_SENTENCES",
    "Facts",
    "Guard",
    "is_faithful",
    "is_plain_name",
    "sentences_from",
    "sentences_in",
]
