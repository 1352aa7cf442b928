"""From a shopper's text to typed acts."""
