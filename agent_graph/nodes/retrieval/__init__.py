"""The node that searches, and answers questions about products."""
