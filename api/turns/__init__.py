"""Runs turns under a lease, whether or not a client is streaming their events."""
