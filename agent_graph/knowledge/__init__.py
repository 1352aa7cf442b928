"""Answers from the shop's documents."""
