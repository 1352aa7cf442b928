"""Choosing for a shopper: matching their wishes, comparing, deciding and bundling."""
