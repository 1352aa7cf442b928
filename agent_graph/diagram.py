"""Draws the graph as Mermaid. `python -m agent_graph.diagram FILE` renews the one in a page."""

import re
import sys
from pathlib import Path

from agent_graph.graph import build_graph

_BLOCK = re.compile(r"```mermaid\n.*?```", re.DOTALL)


def diagram() -> str:
    drawn = build_graph().compile().get_graph().draw_mermaid(with_styles=False)
    edges = drawn.replace("__start__", "START").replace("__end__", "END").splitlines()[1:]
    return "\n".join(["```mermaid", "graph LR", *(edge.expandtabs(4) for edge in edges), "```"])


if __name__ == "__main__":
    page = Path(sys.argv[1])
    page.write_text(_BLOCK.sub(diagram(), page.read_text("utf-8")), "utf-8")
