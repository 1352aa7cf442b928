"""Shows and edits the cart."""
