"""From a shopper's message to typed acts. `pipeline.py` is the way in."""
