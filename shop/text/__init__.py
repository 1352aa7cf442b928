"""Text analysis that the index and the reader share, so that both see the same words."""
