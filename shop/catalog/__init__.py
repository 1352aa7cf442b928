"""Stored products, with their prices, stock and pictures."""
