"""From a cart to a quote, and from its approval to an order or a hand-off."""
