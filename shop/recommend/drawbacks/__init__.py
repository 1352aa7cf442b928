"""Tells whether a sentence of a listing or a review names a drawback."""
