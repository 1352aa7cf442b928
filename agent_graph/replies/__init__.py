"""The wording of replies, in the shopper's language."""
