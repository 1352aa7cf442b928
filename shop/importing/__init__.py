"""From a merchant's files to the stored catalogue."""
