"""Metrics, spans and the record of each turn."""
