"""Imports that run in the background: uploads, and feeds on a schedule."""
