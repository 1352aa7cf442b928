"""Bounds on what a caller may send, and how often."""
