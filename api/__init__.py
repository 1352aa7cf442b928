"""The HTTP service and the turn runner."""
