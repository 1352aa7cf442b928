"""Finds the products, variants and cart lines that a shopper refers to, or asks which."""
