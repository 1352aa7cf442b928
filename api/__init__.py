"""The HTTP service, the turn runner and the command line."""
