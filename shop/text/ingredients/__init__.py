"""Ingredients, their families, and the words in which labels speak of them."""
