"""Imports into a running shop: uploads, scheduled feeds, and the indexing that follows."""
