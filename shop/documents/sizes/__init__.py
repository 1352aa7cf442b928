"""Converts a measurement, or a size of another country, by the shop's own size guide."""
