"""Maps a question onto the semantic model, by rules."""
