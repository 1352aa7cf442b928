"""Tells a question for the shop's documents from shopping."""
