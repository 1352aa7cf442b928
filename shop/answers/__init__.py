"""Finds the passages that answer a question, by meaning."""
