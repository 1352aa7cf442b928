"""Policies, guides and manuals: read, versioned, searched and cited."""
