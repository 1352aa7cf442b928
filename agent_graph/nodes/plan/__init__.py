"""Whole shopping plans: what is needed, and the best set of goods for it within a budget."""
