"""Imports into a shop that is open: uploads, feeds on a schedule, and indexing afterwards."""
