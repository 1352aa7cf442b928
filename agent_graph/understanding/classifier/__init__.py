"""Learned models of what a message is for. `shopgraph train` makes them from the examples here."""
