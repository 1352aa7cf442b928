"""Products: how they are imported, stored and read."""
