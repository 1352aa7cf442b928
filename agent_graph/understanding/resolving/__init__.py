"""From what the shopper said to the product, variant or cart line that they meant."""
