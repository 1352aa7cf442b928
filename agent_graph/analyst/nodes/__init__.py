"""The nodes of the analyst's graph."""
