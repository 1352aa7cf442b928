"""Search inside Postgres: hard conditions, then keywords and vectors fused by rank."""
