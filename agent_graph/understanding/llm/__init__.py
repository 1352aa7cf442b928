"""The model reader: a second opinion on what the rules could not place."""
