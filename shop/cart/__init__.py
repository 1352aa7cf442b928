"""Carts, their lines, and the charges and coupons that make up a total."""
