"""Checks a model's prose against the turn's facts, a sentence at a time."""
