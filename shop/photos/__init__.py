"""Search by photo: reading a shopper's photo, and finding the products that look like it."""
