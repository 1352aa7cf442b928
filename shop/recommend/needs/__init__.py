"""From a need told in everyday words to the goods that help."""
