"""Search inside Postgres: hard conditions, then keywords and vectors in a weighted sum."""
