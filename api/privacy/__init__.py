"""What is stored about a shopper: its merge at sign-in, its export, its erasure and its expiry."""
