"""Searches and questions about products: the `retrieval` tool node and the nodes around it."""
