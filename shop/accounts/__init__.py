"""Shoppers, the agents that they have connected, and their feedback."""
