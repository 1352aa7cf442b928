"""A whole shop in one file: its database, and whatever else lies in its home."""
