"""Reads what a shopper must or wants to avoid, however it is worded."""
