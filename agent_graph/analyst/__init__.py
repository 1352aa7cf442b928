"""The merchant's analyst: a second graph, which answers questions about the shop's numbers."""
