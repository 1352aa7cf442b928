"""The nodes and their helpers."""
