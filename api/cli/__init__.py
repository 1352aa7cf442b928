"""The `shopgraph` command."""
